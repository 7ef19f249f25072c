import { Tile } from "../../../src/engine/tiles";
import { Frame, Piece } from "../../../src/views/colour/frames";
import { hazardPath } from "../../formats/adventure-checks";
import { cellsWith, columnOf, type Level, rowOf, startCells } from "../../formats/level";
import { isHazard } from "../../formats/tiles";
import { drawSprite, drawTiles } from "../sprites";
import { levelOf, problemOf, type Sheet } from "./sheet";

const PATH = "#f838a830";
const FAULT = "#ffb020";

/** What each canvas shows. */
const drawn = new WeakMap<HTMLCanvasElement, Sheet>();

function drawStart(context: CanvasRenderingContext2D, level: Level) {
  const { tiles, heading } = level;
  const cells = startCells(level);
  const frames = cells.map((): number => Frame.Body + (heading % 2 ? Piece.Down : Piece.Across));
  frames[0] = Frame.Head + heading;
  frames[cells.length - 1] = Frame.Tail + heading;
  cells.forEach((cell, index) => {
    if (tiles[cell] === Tile.Empty) drawSprite(context, frames[index], columnOf(cell), rowOf(cell));
  });
}

/** Draws a level as large as the canvas is, with each hazard's path, and a ring on the cell that makes it unplayable. */
export function drawSheet(canvas: HTMLCanvasElement, sheet: Sheet) {
  if (drawn.get(canvas) === sheet) return;
  drawn.set(canvas, sheet);
  const level = levelOf(sheet);
  const context = drawTiles(canvas, level.tiles);
  drawStart(context, level);

  context.fillStyle = PATH;
  for (const cell of cellsWith(level, isHazard).flatMap((hazard) => hazardPath(level, hazard)))
    context.fillRect(columnOf(cell), rowOf(cell), 1, 1);

  const cell = problemOf(sheet)?.cell;
  if (cell === undefined) return;
  context.strokeStyle = FAULT;
  context.lineWidth = 0.18;
  context.strokeRect(columnOf(cell) - 0.1, rowOf(cell) - 0.1, 1.2, 1.2);
}
