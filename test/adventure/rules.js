import { readdirSync, readFileSync } from "node:fs";
import { createAdventurer } from "../../src/engine/adventurer";
import { turned } from "../../src/engine/link";
import { Look } from "../../src/engine/things";
import { Tile } from "../../src/engine/tiles";
import { adventureKeysOf, cellsWith } from "../../targets/formats/level";
import { parseLevel } from "../../targets/formats/level-file";

const FOLDER = "src/levels/adventure";

export const LEVELS = readdirSync(FOLDER)
  .sort()
  .map((name) => parseLevel(readFileSync(`${FOLDER}/${name}`), name));

/** The game's own rules at the start of a level, with no screen. `copy` and `restore` let a search go back. */
export function rulesOn(level) {
  const tiles = level.tiles.map((tile) => +(tile === Tile.Wall));
  const looks = tiles.map((tile) => Look.Tile + tile);
  const snake = createAdventurer(tiles, looks, () => {});
  snake.start(level.head, level.heading, adventureKeysOf(level).length);
  for (const cell of cellsWith(level, (tile) => tile > Tile.Wall)) snake.place(cell, level.tiles[cell]);
  return {
    tiles,
    snake,
    turn(direction) {
      if (snake.canTurn()) snake.link = turned(snake.link, direction);
    },
    copy: () => ({
      tiles: tiles.slice(),
      looks: looks.slice(),
      snake: { ...snake, hazards: snake.hazards.slice() },
    }),
    restore(copy) {
      tiles.set(copy.tiles);
      looks.set(copy.looks);
      Object.assign(snake, copy.snake, { hazards: copy.snake.hazards.slice() });
    },
  };
}
