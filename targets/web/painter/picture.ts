import { Tile } from "../../../src/engine/tiles";
import { Arena, columnOf, type Level, rowOf, startCells } from "../../formats/level";
import { faultOf } from "../../formats/level-checks";
import { TILE_COLOURS } from "../dom";

const GRID = "#222a36";
const FAULT = "#ffb020";
/** The smallest cell, in pixels, that has room for a grid and for marks. */
const ROOMY = 8;

/** Draws a level as large as the canvas is, with a ring on the cell that makes it unplayable. */
export function drawLevel(canvas: HTMLCanvasElement, level: Level) {
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const size = canvas.width / Arena.Width;
  const side = size < ROOMY ? 1 : 0.92;
  /** Makes the cell's middle the origin, and its side the unit. */
  const goTo = (cell: number) =>
    context.setTransform(
      size,
      0,
      0,
      size,
      (columnOf(cell) + side / 2) * size,
      (rowOf(cell) + side / 2) * size,
    );
  const fill = (cell: number, tile: Tile) => {
    goTo(cell);
    context.fillStyle = TILE_COLOURS[tile];
    context.fillRect(-side / 2, -side / 2, side, side);
  };

  context.reset();
  context.fillStyle = GRID;
  context.fillRect(0, 0, canvas.width, canvas.height);
  level.tiles.forEach((tile, cell) => fill(cell, tile));
  for (const cell of startCells(level)) if (level.tiles[cell] === Tile.Empty) fill(cell, Tile.Snake);
  if (size < ROOMY) return;

  goTo(level.head);
  context.rotate((level.heading * Math.PI) / 2);
  context.fillStyle = TILE_COLOURS[Tile.Empty];
  context.fill(new Path2D("M -.25 -.32 L .33 0 L -.25 .32"));

  const fault = faultOf(level);
  if (!fault) return;
  goTo(fault.cell);
  context.strokeStyle = FAULT;
  context.lineWidth = 0.18;
  context.strokeRect(-0.6, -0.6, 1.2, 1.2);
}
