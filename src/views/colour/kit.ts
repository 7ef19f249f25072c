import type { Bulk } from "../../../hal/bulk";
import { type Box, type ColourDisplay, rgb565, type Shape, type Sheet } from "../../../hal/colour-display";
import { Font } from "../mono/font";
import type { Layout } from "./layout";
import type { Theme } from "./theme";
import { ICON_FRAMES } from "./type.baked";

/** Where in its box a line of words lies, as the halves of the spare room that are left of it. */
export const enum Align {
  Left,
  Centre,
  Right,
}

/** Any sign that has an icon. */
const ICON = /[$\\-c]/;

export const rectangle = (x: number, y: number, width: number, height: number, colour: number): Shape => {
  "warm";
  return { x, y, width, height, colour };
};

export const sprite = (sheet: Sheet, frame: number, x: number, y: number, scale: number): Shape => {
  "inline";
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
  const glyphs = type.glyphs();
  const fontAt = (scale: number) => ({
    glyphs,
    firstCode: Font.FirstCode,
    width: type.width,
    height: type.height,
    scale,
  });
  const plain = fontAt(1);
  const large = fontAt(2);
  const iconFrames = bulk.bytesOf(ICON_FRAMES);
  const icons = createSheet(type.icons(), type.width, type.height);

  const addIcons = (shapes: Shape[], text: string, x: number, y: number, scale: number) => {
    "warm";
    for (let at = 0; at < text.length; at++) {
      const frame = iconFrames[text.charCodeAt(at)];
      if (frame) shapes.push(sprite(icons, frame - 1, x + at * type.width * scale, y, scale));
    }
  };

  /** One line, half way down a box, at a scale of 1 or 2. */
  const words = (text: string, within: Box, align: Align, colour: number, scale: number) => {
    "warm";
    if (!text) return [];
    const width = text.length * type.width * scale;
    const height = type.height * scale;
    const x = within.x + (((within.width - width) * align) >> 1);
    const y = within.y + ((within.height + 1 - height) >> 1);
    const shapes: Shape[] = [{ x, y, width, height, colour, font: scale > 1 ? large : plain, text }];
    if (ICON.test(text)) addIcons(shapes, text, x, y, scale);
    return shapes;
  };

  return {
    /** What lies on the field. `Frame` names its sprites. */
    cellSheet: createSheet(cells.sheet(), cells.size, cells.size),
    createSheet,
    words,
    /** Quicker than `words`, for text that has no icon in it. */
    plainWords(text: string, x: number, y: number, colour: number): Shape {
      "inline";
      return { x, y, width: text.length * type.width, height: type.height, colour, font: plain, text };
    },
    icon: (sign: string, x: number, y: number) => sprite(icons, iconFrames[sign.charCodeAt(0)] - 1, x, y, 1),
    /** Fills a box, with one line in its middle. */
    paintLine(text: string, within: Box, ground: number, colour: number, scale: number) {
      "warm";
      display.paint(within, ground, words(text, within, Align.Centre, colour, scale));
    },
  };
}

export type Kit = ReturnType<typeof createKit>;
