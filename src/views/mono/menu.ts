import { Colour } from "../../../hal/display";
import { COLUMNS, ROWS } from "../../engine/grid";
import { numberAt, Packed } from "../../levels/packed";
import { Sign } from "../signs";
import type { Menu, MenuRow, MenuView } from "../view";
import type { MonoContext } from "./context";
import { Font } from "./font";
import { LINE } from "./text";

/** A list of rows, and in the bottom right a map of the level at two pixels a cell. */
export function createMenuView({ display, bulk, world, text }: MonoContext): MenuView {
  const { canvas, width, height } = display;
  const mapLeft = width - 2 * COLUMNS;
  const mapTop = height - 2 * ROWS;
  const mostRows = Math.floor(height / Font.Height);
  /** A row beside the map has room for so many letters, and the arrows round its value. */
  const lettersBesideMap = Math.floor(mapLeft / Font.Width) - 2;
  let rowHeight = 0;
  /** The first row in view, and the first that the map makes narrow. */
  let firstRow = 0;
  let firstNarrowRow = 0;
  let hasMap = false;

  const topOf = (index: number) => {
    "inline";
    return (index - firstRow) * rowHeight;
  };

  const widthOf = (index: number) => {
    "inline";
    return index < firstNarrowRow ? width - 1 : mapLeft - 1;
  };

  const drawRow = (row: MenuRow, index: number) => {
    "warm";
    text.drawRow(row.label, row.value, topOf(index) + 1, widthOf(index) - Font.Width);
  };

  /** The chosen row says what the buttons do there: arrows round a value, or the hint beside the first row. */
  const drawCursor = (menu: Menu) => {
    const { rows, cursor } = menu;
    const row = rows[cursor];
    const top = topOf(cursor);
    const right = widthOf(cursor);
    let value = cursor ? "" : menu.hint;
    if (row.count) value = Sign.Left + row.value + Sign.Right;
    canvas.fillRect(0, top, right - 1, top + rowHeight - 1);
    canvas.setColour(Colour.Background);
    text.drawRow(row.label, value, top + 1, right);
    canvas.setColour(Colour.Foreground);
  };

  /** The walls, and a dot where the snake starts. */
  const drawMap = (level: string) => {
    const x = mapLeft + 2 * numberAt(level, Packed.StartX);
    const y = mapTop + 2 * numberAt(level, Packed.StartY);
    world.plan.unpack(level);
    const image = String.fromCharCode(COLUMNS, ROWS, 1) + bulk.textOf(world.plan.walls);
    canvas.drawImageDoubled(image, mapLeft, mapTop);
    canvas.fillRect(x, y, x + 1, y + 1);
  };

  const isTooWide = (row: MenuRow) => row.label.length + row.value.length > lettersBesideMap;

  const draw = (menu: Menu) => {
    const { rows, cursor } = menu;
    rowHeight = rows.length * LINE > height ? LINE - 1 : LINE;
    if (firstRow > cursor || rows.length <= mostRows) firstRow = rows.length > mostRows ? cursor : 0;
    else firstRow = Math.max(firstRow, cursor - (mostRows - 1));
    const end = Math.min(rows.length, firstRow + mostRows);
    firstNarrowRow = firstRow + Math.floor(mapTop / rowHeight);
    hasMap = !rows.slice(firstNarrowRow, end).some(isTooWide);
    if (!hasMap) firstNarrowRow = end;

    canvas.clear();
    for (let index = firstRow; index < end; index++) if (index !== cursor) drawRow(rows[index], index);
    drawCursor(menu);
    if (hasMap) drawMap(menu.level);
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
      canvas.clearRect(0, top, widthOf(from) - 1, top + rowHeight - 1);
      drawRow(rows[from], from);
      display.show(0, top, width, rowHeight);
      drawCursor(menu);
      display.show(0, topOf(cursor), width, rowHeight);
    },
    showValue(menu, levelBefore) {
      const { rows, cursor, level } = menu;
      // Its width may bring the map back, or leave no room for it.
      if (!hasMap || (cursor >= firstNarrowRow && isTooWide(rows[cursor]))) {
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
