import { Direction } from "../engine/link";

/** A finger that has moved so many pixels means it. On a watch that is about 1.5 mm. */
export const STROKE_PIXELS = 12;

/** After so many pixels more along its way, a stroke's drift to the side is forgotten. */
const ONWARD_PIXELS = 4;

/** Reads the ways that a finger goes while it stays on the glass. */
export function createStroke() {
  let fromX = 0;
  let fromY = 0;

  const measureFrom = (x: number, y: number) => {
    fromX = x;
    fromY = y;
  };

  const stroke = {
    /** The way that it last went; undefined while it has hardly moved. */
    way: undefined as Direction | undefined,
    begin(x: number, y: number) {
      stroke.way = undefined;
      measureFrom(x, y);
    },
    /** True if the finger has set out, or turned a corner. A slanting or curving stroke keeps its first way. */
    follow(x: number, y: number) {
      "warm";
      const right = x - fromX;
      const down = y - fromY;
      const furthest = Math.max(Math.abs(right), Math.abs(down));
      const onward = stroke.way === undefined ? 0 : [right, down, -right, -down][stroke.way];
      const isGoingOn = onward >= ONWARD_PIXELS && 2 * onward >= furthest;
      if (!isGoingOn && furthest < STROKE_PIXELS) return false;
      measureFrom(x, y);
      if (isGoingOn) return false;
      if (Math.abs(right) > Math.abs(down)) stroke.way = right > 0 ? Direction.Right : Direction.Left;
      else stroke.way = down > 0 ? Direction.Down : Direction.Up;
      return true;
    },
  };
  return stroke;
}
