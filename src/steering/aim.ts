import { columnOf, rowOf } from "../engine/grid";
import { Direction } from "../engine/link";
import type { FieldPlace } from "../views/view";

// Steering by taps on the side of the head that it should turn to.

/** At the edge of the glass a finger still needs room on both sides, so taps are judged from this many cells in. */
const MARGIN = 2;

/** A tap that is fewer cells from the head's line means straight on. An uncalibrated panel is off by about half. */
const STRAIGHT_ON = 0.75;

/** The pixel that taps are judged from. */
export function aimOf(
  head: number,
  { left, top, cellSize }: FieldPlace,
  glass: { width: number; height: number },
) {
  const margin = MARGIN * cellSize;
  const within = (pixel: number, size: number) =>
    Math.floor(Math.max(margin, Math.min(pixel, size - margin)));
  return {
    x: within(left + (columnOf(head) + 0.5) * cellSize, glass.width),
    y: within(top + (rowOf(head) + 0.5) * cellSize, glass.height),
  };
}

/** The way to go for a tap so many pixels to the right of the head and below it. */
export function turnToward(right: number, below: number, heading: Direction, cellSize: number): Direction {
  const isVertical = heading === Direction.Up || heading === Direction.Down;
  if (Math.abs(isVertical ? right : below) < STRAIGHT_ON * cellSize) return heading;
  if (isVertical) return right > 0 ? Direction.Right : Direction.Left;
  return below > 0 ? Direction.Down : Direction.Up;
}
