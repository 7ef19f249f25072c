import { Tile } from "../../src/engine/tiles";
import { Bundled, goalOf, nameOf, numberAt, Packed } from "../../src/levels/packed";
import { Extra, itemAt } from "../../src/levels/extras";
import {
  ADVENTURE_KEYS,
  adventureKeysOf,
  Arena,
  CELLS,
  cellsWith,
  columnOf,
  DEFAULT_GOAL,
  isAdventure,
  KEY_RANGES,
  type Level,
  LEVEL_LIMITS,
  rowOf,
} from "./level";
import { layoutFault } from "./level-checks";
import { LAST_TILE } from "./tiles";

/** What fits beside a level's number on the screen. */
const NAME_LETTERS = 12;

/** The name in the letters that the font has. Its signs $ % * < > are pictures, but harmless ones. */
export const screenName = (name: string) =>
  name
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toUpperCase()
    .replace(/[^ -Z]/gu, "?")
    .slice(0, NAME_LETTERS)
    .trim();

/** Every longest straight run, across and down. They overlap where they meet. */
function runsOf(tiles: Uint8Array) {
  const numbers: number[] = [];
  const at = (x: number, y: number) => (x < 0 || x >= Arena.Width ? undefined : tiles[y * Arena.Width + x]);
  tiles.forEach((tile, cell) => {
    if (tile === Tile.Empty) return;
    const [x, y] = [columnOf(cell), rowOf(cell)];
    const lengthTo = (dx: number, dy: number) => {
      let length = 0;
      while (at(x + dx * length, y + dy * length) === tile) length++;
      return length;
    };
    const flags = y | (tile === Tile.Prize ? Packed.Prizes : 0);
    const [across, down, back, up] = [lengthTo(1, 0), lengthTo(0, 1), lengthTo(-1, 0), lengthTo(0, -1)];
    if (back === 1 && (across > 1 || (down === 1 && up === 1))) numbers.push(x, flags, across);
    if (up === 1 && down > 1) numbers.push(x, flags | Packed.Vertical, down);
  });
  return numbers;
}

const textOf = (numbers: number[]) => String.fromCharCode(...numbers.map((number) => number + Packed.Zero));

const only = (kept: Tile, tiles: Uint8Array) => tiles.map((tile) => (tile === kept ? tile : Tile.Empty));

function packHeadAndRuns({ name, goal, tiles, head, heading }: Level) {
  const numbers = [columnOf(head), rowOf(head), heading, goal >> 6, goal & 63, ...runsOf(tiles)];
  return `${textOf(numbers)}|${screenName(name)}`;
}

function packExtras(level: Level) {
  const { length, speed } = adventureKeysOf(level);
  const items = cellsWith(level, (tile) => tile > Tile.Wall).flatMap((cell) => {
    const item = (level.tiles[cell] - Tile.Prize) * CELLS + cell;
    return [Math.floor(item / Extra.Base), item % Extra.Base];
  });
  return textOf([Extra.ThisVersion, length, speed - 1, ...items]);
}

function unpackExtras(extras: string, level: Level): Level {
  for (let at = Extra.Items; at < extras.length; at += 2) {
    const item = itemAt(extras, at);
    level.tiles[item % CELLS] = Tile.Prize + Math.floor(item / CELLS);
  }
  const [length, speed] = [numberAt(extras, Extra.Length), numberAt(extras, Extra.Speed) + 1];
  return { ...level, goal: DEFAULT_GOAL, length, speed, par: level.goal };
}

/** `walls` is their bundled form. Without it they are packed as runs. */
function packLevel(level: Level, walls = "") {
  if (isAdventure(level)) {
    const tiles = walls ? new Uint8Array(CELLS) : only(Tile.Wall, level.tiles);
    const start = packHeadAndRuns({ ...level, goal: adventureKeysOf(level).par, tiles });
    return [start, walls, packExtras(level)].join("|");
  }
  if (!walls) return packHeadAndRuns(level);
  return `${packHeadAndRuns({ ...level, tiles: only(Tile.Prize, level.tiles) })}|${walls}`;
}

export const packLevels = (levels: readonly Level[]) => levels.map((level) => packLevel(level)).join("~");

export const levelsOf = (pack: string) => pack.split("~");

function eachRun(
  level: string,
  visit: (x: number, y: number, width: number, height: number, tile: Tile) => void,
) {
  for (let at = Packed.Runs, end = level.indexOf("|"); at < end; at += 3) {
    const flags = numberAt(level, at + 1);
    const length = numberAt(level, at + 2);
    const isVertical = flags & Packed.Vertical;
    const tile = flags & Packed.Prizes ? Tile.Prize : Tile.Wall;
    visit(numberAt(level, at), flags & Packed.Row, isVertical ? 1 : length, isVertical ? length : 1, tile);
  }
}

export function unpackLevel(packed: string): Level {
  const tiles = new Uint8Array(CELLS);
  eachRun(packed, (x, y, width, height, tile) => {
    for (let row = y; row < y + height; row++)
      tiles.fill(tile, row * Arena.Width + x, row * Arena.Width + x + width);
  });
  const head = numberAt(packed, Packed.StartY) * Arena.Width + numberAt(packed, Packed.StartX);
  const level = {
    name: nameOf(packed) ?? "",
    goal: goalOf(packed),
    tiles,
    head,
    heading: numberAt(packed, Packed.Heading) & 3,
  };
  const extras = packed.split("|")[Extra.Part];
  return extras ? unpackExtras(extras, level) : level;
}

/** The walls as `src/levels/plan.ts` reads them. */
function bundleWalls({ tiles }: Level) {
  const rows = Array.from({ length: Arena.Height }, (_, y) =>
    tiles
      .slice(y * Arena.Width, (y + 1) * Arena.Width)
      .map((tile) => +(tile === Tile.Wall))
      .join(""),
  );
  const kinds = [...new Set(rows)];
  const order = new Uint8Array(Bundled.Kinds);
  rows.forEach((row, y) => (order[y >> 1] |= kinds.indexOf(row) << (y & 1 ? 0 : 4)));
  const bits = (kinds.join("").match(/.{8}/g) ?? []).map((byte) => parseInt(byte, 2));
  return btoa(String.fromCharCode(...order, ...bits));
}

/** A pack as a bundle holds it. */
export const bundledLevels = (pack: string) =>
  levelsOf(pack)
    .map(unpackLevel)
    .map((level) => packLevel(level, bundleWalls(level)));

const isInRange = (level: Level) =>
  level.head < CELLS &&
  level.goal > 0 &&
  level.tiles.every((tile) => tile !== Tile.Snake && tile <= LAST_TILE) &&
  ADVENTURE_KEYS.every((key) => {
    const [least, most] = KEY_RANGES[key];
    const value = level[key] ?? least;
    return value >= least && value <= most;
  });

/** The levels in a pack; undefined unless it is just what `packLevels` makes of playable levels. */
export function unpackLevels(pack: string): Level[] | undefined {
  const packed = levelsOf(pack);
  if (packed.length > LEVEL_LIMITS.levels || !packed.every((level) => /^[0-o]{5,}\|/.test(level)))
    return undefined;
  const levels = packed.map(unpackLevel);
  const playable = levels.every((level) => isInRange(level) && !layoutFault(level));
  return playable && packLevels(levels) === pack ? levels : undefined;
}
