import { Button } from "../../../hal/buttons";
import { backButton } from "../controls";
import type { Kit } from "../kit";
import { type Screen, ScreenId } from "../router";
import type { Scene } from "./scene";

const enum Pause {
  /** Time to find the snake again before it moves. */
  BeatMs = 600,
  /** "Back" is also a turn, so one stray press of it must not end a game. */
  PressesToQuit = 3,
}

/** A game that waits: paused by the player, or about to begin its next level, life or round. */
export function createPause(
  { layout, signs, profile, router, match, flow, lettering }: Kit,
  scene: Scene,
): Screen {
  let backs = 0;
  match.mode.rules.dropTurns();
  profile.save(match.save());

  return {
    name: "pause",
    draw() {
      scene.draw(match.mode.label());
      const headline = (profile.trouble ? "UNSAVED: " : "") + flow.message;
      const hint = signs.action + "PLAY  " + signs.backThrice.substr(backs) + " QUIT";
      lettering.panel([headline.substr(0, 20), hint], match.mode.rules.status()[2]);
    },
    press(button) {
      backs = button === backButton(layout) ? backs + 1 : 0;
      if (button === Button.Action) {
        flow.beat = Pause.BeatMs;
        router.show(ScreenId.Play);
      } else if (backs < Pause.PressesToQuit) router.repaint();
      else {
        flow.settle();
        router.show(ScreenId.Title);
      }
    },
  };
}
