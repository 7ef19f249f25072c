import { Layout } from "../../hal/buttons";
import { Timer } from "../../hal/clock";
import type { Context } from "../context";
import { usesHolds } from "../steering/controls";
import type { Screen } from "./navigator";
import { drawScene } from "./scene";
import type { Navigation } from "./transitions";

/** The game in motion, after a moment in which to find the snake. */
export function createPlay(context: Context, { session, navigator, transitions }: Navigation) {
  const { board, edition, view } = context;
  const { score } = context.world;

  const waitingLabel = () => {
    "inline";
    if (board.buttons.layout === Layout.Drag) return session.game.hasTwoPlayers ? "READY" : "DRAG TO TURN";
    return usesHolds(board.buttons.layout) ? "HOLD:PAUSE" : "READY";
  };

  const go = () => {
    board.clock.pace(score.periodMs, session.game.rules);
    if (!transitions.waitMs) return;
    transitions.waitMs = 0;
    // The longer label stands in the counter's place too.
    if (usesHolds(board.buttons.layout)) navigator.repaint();
    else view.bar.showLabel(session.label());
  };

  return (): Screen => ({
    name: session.isUnattended() ? "demo" : "play",
    draw: () => drawScene(context, session, transitions.waitMs ? waitingLabel() : session.label()),
    start: () => board.clock.after(Timer.Foreground, transitions.waitMs, go),
    press(button) {
      if (!session.game.rules.steer(button)) return transitions.interrupt();
      if (transitions.waitMs && edition.turnEndsWait) go();
      return undefined;
    },
  });
}
