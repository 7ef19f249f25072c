import { MOST_LEVELS } from "../../levels/extras";
import { Sign } from "../signs";
import { LEVELS_IN_WORLD, LOCKED, MOST_STARS, WORLD_EMBLEMS } from "../view";
import type { ColourContext } from "./context";
import { Page, Part } from "./glass";
import { Align, button, sprite } from "./kit";
import { box } from "./layout";

const WORLDS = MOST_LEVELS / LEVELS_IN_WORLD;

/** Adventure's map: a heading, a row of buttons for each world beside its emblem, and a hint if there is one. */
export function createLevelMap({ display, layout, theme, kit, glass }: ColourContext) {
  const { width, height } = display;
  const { type, cells, padding } = layout;
  const corner = layout.field.edge;
  const top = layout.menu.hint;
  const spotWidth = Math.floor((width - 2 * cells.size - padding) / LEVELS_IN_WORLD);
  const left = width - LEVELS_IN_WORLD * spotWidth;
  let spotHeight = 0;

  const paintHeading = (name: string, total: string) => {
    if (!glass.update(Part.Heading, name + total)) return;
    const line = box(padding, 0, width - 2 * padding, top);
    const shapes = kit.words(name, line, Align.Left, theme.text, 1);
    display.paint(
      box(0, 0, width, top),
      theme.panel,
      shapes.concat(kit.words(total, line, Align.Right, theme.gold, 1)),
    );
  };

  const paintEmblem = (world: number, isThere: boolean) => {
    const y = top + world * spotHeight;
    const size = 2 * cells.size;
    const emblem = sprite(
      kit.cellSheet,
      WORLD_EMBLEMS[world],
      (left - size) >> 1,
      y + ((spotHeight - size) >> 1),
      2,
    );
    display.paint(box(0, y, left, spotHeight), theme.backdrop, isThere ? [emblem] : []);
  };

  /** Its number, and below that its stars. Where there is no room for both, the stars take the number's place. */
  const shapesOf = (index: number, stars: number, x: number, y: number, isChosen: boolean) => {
    const isOpen = stars !== LOCKED;
    const face = box(x + corner, y + corner, spotWidth - 2 * corner, spotHeight - 2 * corner);
    const rim = isChosen ? button(box(x, y, spotWidth, spotHeight), corner, theme.accent) : [];
    const shapes = rim.concat(isOpen ? button(face, corner, theme.panel) : []);
    const rating = isOpen ? Sign.Star.repeat(stars) + "-".repeat(MOST_STARS - stars) : "";
    const number = "" + (index + 1);
    const colour = isOpen ? theme.text : theme.edge;
    if (face.height < 2 * type.line)
      return shapes.concat(kit.words(isOpen && stars ? rating : number, face, Align.Centre, colour, 1));
    const line = box(face.x, face.y + (face.height >> 1) - type.line, face.width, type.line);
    const above = kit.words(number, isOpen ? line : face, Align.Centre, colour, 1);
    line.y += type.line;
    return shapes.concat(above, kit.words(rating, line, Align.Centre, theme.muted, 1));
  };

  const paintSpot = (index: number, stars: number | undefined, isChosen: boolean) => {
    if (!glass.update(Part.Row + index, "" + stars + isChosen)) return;
    const x = left + (index % LEVELS_IN_WORLD) * spotWidth;
    const y = top + Math.floor(index / LEVELS_IN_WORLD) * spotHeight;
    const shapes = stars === undefined ? [] : shapesOf(index, stars, x, y, isChosen);
    display.paint(box(x, y, spotWidth, spotHeight), theme.backdrop, shapes);
  };

  return {
    draw(stars: Uint8Array, cursor: number, name: string, total: string, hint: string) {
      const isNew = glass.turnTo(Page.LevelMap);
      spotHeight = Math.floor((height - top - (hint ? top : 0)) / WORLDS);
      const bottom = top + WORLDS * spotHeight;
      paintHeading(name, total);
      for (let index = 0; index < MOST_LEVELS; index++) {
        if (isNew && index % LEVELS_IN_WORLD === 0)
          paintEmblem(index / LEVELS_IN_WORLD, index < stars.length);
        paintSpot(index, stars[index], index === cursor);
      }
      if (isNew)
        kit.paintLine(
          hint,
          box(0, bottom, width, height - bottom),
          hint ? theme.panel : theme.backdrop,
          theme.muted,
          1,
        );
    },
    levelAt(x: number, y: number) {
      const world = Math.floor((y - top) / spotHeight);
      if (x < left || world < 0 || world >= WORLDS) return -1;
      return world * LEVELS_IN_WORLD + Math.floor((x - left) / spotWidth);
    },
  };
}
