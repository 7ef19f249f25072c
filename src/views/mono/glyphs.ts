import type { TextCanvas } from "../../../hal/mono-display";
import { CELLS, COLUMNS } from "../../engine/grid";
import type { MonoContext } from "./context";
import { CELL } from "./layout";
import { TILE_FONT } from "./sheet.baked";
import { Glyph } from "./sprites";

/** Draws a code for each cell, as text in the canvas's font: one call a row, where sprites would take one a cell. */
export function drawRows({ bulk, layout }: MonoContext, canvas: TextCanvas, codes: Uint8Array) {
  const text = bulk.textOf(codes);
  for (let cell = 0; cell < CELLS; cell += COLUMNS)
    canvas.drawText(text.substr(cell, COLUMNS), layout.left, layout.yOf(cell));
}

/** Draws a `Glyph` for each cell. */
export function drawGlyphs(context: MonoContext, canvas: TextCanvas, glyphs: Uint8Array) {
  canvas.setFont(TILE_FONT, Glyph.Edge, CELL, CELL);
  drawRows(context, canvas, glyphs);
}
