import { type Display, Glass } from "../../hal/display";
import { Tile } from "../engine/field";
import { eachRun } from "../levels/packed";

/** Walls are hollow, so that nothing else on the field looks like one: every run solid, then its core dark. */
export function drawWalls(display: Display, level: string, top: number) {
  const draw = (inset: number) =>
    eachRun(level, (x, y, width, height, tile) => {
      if (tile !== Tile.Wall) return;
      const margin = 2 * inset;
      display.fill(
        x * Glass.Cell + inset,
        y * Glass.Cell + top + inset,
        width * Glass.Cell - margin,
        height * Glass.Cell - margin,
        !inset,
      );
    });
  draw(0);
  draw(1);
}
