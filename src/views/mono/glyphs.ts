import type { Canvas } from "../../../hal/display";
import { CELLS, COLUMNS } from "../../engine/grid";
import type { MonoContext } from "./context";

/** Draws a code for each cell, as text in a canvas's font: one call a row, where sprites would take one a cell. */
export function drawRows({ bulk, layout }: MonoContext, drawText: Canvas["drawText"], codes: Uint8Array) {
  const text = bulk.textOf(codes);
  for (let cell = 0; cell < CELLS; cell += COLUMNS)
    drawText(text.substr(cell, COLUMNS), layout.left, layout.yOf(cell));
}
