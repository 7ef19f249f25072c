import type { Board } from "../../hal/board";
import type { Packs } from "../levels/packed";
import { FONT } from "../render/font.baked";
import { SPRITE_SHEET } from "../render/sheet.baked";
import { createCaretaker } from "./caretaker";
import { createHandle } from "./handle";
import { createKit } from "./kit";
import { createModes } from "./modes";
import { ScreenId } from "./router";
import { createScreens } from "./screens";

export function createGame(board: Board, packs: Packs) {
  const kit = createKit(board, packs);
  kit.match.modes = createModes(kit);
  kit.router.screens = createScreens(kit);
  const caretaker = createCaretaker(kit);

  return {
    kit,
    handle: createHandle(kit),
    /** Shows the title, or the game that was paused when the power went. */
    start() {
      board.display.start({ sprites: SPRITE_SHEET, font: FONT }, caretaker.displayLost);
      if (kit.profile.load(kit.match.restore)) kit.flow.pause("PAUSED");
      else kit.router.show(ScreenId.Title);
      caretaker.start();
      board.buttons.listen(caretaker.press);
    },
  };
}
