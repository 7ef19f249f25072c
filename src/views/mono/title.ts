import { COLUMNS } from "../../engine/grid";
import { Direction, Link } from "../../engine/link";
import type { TitleView } from "../view";
import type { MonoContext } from "./context";
import { LOGO } from "./emblems.baked";
import { Font } from "./font";
import { Sprite } from "./sprites";

// A snake crawls round the logo: along the top of the field, down, back and up. These are in cells.
const FIRST_CORNER = COLUMNS + 1;
const ACROSS = COLUMNS - 3;
const DOWN = 6;
const LAP = 2 * (ACROSS + DOWN);
const LENGTH = 18;

const directionOfStep = (step: number): Direction => {
  "warm";
  const along = step % LAP < LAP / 2 ? Direction.Right : Direction.Left;
  return step % (LAP / 2) < ACROSS ? along : along + 1;
};

export function createTitleView({ display, world, layout, text, cells }: MonoContext): TitleView {
  const { canvas, width } = display;
  const { left, top } = layout;
  const { offsetOf } = world.snake;
  let head = 0;
  let tail = 0;

  return {
    draw(game, status, hint) {
      head = FIRST_CORNER;
      tail = FIRST_CORNER;
      canvas.clear();
      text.drawCentred(game.substr(0, Math.floor(width / Font.Width)), top + 1);
      canvas.drawImageDoubled(LOGO, left + 20, top + 18);
      text.drawCentred(status, top + 44);
      text.drawCentred(hint, top + 56);
      text.drawBatteryWarning();
    },
    showFrame(step) {
      const heading = directionOfStep(step);
      const link = heading * Link.Straight;
      const neckLink = (directionOfStep(step && step - 1) << Link.InShift) + heading;
      head += offsetOf(link);
      cells.showPair(Sprite.HeadPair + neckLink, head, link);
      if (step < LENGTH) return;
      const tailLink = (directionOfStep(step - LENGTH) << Link.InShift) + directionOfStep(step - LENGTH + 1);
      tail += offsetOf(tailLink);
      cells.showPair(tailLink, tail, tailLink);
    },
  };
}
