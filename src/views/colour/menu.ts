import type { Box, Shape } from "../../../hal/colour-display";
import { CELLS, COLUMNS, ROWS } from "../../engine/grid";
import { numberAt, Packed } from "../../levels/packed";
import { Sign } from "../signs";
import type { Menu, MenuRow, MenuView } from "../view";
import type { ColourContext } from "./context";
import { Page, Part } from "./glass";
import { Align, button, rectangle, sprite } from "./kit";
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
  glass,
}: ColourContext): MenuView {
  const { width, height } = display;
  const { type, padding } = layout;
  const { first: listTop, hint: hintHeight, mapScale } = layout.menu;
  const listBottom = height - hintHeight;
  const corner = layout.field.edge;
  const mapTop = (listTop - ROWS * mapScale) >> 1;
  const mapLeft = width - padding - COLUMNS * mapScale;
  let rowHeight = 0;
  /** The list's first row in view, and how many are. */
  let firstRow = 1;
  let inView = 0;

  const paintMap = (level: string) => {
    if (!glass.update(Part.Picture, level)) return;
    const paints = board.bulk.bytesOf(MAP_PAINTS);
    const pixels = new Uint8Array(CELLS);
    world.plan.unpack(level);
    board.bulk.translate(world.plan.walls, pixels, paints, 1);
    pixels[numberAt(level, Packed.StartY) * COLUMNS + numberAt(level, Packed.StartX)] = paints[2];
    const map = sprite(
      kit.createSheet(board.bulk.textOf(pixels), COLUMNS, ROWS),
      0,
      mapLeft,
      mapTop,
      mapScale,
    );
    const floor = rectangle(mapLeft, mapTop, map.width, map.height, theme.floor[1]);
    display.paint(box(mapLeft, 0, width - mapLeft, listTop), theme.backdrop, [floor, map]);
  };

  const paintButton = ({ label }: MenuRow, isChosen: boolean) => {
    if (!glass.update(Part.Heading, label + isChosen)) return;
    const face = box(padding, mapTop, mapLeft - 2 * padding, ROWS * mapScale);
    const scale = face.height > 3 * type.height && face.width > 2 * label.length * type.width ? 2 : 1;
    const words = kit.words(label, face, Align.Centre, isChosen ? theme.onAccent : theme.text, scale);
    const shapes = button(face, corner, isChosen ? theme.accent : theme.panel);
    display.paint(box(0, 0, mapLeft, listTop), theme.backdrop, shapes.concat(words));
  };

  /** The chosen row has arrows round its value. */
  const shapesOf = (row: MenuRow, place: Box, isChosen: boolean): Shape[] => {
    "warm";
    const inset = padding + (type.width >> 1);
    const line = box(inset, place.y, width - 2 * inset, place.height);
    if (!isChosen) {
      const label = kit.words(row.label, line, Align.Left, row.count ? theme.muted : theme.text, 1);
      line.width -= type.width >> 1;
      return label.concat(kit.words(row.value, line, Align.Right, theme.text, 1));
    }
    const gap = (place.height - type.height) >> 3;
    const face = button(
      box(padding, place.y + gap, width - 2 * padding, place.height - 2 * gap),
      corner,
      theme.accent,
    );
    const label = kit.words(row.label, line, Align.Left, theme.onAccent, 1);
    line.width += type.width - (type.width >> 1);
    const value = row.count ? Sign.Left + row.value + Sign.Right : "";
    return face.concat(label, kit.words(value, line, Align.Right, theme.onAccent, 1));
  };

  const scrollTo = ({ rows, cursor }: Menu) => {
    const listed = rows.length - 1;
    const room = listBottom - listTop;
    const fitting = Math.min(listed, Math.floor(room / (type.line + 1)));
    if (fitting !== inView) glass.forgetRows();
    inView = fitting;
    rowHeight = Math.floor(room / Math.max(inView, FEWEST_ROWS));
    firstRow = Math.max(Math.min(firstRow, cursor, rows.length - inView), cursor - inView + 1, 1);
  };

  const paintList = ({ rows, cursor }: Menu) => {
    const listed = rows.length - 1;
    const room = inView * rowHeight;
    const scrollBar = rectangle(
      width - corner,
      listTop + Math.floor((room * (firstRow - 1)) / listed),
      corner,
      Math.ceil((room * inView) / listed),
      theme.muted,
    );
    for (let at = 0; at < inView; at++) {
      const row = rows[firstRow + at];
      const isChosen = firstRow + at === cursor;
      if (!glass.update(Part.Row + at, row.label + row.value + isChosen + scrollBar.y + scrollBar.height))
        continue;
      const place = box(0, listTop + at * rowHeight, width, rowHeight);
      const shapes = shapesOf(row, place, isChosen);
      if (listed > inView) shapes.push(scrollBar);
      display.paint(place, theme.backdrop, shapes);
    }
    if (glass.update(Part.Row + inView, ""))
      display.paint(box(0, listTop + room, width, listBottom - listTop - room), theme.backdrop, []);
  };

  const draw = (menu: Menu) => {
    glass.turnTo(Page.Menu);
    scrollTo(menu);
    paintButton(menu.rows[0], menu.cursor === 0);
    paintMap(menu.level);
    paintList(menu);
    if (glass.update(Part.Footer, menu.hint))
      kit.paintLine(menu.hint, box(0, listBottom, width, hintHeight), theme.panel, theme.muted, 1);
  };

  return {
    draw,
    showMove: draw,
    rowAt(_x, y) {
      if (y < listTop) return 0;
      const at = Math.floor((y - listTop) / rowHeight);
      return at < inView ? firstRow + at : -1;
    },
  };
}
