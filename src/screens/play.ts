import { Timer } from "../../hal/clock";
import type { Context } from "../context";
import type { Screen } from "./navigator";
import { drawScene } from "./scene";
import type { Navigation } from "./transitions";

export function openPlay(context: Context, { session, transitions }: Navigation): Screen {
  const { clock } = context.board;
  const { score } = context.world;
  const { rules } = session.game;

  return {
    name: session.isUnattended() ? "demo" : "play",
    draw: () => drawScene(context, session),
    start: () => clock.after(Timer.Foreground, transitions.waitMs, () => clock.pace(score.periodMs, rules)),
    press: (button) => (rules.steer(button) ? undefined : transitions.interrupt()),
  };
}
