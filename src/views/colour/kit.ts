import type { Bulk } from "../../../hal/bulk";
import { type Box, type ColourDisplay, rgb565, type Shape, type Sheet } from "../../../hal/colour-display";
import { Font } from "../mono/font";
import type { Layout } from "./layout";
import type { Theme } from "./theme";
import { ICON_SIGNS } from "./type.baked";

/** Where in its box a line of words lies, as the part of the spare room that is left of it. */
export const enum Align {
  Left = 0,
  Centre = 0.5,
  Right = 1,
}

/** Any of `ICON_SIGNS`. */
const ICON = /[$\\-c]/;

export const rectangle = (x: number, y: number, width: number, height: number, colour: number): Shape => {
  "warm";
  return { x, y, width, height, colour };
};

/** A rectangle whose corners are cut. */
export const button = ({ x, y, width, height }: Box, corner: number, colour: number) => [
  rectangle(x + corner, y, width - 2 * corner, height, colour),
  rectangle(x, y + corner, corner, height - 2 * corner, colour),
  rectangle(x + width - corner, y + corner, corner, height - 2 * corner, colour),
];

export const sprite = (sheet: Sheet, frame: number, x: number, y: number, scale: number): Shape => {
  "warm";
  return { x, y, width: sheet.width * scale, height: sheet.height * scale, sheet, frame, scale };
};

/** The shapes that need the art and the font: sprites in the theme's colours, and words. */
export function createKit(display: ColourDisplay, bulk: Bulk, { cells, type }: Layout, theme: Theme) {
  const palette = new Uint16Array(256);
  const createSheet = (pixels: string, width: number, height: number) =>
    display.createSheet(pixels, width, height, palette);
  const setPaints = (paints: Record<string, number>) => {
    for (const letter in paints) palette[letter.charCodeAt(0)] = rgb565(paints[letter]);
  };
  setPaints(theme.paints());
  const font = {
    glyphs: bulk.textOf(bulk.bytesOf(type.glyphs())),
    firstCode: Font.FirstCode,
    width: type.width,
    height: type.height,
  };
  const icons = createSheet(type.icons(), type.width, type.height);

  /** One line, with its top left there. */
  const wordsAt = (text: string, x: number, y: number, colour: number, scale: number) => {
    "warm";
    const advance = type.width * scale;
    const shapes: Shape[] = [];
    if (text)
      shapes.push({
        x,
        y,
        width: text.length * advance,
        height: type.height * scale,
        colour,
        font,
        text,
        scale,
      });
    if (ICON.test(text)) {
      for (const sign of text) {
        const frame = ICON_SIGNS.indexOf(sign);
        if (frame >= 0) shapes.push(sprite(icons, frame, x, y, scale));
        x += advance;
      }
    }
    return shapes;
  };

  /** One line, half way down a box. */
  const words = (text: string, within: Box, align: Align, colour: number, scale: number) => {
    "warm";
    const x = within.x + Math.floor((within.width - text.length * type.width * scale) * align);
    return wordsAt(text, x, within.y + ((within.height + 1 - type.height * scale) >> 1), colour, scale);
  };

  return {
    /** What lies on the field. `Frame` names its sprites. */
    cellSheet: createSheet(cells.sheet(), cells.size, cells.size),
    createSheet,
    wordsAt,
    words,
    /** Fills a box, with one line in its middle. */
    paintLine(text: string, within: Box, ground: number, colour: number, scale: number) {
      "warm";
      display.paint(within, ground, words(text, within, Align.Centre, colour, scale));
    },
  };
}

export type Kit = ReturnType<typeof createKit>;
