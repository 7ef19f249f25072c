import { Button, type Layout } from "../../hal/buttons";
import type { Context } from "../context";
import { hintOf, orderTo } from "../steering/button-names";
import { backButton, usesHolds } from "../steering/controls";
import { type Screen, ScreenId } from "./navigator";
import { drawScene } from "./scene";
import { type Navigation, Reason } from "./transitions";

function hintAfter(presses: number, next: Button, layout: Layout) {
  if (!presses) return hintOf(layout, "PLAY", backButton(layout), "QUIT");
  return "QUIT? " + orderTo(layout, next) + [" TWICE", " AGAIN", " IF SURE"][presses - 1];
}

/** A game that waits: paused by the player, or about to begin its next level, life or round. */
export function openPause(context: Context, { session, navigator, transitions }: Navigation): Screen {
  const { edition, view, profile } = context;
  const { layout } = context.board.buttons;
  // "Back" is also a turn, so one stray press of it must not end a game. Between stages players may still be
  // hammering on it, and no number of presses must; but nobody hammers out three holds.
  const back = backButton(layout);
  const pressesToQuit: Button[] = [back, back, back];
  if (edition.confirmsQuit && !usesHolds(layout) && transitions.reason === Reason.NextStage)
    pressesToQuit.push(Button.Down);
  let presses = 0;

  return {
    name: "pause",
    draw() {
      let lines: string[] = [];
      let heads: number[] = [];
      if (transitions.reason === Reason.Briefing) view.overlay.drawBriefing(transitions.headline);
      else {
        drawScene(context, session, session.label());
        heads = session.game.rules.heads();
        lines = transitions.headline.split("\n");
        if (profile.trouble && lines.length < 2) lines[0] = "UNSAVED: " + lines[0];
      }
      lines.push(hintAfter(presses, pressesToQuit[presses], layout));
      view.overlay.drawBanner(lines, heads);
    },
    press(button) {
      if (button === Button.Action) return transitions.resume();
      presses = button === pressesToQuit[presses] ? presses + 1 : 0;
      if (presses < pressesToQuit.length) return navigator.repaint();
      session.finish();
      return ScreenId.Title;
    },
  };
}
