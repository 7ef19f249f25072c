import type { Context } from "../context";
import type { Session } from "../modes/session";

/**
 * Draws the game itself, as it stands behind the play, pause and result screens.
 * @param message for the score bar, in place of the mode's own words
 */
export function drawScene({ world, view }: Context, session: Session, message?: string) {
  const { game } = session;
  view.field.draw(game.rules.draw);
  world.score.shown = world.score.points;
  view.bar.draw(message || game.label(), !message);
}
