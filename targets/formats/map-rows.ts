import { Arena } from "./level";
import { Tile } from "../../src/engine/tiles";
import type { Line } from "./text";
import { isThing, LAST_TILE, TILE_KINDS } from "./tiles";
import { errorAt } from "./user-error";

// Finds the map among the lines of a level file. "#" is a wall and also starts a comment, and a space or nothing
// may be an empty cell, so some lines can be told only by what the rest of the map needs.

export const DRAWN_HEADS = ">v<^";
export const MAP_ADVICE = `a level is ${Arena.Width} x ${Arena.Height}, drawn with . # * and one of > v < ^`;

/** A tile as drawn or as a number, which an export may spell "1.0", "1.000e+00", or -1 for none. -1 if it is no tile. */
export function tileOf(sign: string) {
  if (/^( ?|-1(\.0*)?)$/.test(sign)) return Tile.Empty;
  if (!/^(0|[1-9]\d?)(\.\d*)?(e[+-]?\d+)?$/i.test(sign))
    return TILE_KINDS.find((kind) => kind.sign === sign.toUpperCase())?.tile ?? -1;
  return Number.isInteger(Number(sign)) && Number(sign) <= LAST_TILE ? Number(sign) : -1;
}

export const headingOf = (sign: string) => [...DRAWN_HEADS].indexOf(sign.toLowerCase());

const isCell = (sign: string) => tileOf(sign) >= 0 || headingOf(sign) >= 0;
/** Adventure's signs are letters and digits, of which a comment is full. These are the signs that tell of a map. */
const isPlainCell = (sign: string) => isCell(sign) && !isThing(tileOf(sign));
const isBlank = (sign: string) => !sign.trim();
const isRow = (cells: string[]) => cells.length === Arena.Width && cells.every(isCell);

export interface Row {
  number: number;
  cells: string[];
}

/** From the surest to the least. */
const enum Likeness {
  Sure,
  /** Walls and spaces, as a comment could be. */
  Spaced,
  /** Only separators or spaces, as padding is. */
  Blank,
  /** No row as it stands, and it starts with "#". */
  Doubtful,
}

/** A spreadsheet may quote its cells, and leave a separator at the end. */
const bare = (text: string) =>
  text
    .replace(/"/g, "")
    .replace(/[\s,;]+$/, "")
    .trim();
const split = (text: string, separator: RegExp) => text.split(separator).map((cell) => cell.trim());

/** A line's cells as a reader would count them. */
function cellsOf(text: string) {
  const line = bare(text);
  if (/[,;\t]/.test(line)) return split(line, /[,;]/.test(line) ? /[,;]/ : /\t/);
  return /^\S+( \S+){3,}$/.test(line) ? line.split(" ") : [...line];
}

/** The whole row that a line is, cut one way or another. */
function wholeRow(text: string, endsWithSeparator: boolean) {
  const line = bare(text);
  const cuts = [
    split(line, /[,;]/),
    line.split(/\s+/),
    [...line.replace(/\s/g, "")],
    split(line, /\t/),
    [...line],
  ];
  // Blanks at its ends are cells too, in a row that has no other way to say "empty".
  if (!/[.0]/.test(text))
    for (const cells of [split(text.replace(/"/g, ""), /[,;\t]/), [...text]])
      if (cells.slice(Arena.Width).every(isBlank)) cuts.push(cells.slice(0, Arena.Width));
  // So is a blank last column, unless the file ends its rows with a separator.
  if (!endsWithSeparator) cuts.push(split(text.replace(/"/g, ""), /[,;\t]/));
  return cuts.find(isRow);
}

/** The same, before a remark: "#" or "//", and then something that no map holds. */
function rowBeforeRemark(text: string) {
  for (const { index } of text.matchAll(/\/\/|#(?=[^#]*[^-#.*<>^v\d\s,;"])|(?<=\s)#(?=\s*\d)/gi)) {
    const cells = index >= Arena.Width && wholeRow(text.slice(0, index), true);
    if (cells) return cells;
  }
  return undefined;
}

const hasWords = (text: string) => /(\p{L})(?!\1)(\p{L})(?!\1|\2)\p{L}/u.test(text);

function judge(
  { number, text }: Line,
  endsWithSeparator: boolean,
): (Row & { likeness: Likeness }) | undefined {
  const whole = wholeRow(text, endsWithSeparator) ?? rowBeforeRemark(text);
  if (whole) {
    const isSpaced = whole.includes(" ") && whole.every((sign) => sign === " " || sign === "#");
    return {
      number,
      cells: whole,
      likeness: whole.every(isBlank) ? Likeness.Blank : isSpaced ? Likeness.Spaced : Likeness.Sure,
    };
  }
  const line = text.replace(/\s+(\/\/|# +[a-z]{2}).*$/i, "").trim();
  const cells = cellsOf(line);
  const signs = cells.filter((sign) => !isBlank(sign));
  const tiles = signs.filter(isPlainCell).length;
  const isMostlyTiles =
    tiles > Arena.Width / 2 && (tiles >= signs.length - 3 || cells.length === Arena.Width);
  const isAllTiles = tiles > 2 && tiles === signs.length && /[^#\s]/.test(line);
  if (isMostlyTiles || isAllTiles) return { number, cells, likeness: Likeness.Sure };
  if (hasWords(line) || signs.length < 2 || cells.length < 5 || /^(\/\/|```)/.test(line)) return undefined;
  return { number, cells, likeness: line.startsWith("#") ? Likeness.Doubtful : Likeness.Sure };
}

/** A map that has little to do with ours is told as a whole, and not by its first odd line. */
function refuseOtherMap(rows: Row[], file: string) {
  if (rows.length < 3 || rows.filter(({ cells }) => cells.length === Arena.Width).length > rows.length / 4)
    return;
  const width = Math.max(...rows.map(({ cells }) => cells.length).filter((length) => length !== Arena.Width));
  const foreign = [...new Set(rows.flatMap(({ cells }) => cells.filter((sign) => !isCell(sign))))];
  const signs = foreign.length
    ? `, perhaps another game's: it has ${foreign.slice(0, 4).join(" ").slice(0, 30)}`
    : "";
  throw errorAt(
    file,
    rows[0].number,
    `this is a map of ${width} x ${rows.length} cells${signs}; ${MAP_ADVICE}`,
  );
}

/** The lines that make the map, sound or not. `lines` are all but those with a key. */
export function mapRows(lines: Line[], hasKeys: boolean, file: string): Row[] {
  const endsWithSeparator = lines.some(({ text }) => /[,;]\s*$/.test(text) && isRow(cellsOf(text)));
  const all = lines.flatMap((line) => judge(line, endsWithSeparator) ?? []);
  const upTo = (least: Likeness) => all.filter(({ likeness }) => likeness <= least);
  const within = (rows: Row[], least: Likeness) =>
    upTo(least).filter(({ number }) => number >= rows[0]?.number && number <= rows[rows.length - 1].number);
  const drawn = upTo(Likeness.Spaced);
  const choices = [within(upTo(Likeness.Sure), Likeness.Spaced), drawn];
  if (drawn.some(({ cells }) => cells.some(isBlank))) {
    choices.push(within(drawn, Likeness.Blank));
    // Under keys, a blank row may just be the gap before the map.
    if (!hasKeys) choices.push(upTo(Likeness.Blank));
  }
  const map = choices.find((rows) => rows.length >= Arena.Height);
  const everything = all.filter(({ likeness }) => likeness !== Likeness.Blank);
  if (!map?.every(({ cells }) => cells.length === Arena.Width)) refuseOtherMap(everything, file);
  return map ?? everything;
}
