import type { Context } from "../context";
import type { Session } from "../modes/session";
import { Sign } from "../views/signs";

/** The longest label that leaves room for the counter. */
const SHORT_LABEL = 8;

/** Draws the game itself, as it stands behind the play, pause and result screens. */
export function drawScene({ world, view }: Context, { game }: Session, label: string) {
  "warm";
  const { score } = world;
  view.field.draw(game.rules.draw);
  score.shown = score.points;
  const hasCounter = score.counter > 0 && label.length <= SHORT_LABEL;
  view.bar.draw(label, hasCounter ? game.counterSign || Sign.Prize : "");
}
