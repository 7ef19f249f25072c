import { Tile } from "../../../src/engine/tiles";
import { hazardPath } from "../../formats/adventure-checks";
import { Arena, cellsWith, columnOf, rowOf, startCells } from "../../formats/level";
import { isHazard } from "../../formats/tiles";
import { drawTile, TILE_LOOKS } from "../tile-looks";
import { levelOf, problemOf, type Sheet } from "./sheet";

const GRID = "#222a36";
const PATH = "#ffffff1c";
const FAULT = "#ffb020";
/** The smallest cell, in pixels, that has room for a grid and for marks. */
const ROOMY = 8;

/** Draws a level as large as the canvas is, with each hazard's path, and a ring on the cell that makes it unplayable. */
export function drawSheet(canvas: HTMLCanvasElement, sheet: Sheet) {
  const level = levelOf(sheet);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const size = canvas.width / Arena.Width;
  const isRoomy = size >= ROOMY;
  const unit = (isRoomy ? 0.092 : 0.1) * size;
  /** Makes the cell's middle the origin, and its side 10 units. */
  const goTo = (cell: number) =>
    context.setTransform(unit, 0, 0, unit, columnOf(cell) * size + 5 * unit, rowOf(cell) * size + 5 * unit);
  const draw = (cell: number, tile: number) => {
    goTo(cell);
    context.fillStyle = TILE_LOOKS[isRoomy ? Tile.Empty : tile].colour;
    context.fillRect(-5, -5, 10, 10);
    if (isRoomy) drawTile(context, tile);
  };

  context.reset();
  context.fillStyle = GRID;
  context.fillRect(0, 0, canvas.width, canvas.height);
  level.tiles.forEach((tile, cell) => draw(cell, tile));
  for (const cell of startCells(level)) if (level.tiles[cell] === Tile.Empty) draw(cell, Tile.Snake);
  if (!isRoomy) return;

  context.fillStyle = PATH;
  for (const cell of cellsWith(level, isHazard).flatMap((hazard) => hazardPath(level, hazard))) {
    goTo(cell);
    context.fillRect(-5, -5, 10, 10);
  }

  goTo(level.head);
  context.rotate((level.heading * Math.PI) / 2);
  context.fillStyle = TILE_LOOKS[Tile.Empty].colour;
  context.fill(new Path2D("M-2.7-3.5 3.6 0-2.7 3.5"));

  const cell = problemOf(sheet)?.cell;
  if (cell === undefined) return;
  goTo(cell);
  context.strokeStyle = FAULT;
  context.lineWidth = 2;
  context.strokeRect(-6.5, -6.5, 13, 13);
}
