import { Button } from "../../../hal/buttons";
import { Direction, Link } from "../../engine/link";
import { Sprite } from "../../render/sprites";
import { drawWalls } from "../../render/wall-view";
import type { Kit } from "../kit";
import { ModeId } from "../modes";
import { type Screen, ScreenId } from "../router";

const enum Title {
  DemoAfterMs = 15000,
  /** The cell of the mascot's tail. */
  Mascot = 5 * 32 + 9,
}

export function createTitle({
  display,
  clock,
  signs,
  packs,
  profile,
  router,
  match,
  flow,
  lettering,
}: Kit): Screen {
  clock.after(Title.DemoAfterMs, () => flow.start(ModeId.Demo, true));

  return {
    name: "title",
    draw() {
      display.fill(40, 29, 36, 2, true);
      display.sprite(Sprite.Tail + Direction.Right, Title.Mascot);
      display.sprite(Sprite.Bulge, Title.Mascot + 5);
      display.sprite(Sprite.OpenHeadPair + Direction.Right * Link.Straight, Title.Mascot + 10);
      display.sprite(Sprite.Prize, Title.Mascot + 13);
      drawWalls(display, packs.logo(), 3);

      const mode = match.modes[flow.chosenMode()]();
      const names = mode.choice ? mode.choice.names() : [];
      const game = mode.choice
        ? mode.name + " " + names[flow.chosen(mode.choice.setting, names.length)]
        : mode.name;
      lettering.centred(
        [game.substr(0, 21), "STORAGE FULL", "SAVE DAMAGED", "SAVE TOO NEW"][profile.trouble],
        40,
      );
      lettering.centred(signs.action + "PLAY  " + signs.up + "MENU", 54);
    },
    press(button) {
      if (button === Button.Action) flow.start(flow.chosenMode());
      else router.show(ScreenId.Menu);
    },
  };
}
