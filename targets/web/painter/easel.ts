import { Tile } from "../../../src/engine/tiles";
import { Arena, columnOf, type Level, rowOf } from "../../formats/level";
import { element } from "../dom";
import type { Draft } from "./draft";
import { drawLevel } from "./picture";

interface Stroke {
  /** A copy, which goes into the draft when the pointer lifts. */
  level: Level;
  brush: Tile;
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

/** Turns strokes on the canvas into changes of the chosen level. */
export function listenToStrokes(draft: Draft) {
  const canvas = element<HTMLCanvasElement>("canvas");
  let stroke: Stroke | undefined;

  const extend = (event: PointerEvent) => {
    if (!stroke || !event.isPrimary) return;
    const { level, brush } = stroke;
    const cell = cellAt(event, stroke.box);
    if (brush !== Tile.Snake) {
      for (const each of cellsBetween(stroke.cell, cell)) if (each !== level.head) level.tiles[each] = brush;
    } else if (level.tiles[cell] === Tile.Empty) level.head = cell;
    stroke.hasMoved ||= cell !== stroke.cell;
    stroke.cell = cell;
    drawLevel(canvas, level);
  };

  const abandon = () => {
    stroke = undefined;
    drawLevel(canvas, draft.chosen);
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    const box = canvas.getBoundingClientRect();
    stroke = {
      level: { ...draft.chosen, tiles: draft.chosen.tiles.slice() },
      brush: Number(document.querySelector<HTMLInputElement>("[name=brush]:checked")?.value),
      box,
      cell: cellAt(event, box),
      hasMoved: false,
    };
    extend(event);
  });
  canvas.addEventListener("pointermove", extend);
  canvas.addEventListener("pointerup", () => {
    if (!stroke) return;
    const { level, brush, cell, hasMoved } = stroke;
    const isTurn = brush === Tile.Snake && !hasMoved && cell === draft.chosen.head;
    stroke = undefined;
    draft.change({ tiles: level.tiles, head: level.head, heading: (level.heading + Number(isTurn)) & 3 });
  });
  // A second finger, wherever it lands, makes it a pinch.
  addEventListener("pointerdown", (event) => event.isPrimary || abandon());
  canvas.addEventListener("pointercancel", abandon);
}
