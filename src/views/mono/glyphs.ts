import { CELLS, COLUMNS } from "../../engine/grid";
import type { MonoContext } from "./context";

/**
 * Draws a code for each cell, as text in the canvas's font: one call a row, where sprites would take one a cell.
 * Afterwards the font is that of words again.
 */
export function drawRows({ display, bulk, layout, text }: MonoContext, codes: Uint8Array) {
  "warm";
  const letters = bulk.textOf(codes);
  for (let cell = 0; cell < CELLS; cell += COLUMNS)
    display.canvas.drawText(letters.substr(cell, COLUMNS), layout.left, layout.yOf(cell));
  text.useFont();
}
