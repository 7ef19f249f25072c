import { Button, type Layout } from "../../hal/buttons";
import type { Context } from "../context";
import { hintOf, nameOfButton } from "../steering/button-names";
import { backButton } from "../steering/controls";
import { type Screen, ScreenId } from "./navigator";
import { drawScene } from "./scene";
import type { Navigation } from "./transitions";

/** "Back" is also a turn, so one stray press of it must not end a game. */
const PRESSES_TO_QUIT = 3;

function hintAfter(backPresses: number, layout: Layout) {
  if (!backPresses) return hintOf(layout, "PLAY", backButton(layout), "QUIT");
  return "QUIT? PRESS " + nameOfButton(layout, backButton(layout)) + (backPresses > 1 ? " AGAIN" : " TWICE");
}

/** A game that waits: paused by the player, or about to begin its next level, life or round. */
export function openPause(context: Context, { session, navigator, transitions }: Navigation): Screen {
  const { view, profile } = context;
  const { layout } = context.board.buttons;
  let backPresses = 0;

  return {
    name: "pause",
    draw() {
      let lines: string[] = [];
      if (transitions.isBriefing) view.overlay.drawBriefing(transitions.headline);
      else {
        drawScene(context, session);
        lines = transitions.headline.split("\n");
        if (profile.trouble && lines.length < 2) lines[0] = "UNSAVED: " + lines[0];
      }
      lines.push(hintAfter(backPresses, layout));
      view.overlay.drawBanner(lines, session.game.rules.heads());
    },
    press(button) {
      if (button === Button.Action) return transitions.resume();
      backPresses = button === backButton(layout) ? backPresses + 1 : 0;
      if (backPresses < PRESSES_TO_QUIT) return navigator.repaint();
      session.finish();
      return ScreenId.Title;
    },
  };
}
