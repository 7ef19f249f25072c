import { CELLS, COLUMNS } from "../../engine/grid";
import type { MonoContext } from "./context";
import { drawRows } from "./glyphs";
import { CELL } from "./layout";
import { TILE_FONT } from "./sheet.baked";
import { Glyph, Sprite } from "./sprites";

/** Where the picture of the field is. */
const enum Picture {
  Nowhere,
  OnDisplay,
  InBackBuffer,
}

/**
 * The field is drawn whole once a level, which is slow, and a back buffer hides that. It keeps the picture while
 * something covers it. Between games it holds the next level's walls, drawn while the player is looking.
 */
export function createFieldView(context: MonoContext) {
  const { display, bulk, layout, cells } = context;
  const { field, plan, terrain } = context.world;
  const back = display.createBackBuffer();
  let picture = Picture.Nowhere;
  /** The level whose walls are in the back buffer, if any. */
  let prepared = "";

  const drawWalls = (level: string) => {
    prepared = level;
    picture = Picture.Nowhere;
    plan.unpack(level);
    const glyphs = new Uint8Array(CELLS);
    bulk.translate(plan.walls, glyphs, [Glyph.Gap, Glyph.Wall], 1);
    back.canvas.clear();
    back.canvas.setFont(TILE_FONT, Glyph.Edge, CELL, CELL);
    drawRows(context, back.canvas.drawText, glyphs);
    // Where the field wraps at the top, a dotted line parts it from the bar.
    const edge = new Uint8Array(COLUMNS);
    bulk.translate(plan.walls, edge, [Glyph.Edge, Glyph.Gap], 1);
    back.canvas.drawText(bulk.textOf(edge), layout.left, layout.yOf(0) - CELL);
  };

  const prepare = (level: string) => {
    "warm";
    if (level !== prepared) drawWalls(level);
  };

  return {
    prepare,
    invalidate() {
      picture = Picture.Nowhere;
    },
    draw(drawContents: () => void) {
      "inline";
      if (picture === Picture.Nowhere) prepare(terrain.level);
      if (picture !== Picture.OnDisplay) back.restore();
      if (picture === Picture.Nowhere) drawContents();
      picture = Picture.OnDisplay;
    },
    /** Call before drawing over the field. */
    setAside() {
      if (picture !== Picture.OnDisplay) return;
      back.save();
      picture = Picture.InBackBuffer;
      prepared = "";
    },
    drawTile: (cell: number) => cells.draw(Sprite.Tile + field.tiles[cell], cell),
    showTile(cell: number) {
      "inline";
      cells.show(Sprite.Tile + field.tiles[cell], cell);
    },
    drawCreature: (kind: number, cell: number) => cells.draw(Sprite.Creature + kind, cell),
    showCreature(kind: number, cell: number) {
      "inline";
      cells.show(Sprite.Creature + kind, cell);
    },
  };
}
