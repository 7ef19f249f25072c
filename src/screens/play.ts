import { Timer } from "../../hal/clock";
import type { Context } from "../context";
import { usesHolds } from "../steering/controls";
import type { Screen } from "./navigator";
import { drawScene } from "./scene";
import type { Navigation } from "./transitions";

/** The game in motion, after a moment in which to find the snake. */
export function openPlay(context: Context, { session, transitions }: Navigation): Screen {
  const { board, edition, view } = context;
  const { score } = context.world;
  const { rules } = session.game;
  const waitingLabel = usesHolds(board.buttons.layout) ? "HOLD:PAUSE" : "READY";
  let isWaiting = transitions.waitMs > 0;

  const go = () => {
    board.clock.pace(score.periodMs, rules);
    if (isWaiting) view.bar.showLabel(session.label());
    isWaiting = false;
  };

  return {
    name: session.isUnattended() ? "demo" : "play",
    draw: () => drawScene(context, session, isWaiting ? waitingLabel : session.label()),
    start: () => board.clock.after(Timer.Foreground, transitions.waitMs, go),
    press(button) {
      if (!rules.steer(button)) return transitions.interrupt();
      if (isWaiting && edition.turnEndsWait) go();
      return undefined;
    },
  };
}
