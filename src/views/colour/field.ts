import { ROWS } from "../../engine/grid";
import { Tile } from "../../engine/tiles";
import type { Rows } from "./banner";
import type { ColourContext } from "./context";
import { Frame } from "./frames";
import type { Lawn } from "./lawn";

/** The field stays on the glass from one screen to the next. Only the rows that something has covered are sent again. */
export function createField({ world, layout }: ColourContext, lawn: Lawn) {
  const { field, plan, terrain } = world;
  const { frames } = lawn;
  /** The rows that do not show the field. */
  let covered: Rows = [0, ROWS];
  let drawContents: () => void;

  return {
    place: { left: layout.field.left, top: layout.field.top, cellSize: layout.cells.size },
    prepare: lawn.layWalls,
    invalidate() {
      covered = [0, ROWS];
    },
    draw(contents: () => void) {
      drawContents = contents;
    },
    /** Shows the field in all rows but a banner's. */
    paint(banner: Rows) {
      const [first, end] = covered;
      covered = banner;
      if (first === end || (first >= banner[0] && end <= banner[1])) return;
      lawn.layWalls(terrain.level);
      for (const cell of plan.prizes) if (field.tiles[cell] === Tile.Prize) frames[cell] = Tile.Prize;
      drawContents();
      lawn.showRows(first, Math.min(end, banner[0]));
      lawn.showRows(Math.max(first, banner[1]), end);
    },
    drawTile(cell: number) {
      frames[cell] = field.tiles[cell];
    },
    showTile(cell: number) {
      "inline";
      lawn.show(field.tiles[cell], cell);
    },
    drawCreature(kind: number, cell: number) {
      frames[cell] = Frame.Creature + kind;
    },
    showCreature(kind: number, cell: number) {
      "inline";
      lawn.show(Frame.Creature + kind, cell);
    },
  };
}

export type Field = ReturnType<typeof createField>;
