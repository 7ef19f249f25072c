import { CELLS, COLUMNS, ROWS } from "../../engine/grid";
import { Sign } from "../signs";
import type { Menu, MenuRow, MenuView } from "../view";
import type { ColourContext } from "./context";
import { Page, Part } from "./painter";
import { Align, rectangle, sprite } from "./kit";
import { box } from "./layout";

/** The map's paints: floor, wall and the snake's start. */
const MAP_PAINTS = ".Bg";

/** With fewer rows than these in the list, each is no taller. */
const FEWEST_ROWS = 5;

/** The first row is a large button beside a map of the level. The others are a list, which scrolls if it must. */
export function createMenuView({
  display,
  board,
  world,
  layout,
  theme,
  kit,
  painter,
}: ColourContext): MenuView {
  const { width, height } = display;
  const { type, padding } = layout;
  const { edge } = layout.field;
  const { hint: hintHeight, mapScale } = layout.menu;
  const listTop = ROWS * mapScale;
  const mapLeft = width - COLUMNS * mapScale;
  let listBottom = 0;
  let rowHeight = 0;
  /** The list's first row in view, and how many are. */
  let firstRow = 1;
  let inView = 0;

  const paintMap = (level: string) => {
    if (!painter.update(Part.Picture, level)) return;
    const paints = board.bulk.bytesOf(MAP_PAINTS);
    const pixels = new Uint8Array(CELLS);
    world.plan.sketch(level);
    board.bulk.translate(world.plan.walls, pixels, paints, 1);
    pixels[world.plan.head] = paints[2];
    const map = sprite(kit.createSheet(board.bulk.textOf(pixels), COLUMNS, ROWS), 0, mapLeft, 0, mapScale);
    display.paint(map, theme.floor[0], [map]);
  };

  const paintButton = ({ label }: MenuRow, isChosen: boolean) => {
    if (!painter.update(Part.Heading, label + isChosen)) return;
    const scale = listTop >= 3 * type.line && mapLeft > 2 * label.length * type.width ? 2 : 1;
    const face = box(0, 0, mapLeft, listTop);
    if (isChosen) kit.paintLine(label, face, theme.accent, theme.onAccent, scale);
    else kit.paintLine(label, face, theme.panel, theme.text, scale);
  };

  /** The chosen row has arrows round its value. */
  const shapesOf = (row: MenuRow, y: number, isChosen: boolean) => {
    "warm";
    const line = box(padding, y, width - 2 * padding, rowHeight);
    if (isChosen) {
      const value = row.count ? Sign.Left + row.value + Sign.Right : "";
      const label = kit.words(row.label, line, Align.Left, theme.onAccent, 1);
      return label.concat(kit.words(value, line, Align.Right, theme.onAccent, 1));
    }
    line.width -= type.width;
    const label = kit.words(row.label, line, Align.Left, row.count ? theme.muted : theme.text, 1);
    return label.concat(kit.words(row.value, line, Align.Right, theme.text, 1));
  };

  const scrollTo = ({ rows, cursor, hint }: Menu) => {
    listBottom = hint ? height - hintHeight : height;
    const listed = rows.length - 1;
    const room = listBottom - listTop;
    const fitting = Math.min(listed, Math.floor(room / (type.line + 1)));
    if (fitting !== inView) painter.forgetRows();
    inView = fitting;
    rowHeight = Math.floor(room / Math.max(inView, FEWEST_ROWS));
    firstRow = Math.max(Math.min(firstRow, cursor, rows.length - inView), cursor - inView + 1, 1);
  };

  /** Beside a list that has more rows than are in view. It is painted apart, which keeps each row to its words. */
  const paintScrollBar = (listed: number) => {
    if (!painter.update(Part.ScrollBar, firstRow + "/" + listed)) return;
    const track = box(width - edge, listTop, edge, inView * rowHeight);
    const top = listTop + Math.floor((track.height * (firstRow - 1)) / listed);
    const thumb = rectangle(track.x, top, edge, Math.ceil((track.height * inView) / listed), theme.muted);
    display.paint(track, theme.backdrop, [thumb]);
  };

  const paintList = ({ rows, cursor }: Menu) => {
    "warm";
    const listed = rows.length - 1;
    const room = inView * rowHeight;
    const rowWidth = listed > inView ? width - edge : width;
    for (let at = 0; at < inView; at++) {
      const row = rows[firstRow + at];
      const isChosen = firstRow + at === cursor;
      if (painter.update(Part.Row + at, row.label + row.value + isChosen + rowWidth)) {
        const y = listTop + at * rowHeight;
        const ground = isChosen ? theme.accent : theme.backdrop;
        display.paint(box(0, y, rowWidth, rowHeight), ground, shapesOf(row, y, isChosen));
      }
    }
    if (listed > inView) paintScrollBar(listed);
    else painter.forget(Part.ScrollBar);
    if (painter.update(Part.Row + inView, ""))
      display.paint(box(0, listTop + room, width, listBottom - listTop - room), theme.backdrop, []);
  };

  const draw = (menu: Menu) => {
    painter.turnTo(Page.Menu);
    scrollTo(menu);
    paintButton(menu.rows[0], menu.cursor === 0);
    paintMap(menu.level);
    paintList(menu);
    if (painter.update(Part.Footer, menu.hint))
      kit.paintLine(menu.hint, box(0, listBottom, width, height - listBottom), theme.panel, theme.muted, 1);
  };

  return {
    draw,
    showMove: draw,
    showValue: draw,
    rowAt(_x, y) {
      if (y < listTop) return 0;
      const at = Math.floor((y - listTop) / rowHeight);
      return at < inView ? firstRow + at : -1;
    },
  };
}
