import { Sign } from "../signs";
import type { BarView } from "../view";
import type { MonoContext } from "./context";
import { Font } from "./font";
import { BAR_HEIGHT, GAME_WIDTH } from "./layout";

/** By kind. */
const CREATURE_SIGNS = [Sign.Mouse, Sign.Fish, Sign.Snail];

/** The line above the field: the score, a star once that has passed the record, a label, a counter and a countdown. */
export function createBarView({ display, world, layout }: MonoContext): BarView {
  const { canvas } = display;
  const { score } = world;
  const { left, top } = layout;
  /** The bar's last row of pixels is the field's edge. */
  const bottom = top + (BAR_HEIGHT - 2);
  const starX = left + 5 * Font.Width;
  const labelX = left + 38;
  const counterSignX = left + 86;
  const counterX = counterSignX + Font.Width;
  const right = left + GAME_WIDTH;
  const creatureX = right - 3 * Font.Width;
  const countX = right - Font.Width;

  /** In place of whatever lies from `x` to `end`. */
  const write = (text: string | number, x: number, end: number) => {
    "warm";
    canvas.clearRect(x, top, end - 1, bottom);
    canvas.drawText(text, x, top);
  };

  const show = () => {
    "inline";
    display.show(left, top, GAME_WIDTH, BAR_HEIGHT);
  };

  const drawPoints = (end: number) => {
    "inline";
    write(score.points, left, end);
    if (score.isAheadOfRecord()) canvas.drawText(Sign.Star, starX, top);
  };

  const drawCountdown = (kind: number, count: number) => {
    write(CREATURE_SIGNS[kind], creatureX, right);
    canvas.drawText(count, countX, top);
  };

  return {
    draw(label, counterSign) {
      "inline";
      drawPoints(creatureX);
      canvas.drawText(label, labelX, top);
      if (counterSign) canvas.drawText(counterSign + score.counter, counterSignX, top);
    },
    showLabel(label) {
      write(label, labelX, score.counter ? counterSignX : creatureX);
      show();
    },
    showScore() {
      "inline";
      drawPoints(labelX);
      if (score.counter) write(score.counter, counterX, creatureX);
      show();
    },
    drawCountdown,
    showCountdown(kind, count) {
      drawCountdown(kind, count);
      show();
    },
    showCount(count) {
      "inline";
      write(count, countX, right);
      display.showPatch(right - 8, top, 8, BAR_HEIGHT);
    },
    hideCountdown() {
      canvas.clearRect(creatureX, top, right - 1, bottom);
      show();
    },
  };
}
