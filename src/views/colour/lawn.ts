import type { Box } from "../../../hal/colour-display";
import { CELLS, columnOf, COLUMNS, rowOf, ROWS } from "../../engine/grid";
import { entryOf, Link } from "../../engine/link";
import { BODY_FRAMES } from "./cells.baked";
import type { ColourContext } from "./context";
import { rectangle } from "./kit";
import { box } from "./layout";

/** The chequered ground of the field and of the title, and the sprites on its cells. */
export function createLawn({ display, board, world, layout, theme, kit }: ColourContext) {
  const { size, margin } = layout.cells;
  const { left, top, edge } = layout.field;
  const { width, height } = display;
  const right = left + COLUMNS * size;
  const grid = {
    left,
    top,
    columns: COLUMNS,
    rows: ROWS,
    size,
    sheet: kit.cellSheet,
    grounds: theme.floor,
    margin,
  };
  const tiles = display.createTileMap(grid);
  const frames = new Uint8Array(CELLS);
  /** The level whose walls are in `frames`, as long as nothing else is. */
  let prepared = "";

  const topOf = (row: number) => {
    "inline";
    return top + row * size;
  };

  /** All of the glass above a row and the rule over it; and all below the rule under the row before. */
  const above = (row: number) => {
    "inline";
    return box(0, 0, width, topOf(row) - edge);
  };
  const below = (row: number) => {
    "inline";
    const y = Math.min(topOf(row) + edge, height);
    return box(0, y, width, height - y);
  };

  /** A box outside the lawn, which has the edge's colour as far as that reaches to each side. */
  const paintFrame = (part: Box) => {
    "warm";
    if (left <= edge) display.paint(part, theme.edge, []);
    else
      display.paint(part, theme.backdrop, [
        rectangle(left - edge, part.y, right - left + 2 * edge, part.height, theme.edge),
      ]);
  };

  return {
    /** A frame for each cell. It is filled in for `showRows`, and steps do not keep it up. */
    frames,
    /** Fills in a level's walls, and nothing else. Done ahead of time, it costs nothing when it is asked for again. */
    layWalls(level: string) {
      world.plan.unpack(level);
      if (level !== prepared) board.bulk.translate(world.plan.walls, frames, undefined, 1);
      prepared = level;
    },
    /** By a segment's link, its frame. */
    bodyFrames: board.bulk.bytesOf(BODY_FRAMES),
    above,
    below,
    header: above(0),
    footer: below(ROWS),
    /** As wide as the glass. */
    rowsBox: (firstRow: number, endRow: number) => box(0, topOf(firstRow), width, (endRow - firstRow) * size),
    /** Over the first row, and under the last. */
    paintRules(firstRow: number, endRow: number) {
      "warm";
      const bottom = topOf(endRow);
      paintFrame(box(0, topOf(firstRow) - edge, width, edge));
      paintFrame(box(0, bottom, width, Math.min(edge, height - bottom)));
    },
    /** And what lies beside them. */
    showRows(firstRow: number, endRow: number) {
      prepared = "";
      if (firstRow >= endRow) return;
      const tall = (endRow - firstRow) * size;
      if (left > 0) {
        paintFrame(box(0, topOf(firstRow), left, tall));
        paintFrame(box(right, topOf(firstRow), width - right, tall));
      }
      tiles.showRows(frames, firstRow, endRow);
    },
    show(frame: number, cell: number) {
      "inline";
      tiles.show(frame, columnOf(cell), rowOf(cell));
    },
    /** A move into `cell`, which `link` entered: that cell and the one behind it, which must not lie across an edge. */
    showMove(behind: number, front: number, cell: number, link: number) {
      "inline";
      tiles.moves[entryOf(link)](behind, front, columnOf(cell), rowOf(cell));
    },
    /** One of the two cells of a move. */
    showMoved(frame: number, cell: number, link: number) {
      "warm";
      tiles.showAlong(frame, columnOf(cell), rowOf(cell), !!(link & Link.CameVertically));
    },
  };
}

export type Lawn = ReturnType<typeof createLawn>;
