import { type Colour, isColour, type Picture, toOneBit } from "../../../hal/virtual/picture";
import { mean, shrink } from "./shrink";

// A picture as rows of characters. A character is twice as tall as it is wide, so it holds 1 x 2 or 2 x 4 square dots.

export interface Room {
  columns: number;
  rows: number;
  /** As `getColorDepth` gives it: 1 for none. */
  colourBits: number;
}

export interface Drawn {
  columns: number;
  lines: string[];
}

/** Braille's bits for its 2 x 4 dots, row by row. */
const DOTS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

/** The solid shapes that 2 x 4 dots can make, by their braille bits. */
const BLOCKS = new Map([
  [0x00, " "],
  [0x03, "▘"],
  [0x18, "▝"],
  [0x44, "▖"],
  [0xa0, "▗"],
  [0x47, "▌"],
  [0xa3, "▚"],
  [0xc0, "▂"],
  [0xe4, "▄"],
  [0xf6, "▆"],
]);

const bitsOf = (dots: boolean[]) => DOTS.reduce((bits, dot, index) => (dots[index] ? bits | dot : bits), 0);
const braille = (bits: number) => (bits ? String.fromCharCode(0x2800 + bits) : " ");
const distance = (a: Colour, b: Colour) => (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2;
const lightness = ([red, green, blue]: Colour) => 3 * red + 6 * green + blue;

interface Character {
  glyph: string;
  ink: Colour;
  paper: Colour;
}

/** Parts eight dots into a lighter colour and a darker one, and draws them solid where a block has their shape. */
function inTwoColours(dots: Colour[]): Character {
  const sorted = dots.toSorted((a, b) => lightness(a) - lightness(b));
  const isInk = dots.map((dot) => distance(dot, sorted[7]) < distance(dot, sorted[0]));
  const bits = bitsOf(isInk);
  const paper = mean(dots.filter((_, index) => !isInk[index]));
  const ink = bits ? mean(dots.filter((_, index) => isInk[index])) : paper;
  const opposite = BLOCKS.get(bits ^ 0xff);
  if (opposite) return { glyph: opposite, ink: paper, paper: ink };
  return { glyph: BLOCKS.get(bits) ?? braille(bits), ink, paper };
}

/** The nearest of a 256-colour terminal's 6 x 6 x 6. Its levels are 0, 95, and then every 40. */
const cubeLevel = (part: number) => (part < 48 ? 0 : Math.max(1, Math.round((part - 55) / 40)));

function colourCode(colour: Colour, colourBits: number) {
  if (colourBits === 24) return `2;${colour.join(";")}`;
  const [red, green, blue] = colour.map(cubeLevel);
  return `5;${16 + 36 * red + 6 * green + blue}`;
}

function coloured(characters: Character[], colourBits: number) {
  let style = "";
  let line = "";
  for (const { glyph, ink, paper } of characters) {
    const wanted = `\x1b[38;${colourCode(ink, colourBits)};48;${colourCode(paper, colourBits)}m`;
    line += wanted === style ? glyph : wanted + glyph;
    style = wanted;
  }
  return `${line}\x1b[0m`;
}

/** A large room gets a half block for each pixel. A smaller one gets 2 x 4 dots a character, and as many as fit. */
export function drawPicture(picture: Picture, room: Room): Drawn {
  const isLarge = picture.width <= room.columns && picture.height <= room.rows * 2;
  const [across, down] = isLarge ? [1, 2] : [2, 4];
  const scale = Math.min(1, (room.columns * across) / picture.width, (room.rows * down) / picture.height);
  const columns = Math.round((picture.width * scale) / across);
  const rows = Math.ceil(Math.round(picture.height * scale) / down);
  const [width, height] = [columns * across, rows * down];

  /** What each character holds of a picture of `width` x `height`. */
  const cellsOf = <Dot>(dots: ArrayLike<Dot>) =>
    Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) =>
        Array.from(
          { length: across * down },
          (_, index) =>
            dots[(row * down + Math.floor(index / across)) * width + column * across + (index % across)],
        ),
      ),
    );

  if (isColour(picture) && room.colourBits > 1) {
    const character = (dots: Colour[]) =>
      isLarge ? { glyph: "▄", paper: dots[0], ink: dots[1] } : inTwoColours(dots);
    const cells = cellsOf(shrink(picture, width, height));
    return { columns, lines: cells.map((row) => coloured(row.map(character), room.colourBits)) };
  }

  const white = Uint16Array.from(toOneBit(picture).pixels, (pixel) => pixel * 0xffff);
  const set = shrink({ ...picture, pixels: white }, width, height).map(([level]) => level >= 128);
  const glyph = (dots: boolean[]) =>
    isLarge ? " ▀▄█"[Number(dots[0]) + 2 * Number(dots[1])] : braille(bitsOf(dots));
  return { columns, lines: cellsOf(set).map((row) => row.map(glyph).join("")) };
}
