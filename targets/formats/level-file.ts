import { Tile } from "../../src/engine/tiles";
import { Direction } from "../../src/engine/link";
import {
  ADVENTURE_KEYS,
  Arena,
  CELLS,
  columnOf,
  DEFAULT_GOAL,
  isAdventure,
  KEY_RANGES,
  type Level,
  LEVEL_LIMITS,
  neighbour,
  rowOf,
} from "./level";
import { faultOf } from "./level-checks";
import { DRAWN_HEADS, headingOf, MAP_ADVICE, mapRows, type Row, tileOf } from "./map-rows";
import { type Line, linesOf, requireSize, versionProblem } from "./text";
import { isThing, LAST_TILE, TILE_KINDS } from "./tiles";
import { errorAt, quoted, suggestion, UserError } from "./user-error";
import { readAs } from "./wrong-file";

/** Version 2 adds Adventure's tiles and keys. A level without them is written as version 1. */
const VERSION = 2;
const HEADINGS = ["right", "down", "left", "up"];
const KEYS = ["snake-level", "name", "goal", "heading", ...ADVENTURE_KEYS];
const SIGNS = TILE_KINDS.map(({ sign }) => sign).join(" ");

/** Blank, a comment, a Markdown fence, or the line by which Excel names its separator. */
const SKIPPED = /^\s*([\s,;"]*$|#|\/\/|```|sep=.?\s*$)/i;

/** Only padding or a comment makes a line longer than this, so the rest can go unread. It keeps reading quick. */
const shortened = ({ number, text }: Line) => ({
  number,
  text: text.replace(/([\s,;"]{200})[\s,;"]+/g, "$1").slice(0, 2000),
});

/** A line as a key and its value, whether typed or from a spreadsheet. */
function keyOf({ text }: Line) {
  const [, word, rest] = /^"?([^\s:=,;"]*)"?[\s:=,;]*(.*)$/s.exec(text.trim()) ?? ["", "", ""];
  return { word, key: word.toLowerCase(), value: rest.replace(/[\s,;]+$/, "") };
}

const nameFromFile = (file: string) =>
  file
    .replace(/^.*[\\/]/, "")
    .replace(/\.\w*$/, "")
    .replace(/^\d+[-_ ]+(?=.)/, "")
    .replace(/[_\p{Cc}]+/gu, " ")
    .slice(0, LEVEL_LIMITS.name);

const isNumberKey = (key: string): key is keyof typeof KEY_RANGES => key in KEY_RANGES;

function readKeys(lines: Line[], file: string) {
  const keys: Partial<Level> & { name: string } = { name: nameFromFile(file) };
  let version = VERSION;
  /** The line of each key. */
  const seen = new Map<string, number>();
  for (const line of lines) {
    const { word, key, value } = keyOf(line);
    const bare = value.replace(/\s*(#|\/\/).*/, "").replace(/^"|"?[\s,;]*$/g, "");
    let problem: string | undefined;
    if (!KEYS.includes(key))
      problem = `${quoted(word)} is neither a row of the map nor a key (a comment starts with #); ${suggestion(key, KEYS)}`;
    else if (seen.has(key)) problem = `"${key}" is given twice; keep one`;
    else if (key === "snake-level") {
      problem = versionProblem(bare, VERSION);
      version = Number(bare);
    } else if (key === "name") {
      // In "Level #1" the sign starts no remark.
      const name =
        /^"(.*)"[\s,;]*((#|\/\/).*)?$/.exec(value)?.[1] ?? value.replace(/[\s,;]+(#(?!\d)|\/\/).*/, "");
      keys.name = name.replace(/\p{Cc}/gu, " ").replace(/ +/g, " ");
      if (name.includes("\ufffd"))
        problem = "this name has letters in an older encoding; save the file as UTF-8";
      else if (!name || keys.name.length > LEVEL_LIMITS.name)
        problem = `a name has 1 to ${LEVEL_LIMITS.name} letters`;
    } else if (isNumberKey(key)) {
      const [least, most] = KEY_RANGES[key];
      keys[key] = Number(bare);
      if (!/^\d+$/.test(bare) || Number(bare) < least || Number(bare) > most)
        problem = `the ${key} must be a whole number from ${least} to ${most}, not ${quoted(bare)}`;
    } else {
      keys.heading = HEADINGS.indexOf(bare.toLowerCase());
      if (keys.heading < 0) problem = `${quoted(bare)} is not a heading; ${suggestion(bare, HEADINGS)}`;
    }
    if (problem) throw errorAt(file, line.number, problem);
    seen.set(key, line.number);
  }
  return { keys, version, seen };
}

/** Tiled calls an empty cell -1 and its first tile 0, so walls that are painted with that tile would be lost. */
function refuseTileZero(rows: Row[], file: string) {
  const rowWith = (value: number) =>
    rows.find(({ cells }) => cells.some((sign) => parseFloat(sign) === value));
  const row = rowWith(0);
  if (row && rowWith(-1) && !rowWith(Tile.Wall)) {
    throw errorAt(
      file,
      row.number,
      "this map has both -1 and 0, and no walls. Tiled writes its first tile as 0, which is an empty cell here; " +
        "paint walls with the second tile of the tileset, or change each 0 to 1",
    );
  }
}

/** The tiles, and the start as it is drawn: an arrow, or the cells that hold a 3. */
function readMap(rows: Row[], lastLine: number, file: string) {
  const tiles = new Uint8Array(CELLS);
  const snake: number[] = [];
  let arrow: { head: number; heading: Direction } | undefined;
  for (const [y, { number, cells }] of rows.entries()) {
    const fail = (cause: string) => errorAt(file, number, cause);
    if (y === Arena.Height) throw fail(`the map has ${rows.length} rows; it needs ${Arena.Height}`);
    if (cells.length !== Arena.Width)
      throw fail(`this row has ${cells.length} cells; it needs ${Arena.Width}`);
    for (const [x, sign] of cells.entries()) {
      const cell = y * Arena.Width + x;
      const [facing, tile] = [headingOf(sign), tileOf(sign)];
      if (facing < 0 && tile < 0)
        throw fail(
          `column ${x + 1}: ${quoted(sign)} is not a tile; use ${SIGNS} > v < ^ or 0 to ${LAST_TILE}`,
        );
      if (arrow ? facing >= 0 || tile === Tile.Snake : facing >= 0 && snake.length > 0)
        throw fail(`column ${x + 1}: a second start; keep one`);
      if (facing >= 0) arrow = { head: cell, heading: facing };
      else if (tile === Tile.Snake) snake.push(cell);
      else tiles[cell] = tile;
    }
  }
  if (rows.length < Arena.Height) {
    const advice = rows.some(({ cells }) => cells.some((sign) => !sign.trim()))
      ? ". Put a . or 0 in a row that is all blank"
      : "";
    throw errorAt(
      file,
      lastLine,
      `the map has ${rows.length} rows; it needs ${Arena.Height} of ${Arena.Width} cells${advice}`,
    );
  }
  return { tiles, snake, arrow };
}

/** Where the snake drawn with 3s has its head, and which way it goes. */
function findStart(snake: number[], tiles: Uint8Array, stated: Direction | undefined) {
  const first = snake[0];
  const last = snake[snake.length - 1];
  const isVertical =
    snake.length > 1 ? columnOf(first) === columnOf(last) : (stated ?? Direction.Right) % 2 === 1;
  if (snake.some((cell, index) => cell !== first + index * (isVertical ? Arena.Width : 1))) return undefined;
  const forward = isVertical ? Direction.Down : Direction.Right;
  const isBlocked = snake.length > 1 && tiles[neighbour(last, forward)] === Tile.Wall;
  const heading = stated ?? (isBlocked ? forward + 2 : forward);
  return heading % 2 === forward ? { head: heading === forward ? last : first, heading } : undefined;
}

function readLevel(lines: Line[], file: string): Level {
  const others = lines.filter((line) => !KEYS.includes(keyOf(line).key));
  const rows = mapRows(others, others.length < lines.length, file);
  const rowLines = new Set(rows.map(({ number }) => number));
  if (!rows.length && !lines.some((line) => keyOf(line).key === "snake-level"))
    throw new UserError(`${file}: this is text with no map in it, not a level; ${MAP_ADVICE}`);
  const { keys, version, seen } = readKeys(
    lines.filter(({ number, text }) => !rowLines.has(number) && !SKIPPED.test(text)),
    file,
  );
  const { tiles, snake, arrow } = readMap(rows, lines.at(-1)?.number ?? 1, file);
  refuseTileZero(rows, file);
  const { heading } = keys;
  const failAt = (cell: number, cause: string) => errorAt(file, rows[rowOf(cell)].number, cause);

  if (!arrow && !snake.length)
    throw failAt(0, "the map has no start; mark it with one of > v < ^, or with 3");
  if (arrow && heading !== undefined && heading !== arrow.heading)
    throw failAt(
      arrow.head,
      `the start does not point ${HEADINGS[heading]} as "heading" says; remove that line`,
    );
  const start = arrow ?? findStart(snake, tiles, heading);
  if (!start) throw failAt(snake[0], "the 3s must make one straight line, along the heading");

  const level = { goal: DEFAULT_GOAL, ...keys, tiles, ...start };
  if (isAdventure(level)) {
    const [versionLine = 1, goalLine] = [seen.get("snake-level"), seen.get("goal")];
    if (version < VERSION) {
      const news = tiles.some(isThing) ? "tiles" : "keys";
      throw errorAt(file, versionLine, `this level has ${news} of version 2; write "snake-level 2" here`);
    }
    if (goalLine)
      throw errorAt(
        file,
        goalLine,
        "an Adventure level is cleared by eating all of its food; remove the goal",
      );
  }
  const fault = faultOf(level);
  if (fault) throw failAt(fault.cell, `column ${columnOf(fault.cell) + 1}: ${fault.cause}`);
  return level;
}

/**
 * Reads a file of levels: each a drawn map or a grid of tile numbers, and each after the first begun by another
 * "snake-level" line. Faults name the file, the line and the cause.
 */
export function parseLevels(bytes: Uint8Array, file: string): Level[] {
  requireSize(file, "a level", bytes.length, LEVEL_LIMITS.fileBytes);
  return readAs("a level", bytes, file, (text) => {
    const lines = [...linesOf(text)].map(shortened);
    const starts = lines.flatMap((line, at) => (keyOf(line).key === "snake-level" ? [at] : [])).slice(1);
    if (starts.length >= LEVEL_LIMITS.levels)
      throw errorAt(
        file,
        starts[LEVEL_LIMITS.levels - 1] + 1,
        `a campaign holds at most ${LEVEL_LIMITS.levels} levels; take some out`,
      );
    return [0, ...starts].map((start, at) => readLevel(lines.slice(start, starts[at]), file));
  });
}

export function parseLevel(bytes: Uint8Array, file: string): Level {
  const [level, ...more] = parseLevels(bytes, file);
  if (more.length)
    throw new UserError(`${file}: this is a campaign of ${more.length + 1} levels, not one level`);
  return level;
}

export function formatLevel(level: Level): string {
  const { name, tiles, head, heading } = level;
  const signs = Array.from(tiles, (tile, cell) =>
    cell === head ? DRAWN_HEADS[heading] : TILE_KINDS.find((kind) => kind.tile === tile)?.sign,
  ).join("");
  const rows = Array.from({ length: Arena.Height }, (_, y) =>
    signs.slice(y * Arena.Width, (y + 1) * Arena.Width),
  );
  const [version, keys] = isAdventure(level) ? [VERSION, ADVENTURE_KEYS] : [1, ["goal"] as const];
  const numbers = keys.filter((key) => level[key] !== undefined).map((key) => `${key}: ${level[key]}`);
  return [`snake-level ${version}`, `name: "${name}"`, ...numbers, "", ...rows, ""].join("\n");
}

export const formatLevels = (levels: readonly Level[]) => levels.map(formatLevel).join("\n");
