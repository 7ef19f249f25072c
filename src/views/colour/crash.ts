import { columnOf, COLUMNS, rowOf, ROWS } from "../../engine/grid";
import { Tile } from "../../engine/tiles";
import { LAST_FRAME } from "../view";
import type { ColourContext } from "./context";
import { Frame } from "./frames";
import type { Lawn } from "./lawn";

/** A burst on each cell where something crashed, and sparks that fly from it over the empty cells. */
export function createCrash({ world }: ColourContext, lawn: Lawn) {
  const { tiles } = world.field;
  let crashes: number[] = [];
  let frame = 0;
  let sparks: number[] = [];

  const addSparks = (cell: number, distance: number) => {
    for (let down = -distance; down <= distance; down += distance) {
      for (let across = -distance; across <= distance; across += distance) {
        const column = columnOf(cell) + across;
        const row = rowOf(cell) + down;
        const isOnField = column >= 0 && column < COLUMNS && row >= 0 && row < ROWS;
        if (isOnField && !tiles[row * COLUMNS + column]) sparks.push(row * COLUMNS + column);
      }
    }
  };

  return {
    draw(cell: number, number: number) {
      crashes.push(cell);
      frame = number;
    },
    /** The field under the sparks is about to be painted anew. */
    forget() {
      sparks = [];
    },
    /** Moves the sparks on, and shows what `draw` has been told since the last call. */
    paint() {
      const before = sparks;
      sparks = [];
      if (frame < LAST_FRAME - 1) for (const cell of crashes) addSparks(cell, frame + 1);
      for (const cell of before) if (sparks.indexOf(cell) < 0) lawn.show(Tile.Empty, cell);
      for (const cell of sparks) lawn.show(Frame.Spark, cell);
      for (const cell of crashes) lawn.show(Frame.Crash + (frame & 1), cell);
      crashes = [];
    },
  };
}
