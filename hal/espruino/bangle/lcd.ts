import { type Box, CLEAR, type ColourDisplay, type Shape } from "../../colour-display";
import { Colour } from "../../display";
import { createCanvas } from "../canvas";
import { createTileMap } from "./tile-map";

export const enum Lcd {
  Size = 176,
}

function drawShape(shape: Shape) {
  "warm";
  const { x, y } = shape;
  // A sprite has the options' `frame` and `scale`.
  if (shape.sheet) g.drawImage(shape.sheet as ImageObject, x, y, shape);
  else if (shape.font) {
    const { glyphs, firstCode, width, height, scale } = shape.font;
    g.setFontCustom(glyphs, firstCode, width, height | (scale << 8));
    g.setColor(shape.colour).drawString(shape.text, x, y);
  } else g.setColor(shape.colour).fillRect(x, y, x + shape.width - 1, y + shape.height - 1);
}

function paint({ x, y, width, height }: Box, ground: number, shapes: Shape[]) {
  "warm";
  if (width <= 0 || height <= 0) return;
  const right = x + width - 1;
  const bottom = y + height - 1;
  // Code that other apps run in the background draws on the same Graphics.
  g.reset().setClipRect(x, y, right, bottom).setColor(ground).fillRect(x, y, right, bottom);
  for (const shape of shapes) drawShape(shape);
  g.reset();
}

/**
 * A Bangle.js 2's LCD. The firmware keeps its picture, sends the rows that have changed whenever it falls idle, and
 * dithers any colour but the eight.
 */
export function createBangleLcd(): ColourDisplay {
  g.reset().setColor(Colour.Foreground).setBgColor(Colour.Background);
  return {
    width: Lcd.Size,
    height: Lcd.Size,
    depth: 3,
    canvas: createCanvas(g),
    paint,
    createSheet: (pixels, width, height, palette): ImageObject => ({
      width,
      height,
      bpp: 8,
      // A copy in RAM: the app's code lies in a flash chip of its own, which is slow to read.
      buffer: E.toArrayBuffer(E.toString(pixels, "")),
      palette,
      transparent: CLEAR,
    }),
    createTileMap: (grid) => createTileMap(grid, paint),
    show() {},
    // The light is the watch's to switch.
    setLight() {},
    isWired: false,
    onLost() {},
    poll: () => true,
  };
}
