import type { Shape, Sheet } from "../../../hal/colour-display";
import { MOST_LEVELS } from "../../levels/extras";
import { emblemOf, LEVELS_IN_WORLD } from "../view";
import type { ColourContext } from "./context";
import { Page, Part } from "./painter";
import { Align, rectangle, sprite } from "./kit";
import { box } from "./layout";

const WORLDS = MOST_LEVELS / LEVELS_IN_WORLD;

/** Adventure's map: a heading, a row of levels for each world, and a hint if there is one. */
export function createLevelMap({ display, layout, theme, kit, painter }: ColourContext) {
  const { width, height } = display;
  const { type, cells, padding } = layout;
  const top = layout.menu.hint;
  const spotWidth = Math.floor((width - 2 * cells.size - padding) / LEVELS_IN_WORLD);
  const left = width - LEVELS_IN_WORLD * spotWidth;
  let spotHeight = 0;

  const paintHeading = (name: string, total: string) => {
    if (!painter.update(Part.Heading, name + total)) return;
    const line = box(padding, 0, width - 2 * padding, top);
    const shapes = kit.words(name, line, Align.Left, theme.text, 1);
    display.paint(
      box(0, 0, width, top),
      theme.panel,
      shapes.concat(kit.words(total, line, Align.Right, theme.gold, 1)),
    );
  };

  /** A world's emblem, and each level's stars; or its lock. */
  const paintWorld = (world: number, ratings: Sheet, stars: Uint8Array, cursor: number) => {
    "warm";
    const first = world * LEVELS_IN_WORLD;
    const end = Math.min(first + LEVELS_IN_WORLD, stars.length);
    const isHere = cursor >= first && cursor < end;
    if (!painter.update(Part.Row + world, isHere ? "" + cursor : "")) return;
    const y = top + world * spotHeight;
    const ratingTop = y + ((spotHeight - ratings.height) >> 1);
    const ratingLeft = left + ((spotWidth - ratings.width) >> 1);
    const shapes: Shape[] = [];
    if (isHere) {
      const x = left + (cursor - first) * spotWidth;
      shapes.push(rectangle(x, ratingTop - 1, spotWidth, ratings.height + 2, theme.chosen));
    }
    if (first < end)
      shapes.push(
        sprite(
          kit.cellSheet,
          emblemOf(world),
          (left >> 1) - cells.size,
          y + (spotHeight >> 1) - cells.size,
          2,
        ),
      );
    for (let index = first; index < end; index++)
      shapes.push(sprite(ratings, stars[index], ratingLeft + (index - first) * spotWidth, ratingTop, 1));
    display.paint(box(0, y, width, spotHeight), world & 1 ? theme.floor[0] : theme.backdrop, shapes);
  };

  return {
    draw(stars: Uint8Array, cursor: number, name: string, total: string, hint: string) {
      const isNew = painter.turnTo(Page.LevelMap);
      spotHeight = Math.floor((height - top - (hint ? top : 0)) / WORLDS);
      const bottom = top + WORLDS * spotHeight;
      const ratings = kit.createSheet(type.ratings(), type.ratingSize, type.ratingSize);
      paintHeading(name, total);
      for (let world = 0; world < WORLDS; world++) paintWorld(world, ratings, stars, cursor);
      if (isNew)
        kit.paintLine(
          hint,
          box(0, bottom, width, height - bottom),
          hint ? theme.panel : theme.floor[0],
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
