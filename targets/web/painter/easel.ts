import { Thing } from "../../../src/engine/things";
import { Tile } from "../../../src/engine/tiles";
import { Arena, columnOf, rowOf } from "../../formats/level";
import { isHazard, isPortal } from "../../formats/tiles";
import { element } from "../dom";
import { chosenBrush } from "./brushes";
import type { Draft } from "./draft";
import { drawSheet } from "./picture";
import type { Sheet } from "./sheet";

interface Stroke {
  /** It goes into the draft when the pointer lifts. */
  sheet: Sheet;
  brush: number;
  /** Where the canvas was at first, so that nothing that moves the page can bend the stroke. */
  box: DOMRect;
  cell: number;
  hasMoved: boolean;
}

function cellAt({ x, y }: PointerEvent, box: DOMRect) {
  const along = (share: number, cells: number) => Math.max(0, Math.min(cells - 1, Math.floor(share * cells)));
  return (
    along((y - box.top) / box.height, Arena.Height) * Arena.Width +
    along((x - box.left) / box.width, Arena.Width)
  );
}

/** A quick hand skips cells between two events. */
function cellsBetween(from: number, to: number) {
  const [dx, dy] = [columnOf(to) - columnOf(from), rowOf(to) - rowOf(from)];
  const steps = Math.max(Math.abs(dx), Math.abs(dy), 1);
  return Array.from(
    { length: steps + 1 },
    (_, step) => from + Math.round((dy * step) / steps) * Arena.Width + Math.round((dx * step) / steps),
  );
}

/** Nobody wants a row of these, so a stroke carries one to its place. */
const isPlacedSingly = (tile: number) => isPortal(tile) || isHazard(tile) || tile === Thing.Key;

/** The level once a stroke, which began on `original`, has gone on to a cell. */
function paint(original: Sheet, { sheet, brush, cell: from }: Stroke, to: number): Sheet {
  if (brush === Tile.Snake) return sheet.tiles[to] === Tile.Empty ? { ...sheet, head: to } : sheet;
  const [{ tiles }, cells] = isPlacedSingly(brush) ? [original, [to]] : [sheet, cellsBetween(from, to)];
  return {
    ...sheet,
    tiles: tiles.map((tile, cell) => (cells.includes(cell) && cell !== sheet.head ? brush : tile)),
  };
}

/** Turns strokes on the canvas into changes of the chosen level. */
export function listenToStrokes(draft: Draft) {
  const canvas = element<HTMLCanvasElement>("canvas");
  let stroke: Stroke | undefined;

  const extend = (event: PointerEvent) => {
    if (!stroke || !event.isPrimary) return;
    const cell = cellAt(event, stroke.box);
    if (cell === stroke.cell && event.type === "pointermove") return;
    stroke.sheet = paint(draft.chosen, stroke, cell);
    stroke.hasMoved ||= cell !== stroke.cell;
    stroke.cell = cell;
    drawSheet(canvas, stroke.sheet);
  };

  const abandon = () => {
    stroke = undefined;
    drawSheet(canvas, draft.chosen);
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    const box = canvas.getBoundingClientRect();
    stroke = {
      sheet: draft.chosen,
      brush: chosenBrush(),
      box,
      cell: cellAt(event, box),
      hasMoved: false,
    };
    extend(event);
  });
  canvas.addEventListener("pointermove", extend);
  canvas.addEventListener("pointerup", () => {
    if (!stroke) return;
    const { sheet, brush, cell, hasMoved } = stroke;
    const isTurn = brush === Tile.Snake && !hasMoved && cell === draft.chosen.head;
    stroke = undefined;
    draft.change({ tiles: sheet.tiles, head: sheet.head, heading: (sheet.heading + Number(isTurn)) & 3 });
  });
  // A second finger, wherever it lands, makes it a pinch.
  addEventListener("pointerdown", (event) => event.isPrimary || abandon());
  canvas.addEventListener("pointercancel", abandon);
}
