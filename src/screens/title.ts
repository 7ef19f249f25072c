import { Button } from "../../hal/buttons";
import type { Context } from "../context";
import { demo } from "../modes/demo";
import { recordLine } from "../modes/medals";
import type { ModeEntry } from "../modes/mode";
import { Setting } from "../save/format";
import { hintOf } from "../steering/button-names";
import { type Screen, ScreenId } from "./navigator";
import type { Navigation } from "./transitions";

/** A board on a battery spends most of its waking time here, so the title moves slowly. */
const FRAME_MS = 300;
const DEMO_AFTER_MS = 15000;

export function openTitle(context: Context, { session, navigator, transitions }: Navigation): Screen {
  const { board, edition, view, profile } = context;
  let entry: ModeEntry;
  let framesOpen = 0;
  let framesSinceDrawn = 0;
  session.close();

  return {
    name: "title",
    draw() {
      entry = session.chosenMode();
      const mode = session.open(entry);
      const [first] = mode.choices();
      const game = !first || first.setting === Setting.Speed ? mode.title : mode.title + " " + first.value;
      const { slot } = mode;
      const best = slot === undefined ? "" : recordLine(context, mode, slot, profile.record(entry.id, slot));
      const status = [best, "STORAGE FULL", "SAVE DAMAGED", "SAVE TOO NEW"][profile.trouble];
      framesSinceDrawn = 0;
      view.title.draw(game, status, hintOf(board.buttons.layout, "PLAY", Button.Up, "MENU"));
    },
    start() {
      // An app spends none of its host's battery unasked.
      if (board.host) return;
      board.clock.pace(FRAME_MS, {
        tick() {
          // This is slow, so it is kept out of the boot.
          if (!framesSinceDrawn) transitions.expectGame(entry);
          if (edition.modes[demo.name] && ++framesOpen >= DEMO_AFTER_MS / FRAME_MS) {
            navigator.show(transitions.newGame(session.findMode(demo.id)!));
            transitions.isAttractMode = true;
          } else view.title.showFrame(framesSinceDrawn++);
        },
      });
    },
    press: (button) => (button === Button.Action ? transitions.newGame(entry) : ScreenId.Menu),
  };
}
