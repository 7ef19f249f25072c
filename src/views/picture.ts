import { Direction } from "../engine/link";

/** Rows of pixels. */
export type Picture = boolean[][];

export const times = <T>(count: number, make: (index: number) => T) =>
  new Array(count).fill(0).map((_, index) => make(index));

/** Reads pictures drawn side by side in `#` and `.`, with spaces between them. */
export function drawn(text: string): Picture[] {
  const rows = text
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/ +/));
  return rows[0].map((_, index) => rows.map((row) => [...row[index]].map((pixel) => pixel === "#")));
}

/** The pixels row by row, eight to a character, the first in the high bit. */
export function packBits(picture: Picture): string {
  const bytes: number[] = [];
  ([] as boolean[]).concat(...picture).forEach((lit, at) => {
    bytes[at >> 3] |= +lit << (7 - (at & 7));
  });
  return String.fromCharCode(...bytes);
}

/** As the display contract takes it. */
export const imageOf = (picture: Picture) =>
  String.fromCharCode(picture[0].length, picture.length, 1) + packBits(picture);

/** Pictures of one size, as the frames of one image. */
export const sheetOf = (pictures: Picture[]) =>
  imageOf(pictures[0]) + pictures.slice(1).map(packBits).join("");

/** Columns for rows, which is how a font holds its glyphs. */
export const transposed = (picture: Picture): Picture =>
  picture[0].map((_, x) => picture.map((row) => row[x]));

/** A picture as one glyph of a font of that size, with blank columns and rows where it is smaller. */
export const glyphOf = (picture: Picture, width: number, height: number) =>
  packBits(times(width, (x) => times(height, (y) => !!picture[y]?.[x])));

/** Of something that is drawn facing right and then left. Down and up are those with rows for columns. */
export function facing([right, left]: Picture[], direction: Direction) {
  const picture = direction < Direction.Left ? right : left;
  return direction & 1 ? transposed(picture) : picture;
}
