import { CELLS, COLUMNS } from "../../engine/grid";
import { Tile } from "../../engine/tiles";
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
 * something covers it. Between games it holds the next level's walls and prizes, drawn while the player is looking.
 */
export function createFieldView(context: MonoContext) {
  const { display, bulk, layout, cells } = context;
  const { field, plan, terrain } = context.world;
  const { canvas } = display;
  const back = display.createBackBuffer();
  let picture = Picture.Nowhere;
  /** The level that is in the back buffer, if any. */
  let prepared = "";

  const drawPlan = () => {
    const glyphs = new Uint8Array(CELLS);
    bulk.translate(plan.walls, glyphs, [Glyph.Gap, Glyph.Wall], 1);
    for (const cell of plan.prizes) glyphs[cell] = Glyph.Prize;
    canvas.clear();
    canvas.setFont(TILE_FONT, Glyph.Prize, CELL, CELL);
    // Where the field wraps at the top, a dotted line parts it from the bar.
    const edge = new Uint8Array(COLUMNS);
    bulk.translate(plan.walls, edge, [Glyph.Edge, Glyph.Gap], 1);
    canvas.drawText(bulk.textOf(edge), layout.left, layout.yOf(0) - CELL);
    drawRows(context, glyphs);
  };

  const drawAhead = (level: string) => {
    "cold";
    prepared = level;
    picture = Picture.Nowhere;
    back.draw(drawPlan);
  };

  const prepare = (level: string) => {
    "warm";
    plan.unpack(level);
    if (level !== prepared) drawAhead(level);
  };

  return {
    prepare,
    invalidate() {
      picture = Picture.Nowhere;
    },
    draw(drawContents: () => void) {
      "inline";
      if (picture === Picture.Nowhere && terrain.level !== prepared) prepare(terrain.level);
      if (picture !== Picture.OnDisplay) back.restore();
      prepared = "";
      if (picture === Picture.Nowhere) {
        for (const cell of plan.prizes)
          if (field.tiles[cell] !== Tile.Prize) cells.draw(Sprite.Tile + Tile.Empty, cell);
        drawContents();
      }
      picture = Picture.OnDisplay;
    },
    /** Call before drawing over the field. */
    setAside() {
      if (picture !== Picture.OnDisplay) return;
      back.save();
      picture = Picture.InBackBuffer;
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
