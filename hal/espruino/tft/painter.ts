import type { Box, Font, Rectangle, Shape } from "../../colour-display";
import type { TftController } from "./controller";

/** The rows of the panel that the painter has memory for: a line of large letters. */
const BAND_ROWS = 12;

/** Up to 2v29 an ESP32 sends no more bytes in one piece. */
const PIECE_BYTES = 4092;

/** Sends boxes of pixels to a panel of so many columns, each pixel once and in its final colour. */
export function createPainter(controller: TftController, columns: number) {
  const bandPixels = columns * BAND_ROWS;
  const band = { buffer: new ArrayBuffer(2 * bandPixels) };
  const pieces: Uint8Array[] = [];
  for (let end = PIECE_BYTES; end <= 2 * bandPixels; end += PIECE_BYTES)
    pieces.push(new Uint8Array(band.buffer, end - PIECE_BYTES, PIECE_BYTES));
  /** One row in the colour of the ground, which is sent over and over. */
  const blank = Graphics.createArrayBuffer(columns, 1, 16);
  const blankBytes = blank.buffer;
  let blankColour = 0;
  /** The band in the shape that it last had, since the rows of a list have the same; and its bytes and font. */
  let graphics: Graphics;
  let bandWidth = 0;
  let bandHeight = 0;
  let bytes: Uint8Array[];
  let font: Font | undefined;

  const reshape = (width: number, height: number) => {
    "warm";
    const rest = (2 * width * height) % PIECE_BYTES;
    const whole = 2 * width * height - rest;
    graphics = Graphics.createArrayBuffer(width, height, 16, band);
    bandWidth = width;
    bandHeight = height;
    font = undefined;
    bytes = whole ? pieces.slice(0, whole / PIECE_BYTES) : [];
    if (rest) bytes.push(new Uint8Array(band.buffer, whole, rest));
  };

  const useFont = (wanted: Font) => {
    "warm";
    font = wanted;
    graphics.setFontCustom(font.glyphs, font.firstCode, font.width, font.height | (font.scale << 8));
  };

  const drawRectangle = (shape: Rectangle, x: number, y: number) => {
    "warm";
    graphics.setColor(shape.colour).fillRect(x, y, x + shape.width - 1, y + shape.height - 1);
  };

  /** Puts so many rows together in the band, and sends them. */
  const sendBand = (x: number, y: number, width: number, height: number, shapes: Shape[]) => {
    "warm";
    if (width !== bandWidth || height !== bandHeight) reshape(width, height);
    graphics.setBgColor(blankColour).clear();
    for (const shape of shapes) {
      // A sprite has the options' `frame` and `scale`.
      if (shape.sheet) graphics.drawImage(shape.sheet as ImageObject, shape.x - x, shape.y - y, shape);
      else if (shape.font) {
        if (shape.font !== font) useFont(shape.font);
        graphics.setColor(shape.colour).drawString(shape.text, shape.x - x, shape.y - y);
      } else drawRectangle(shape, shape.x - x, shape.y - y);
    }
    controller.write(bytes);
  };

  /** Putting pixels together takes longer than sending them, so only the rows that have shapes are. */
  const paint = (box: Box, ground: number, shapes: Shape[]) => {
    "warm";
    const { x, y, width, height } = box;
    if (width <= 0 || height <= 0) return;
    const bottom = y + height;
    let row = bottom;
    let end = y;
    for (const shape of shapes) {
      if (shape.y < row) row = shape.y;
      if (shape.y + shape.height > end) end = shape.y + shape.height;
    }
    if (row < y) row = y;
    if (end > bottom) end = bottom;
    if (ground !== blankColour) blank.setBgColor(ground).clear();
    blankColour = ground;

    const blankRows = { data: new Uint8Array(blankBytes, 0, 2 * width), count: row - y };
    controller.window(x, y, width, height);
    controller.write(blankRows);
    while (row < end) {
      const rows = (end - row) * width > bandPixels ? (bandPixels / width) | 0 : end - row;
      sendBand(x, row, width, rows, shapes);
      row += rows;
    }
    blankRows.count = bottom - row;
    controller.write(blankRows);
  };

  return {
    paint,
    /** Memory that others may use between two calls of `paint`. */
    band: band.buffer,
    bandPixels,
  };
}

export type Painter = ReturnType<typeof createPainter>;
