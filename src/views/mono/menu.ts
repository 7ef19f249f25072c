import { Colour } from "../../../hal/display";
import { columnOf, COLUMNS, rowOf, ROWS } from "../../engine/grid";
import { Sign } from "../signs";
import type { Menu, MenuRow, MenuView } from "../view";
import type { MonoContext } from "./context";
import { Font } from "./font";
import { LINE } from "./text";

/** A list of rows, and in the bottom right a map of the level at two pixels a cell. */
export function createMenuView({ display, bulk, world, text }: MonoContext): MenuView {
  const { canvas, width, height } = display;
  const { plan } = world;
  const mapLeft = width - 2 * COLUMNS;
  const mapTop = height - 2 * ROWS;
  const mostRows = Math.floor(height / Font.Height);
  /** A row beside the map has room for so many letters, and the arrows round its value. */
  const lettersBesideMap = Math.floor(mapLeft / Font.Width) - 2;
  let rowHeight = 0;
  let firstRow = 0;
  /** Rows from this top on are narrow, to leave room for the map. Without a map it is below the display. */
  let narrowFrom = 0;

  const topOf = (index: number) => {
    "inline";
    return (index - firstRow) * rowHeight;
  };

  const widthAt = (top: number) => {
    "inline";
    return top < narrowFrom ? width - 1 : mapLeft - 1;
  };

  const drawRow = (row: MenuRow, top: number) => {
    "inline";
    text.drawRow(row.label, row.value, top + 1, widthAt(top) - Font.Width);
  };

  /** The chosen row says what the buttons do there: arrows round a value, or the hint beside the first row. */
  const drawCursor = (menu: Menu) => {
    "warm";
    const { rows, cursor } = menu;
    const row = rows[cursor];
    const top = topOf(cursor);
    const right = widthAt(top);
    let value = cursor ? "" : menu.hint;
    if (row.count) value = Sign.Left + row.value + Sign.Right;
    canvas.fillRect(0, top, right - 1, top + rowHeight - 1);
    canvas.setColour(Colour.Background);
    text.drawRow(row.label, value, top + 1, right);
    canvas.setColour(Colour.Foreground);
  };

  /** The walls, and a dot where the snake starts. */
  const drawMap = (level: string) => {
    "warm";
    plan.sketch(level);
    const x = mapLeft + 2 * columnOf(plan.head);
    const y = mapTop + 2 * rowOf(plan.head);
    text.drawEmblem(bulk.textOf(plan.walls), COLUMNS, ROWS, mapLeft, mapTop);
    canvas.fillRect(x, y, x + 1, y + 1);
  };

  const isTooWide = (row: MenuRow) => {
    "inline";
    return (row.label + row.value).length > lettersBesideMap;
  };

  const draw = (menu: Menu) => {
    "warm";
    const { rows, cursor } = menu;
    const count = rows.length;
    rowHeight = count * LINE > height ? LINE - 1 : LINE;
    if (count <= mostRows) firstRow = 0;
    else firstRow = Math.max(Math.min(firstRow, cursor), cursor - (mostRows - 1));
    const inView = rows.slice(firstRow, firstRow + mostRows);
    const wideRows = (mapTop / rowHeight) | 0;
    narrowFrom = wideRows * rowHeight;
    for (const row of inView.slice(wideRows)) if (isTooWide(row)) narrowFrom = height;

    canvas.clear();
    const chosen = rows[cursor];
    let top = 0;
    for (const row of inView) {
      if (row !== chosen) drawRow(row, top);
      top += rowHeight;
    }
    drawCursor(menu);
    if (narrowFrom < height) drawMap(menu.level);
  };

  const showAll = (menu: Menu) => {
    draw(menu);
    display.show(0, 0, width, height);
  };

  return {
    draw,
    showMove(menu, from) {
      const { rows, cursor } = menu;
      if (cursor < firstRow || cursor >= firstRow + mostRows) {
        showAll(menu);
        return;
      }
      const top = topOf(from);
      canvas.clearRect(0, top, widthAt(top) - 1, top + rowHeight - 1);
      drawRow(rows[from], top);
      display.show(0, top, width, rowHeight);
      drawCursor(menu);
      display.show(0, topOf(cursor), width, rowHeight);
    },
    showValue(menu, levelBefore) {
      const { rows, cursor, level } = menu;
      // Its width may bring the map back, or leave no room for it.
      if (narrowFrom === height || (topOf(cursor) >= narrowFrom && isTooWide(rows[cursor]))) {
        showAll(menu);
        return;
      }
      drawCursor(menu);
      display.show(0, topOf(cursor), width, rowHeight);
      if (level === levelBefore) return;
      canvas.clearRect(mapLeft, mapTop, width - 1, height - 1);
      drawMap(level);
      display.show(mapLeft, mapTop, width - mapLeft, height - mapTop);
    },
  };
}
