import { Glass } from "../../../hal/display";
import { Bar } from "../../render/score-bar";
import { drawWalls } from "../../render/wall-view";
import type { Kit } from "../kit";

/** The game itself, as it stands behind the play, pause and result screens. */
export function createScene({ display, bar, match }: Kit) {
  return {
    draw(label: string) {
      bar.draw(match.shown, Bar.Score, Bar.ScoreDigits);
      display.text(label, Bar.LabelX, 0, true);
      drawWalls(display, match.level, Glass.BarHeight);
      match.mode.rules.draw();
    },
  };
}

export type Scene = ReturnType<typeof createScene>;
