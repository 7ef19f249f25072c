import type { TextCanvas } from "../../../hal/mono-display";
import { CELLS, COLUMNS } from "../../engine/grid";
import type { MonoContext } from "./context";
import { CELL } from "./layout";
import { TILE_FONT } from "./sheet.baked";
import { Glyph } from "./sprites";

/** Draws a `Glyph` for each cell, as text in a font of tiles: one call a row, where sprites would take one a cell. */
export function drawGlyphs({ bulk, layout }: MonoContext, canvas: TextCanvas, glyphs: Uint8Array) {
  const text = bulk.textOf(glyphs);
  canvas.setFont(TILE_FONT, Glyph.Edge, CELL, CELL);
  for (let cell = 0; cell < CELLS; cell += COLUMNS)
    canvas.drawText(text.substr(cell, COLUMNS), layout.left, layout.yOf(cell));
}
