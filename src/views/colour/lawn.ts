import { CELLS, columnOf, COLUMNS, rowOf, ROWS } from "../../engine/grid";
import { Direction, Link } from "../../engine/link";
import { BODY_FRAMES } from "./cells.baked";
import type { ColourContext } from "./context";
import { box } from "./layout";

/** Of a link's direction in: the bit that left and up have. */
const CAME_BACKWARD = Direction.Left << Link.InShift;

/** The chequered ground of the field and of the title, and the sprites on its cells. */
export function createLawn({ display, board, layout, theme, kit }: ColourContext) {
  const { size, margin } = layout.cells;
  const { left, top, edge } = layout.field;
  const width = COLUMNS * size;
  const height = ROWS * size;
  const footerTop = Math.min(top + height + edge, display.height);
  const grid = { left, top, columns: COLUMNS, rows: ROWS, size, sheet: kit.cellSheet, grounds: theme.floor, margin };
  const tiles = display.createTileMap(grid);
  const frames = new Uint8Array(CELLS);

  return {
    /** A frame for each cell. It is filled in for `showRows`, and steps do not keep it up. */
    frames,
    /** By a segment's link, its frame. */
    bodyFrames: board.bulk.bytesOf(BODY_FRAMES),
    /** All that is above the lawn, and all below it. */
    header: box(0, 0, display.width, top - edge),
    footer: box(0, footerTop, display.width, display.height - footerTop),
    rowsBox: (firstRow: number, endRow: number) =>
      box(left, top + firstRow * size, width, (endRow - firstRow) * size),
    /** The rule round it, and what lies beside that. */
    paintEdge() {
      const fill = (x: number, y: number, across: number, down: number, colour: number) =>
        display.paint(box(x, y, across, down), colour, []);
      const side = Math.min(edge, left);
      const outside = left - side;
      fill(outside, top - edge, width + 2 * side, edge, theme.edge);
      fill(outside, top + height, width + 2 * side, footerTop - top - height, theme.edge);
      if (!left) return;
      fill(outside, top, side, height, theme.edge);
      fill(left + width, top, side, height, theme.edge);
      fill(0, top - edge, outside, footerTop - top + edge, theme.backdrop);
      fill(left + width + side, top - edge, outside, footerTop - top + edge, theme.backdrop);
    },
    showRows(firstRow: number, endRow: number) {
      if (firstRow < endRow) tiles.showRows(frames, firstRow, endRow);
    },
    show(frame: number, cell: number) {
      "inline";
      tiles.show(frame, columnOf(cell), rowOf(cell));
    },
    /** A move into `cell`, which `link` entered: that cell and the one behind it, which must not lie across an edge. */
    showMove(behind: number, front: number, cell: number, link: number) {
      "inline";
      if (link & Link.CameVertically) {
        if (link & CAME_BACKWARD) tiles.showDown(front, behind, columnOf(cell), rowOf(cell));
        else tiles.showDown(behind, front, columnOf(cell), rowOf(cell) - 1);
      } else if (link & CAME_BACKWARD) tiles.showAcross(front, behind, columnOf(cell), rowOf(cell));
      else tiles.showAcross(behind, front, columnOf(cell) - 1, rowOf(cell));
    },
    /** One of the two cells of a move. */
    showMoved(frame: number, cell: number, link: number) {
      "warm";
      tiles.showAlong(frame, columnOf(cell), rowOf(cell), !!(link & Link.CameVertically));
    },
  };
}

export type Lawn = ReturnType<typeof createLawn>;
