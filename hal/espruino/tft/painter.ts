import type { Box, Shape } from "../../colour-display";
import type { TftController } from "./controller";

/** A box is put together in slices of at most so many pixels, which are as many as an ESP32 sends in one piece. */
export const SLICE_PIXELS = 2046;

/** A fill sends a strip of so many pixels over and over. */
const STRIP_PIXELS = 128;

/** A blank side of a box that has fewer pixels is quicker drawn with the shapes than filled on its own. */
const WORTH_A_FILL = 1200;

function drawShape(graphics: Graphics, shape: Shape, x: number, y: number) {
  "inline";
  if (shape.font) {
    const { font } = shape;
    graphics.setFontCustom(font.glyphs, font.firstCode, font.width, font.height | (shape.scale << 8));
    graphics.setColor(shape.colour).drawString(shape.text, x, y);
  } else if (shape.sheet) {
    // The shape has the options' `frame` and `scale`.
    graphics.drawImage(shape.sheet as ImageObject, x, y, shape);
  } else graphics.setColor(shape.colour).fillRect(x, y, x + shape.width - 1, y + shape.height - 1);
}

/** Sends boxes of pixels to a panel, each pixel in its final colour, with 4 KB of memory. */
export function createPainter(controller: TftController) {
  const scratch = { buffer: new ArrayBuffer(2 * SLICE_PIXELS) };
  const strip = Graphics.createArrayBuffer(STRIP_PIXELS, 1, 16);
  const run = { data: strip.buffer, count: 0 };
  let stripColour = 0;

  /** What is left over of the last strip lands in the same window again. */
  const fill = (x: number, y: number, width: number, height: number, colour: number) => {
    "warm";
    if (colour !== stripColour) strip.setBgColor(colour).clear();
    stripColour = colour;
    run.count = Math.ceil((width * height) / STRIP_PIXELS);
    controller.window(x, y, width, height);
    controller.write(run);
  };

  /** The slices stand side by side and have one size, so the last may overlap the one before. */
  const compose = (
    left: number,
    top: number,
    right: number,
    bottom: number,
    ground: number,
    shapes: Shape[],
  ) => {
    "warm";
    const height = bottom - top;
    const slices = Math.ceil((right - left) / Math.floor(SLICE_PIXELS / height));
    const width = Math.ceil((right - left) / slices);
    const graphics = Graphics.createArrayBuffer(width, height, 16, scratch).setBgColor(ground);
    const bytes = new Uint8Array(scratch.buffer, 0, 2 * width * height);
    for (let x = left; x < right; x += width) {
      if (x + width > right) x = right - width;
      graphics.clear();
      for (const shape of shapes)
        if (shape.x < x + width && shape.x + shape.width > x)
          drawShape(graphics, shape, shape.x - x, shape.y - top);
      controller.window(x, top, width, height);
      controller.write(bytes);
    }
  };

  /** Putting pixels together takes three times as long as a fill, so only the part with the shapes is. */
  const paint = (box: Box, ground: number, shapes: Shape[]) => {
    "warm";
    let left = box.x;
    let top = box.y;
    let right = left + box.width;
    let bottom = top + box.height;
    if (right <= left || bottom <= top) return;
    let x1 = right;
    let y1 = bottom;
    let x2 = left;
    let y2 = top;
    for (const { x, y, width, height } of shapes) {
      if (x < x1) x1 = x;
      if (y < y1) y1 = y;
      if (x + width > x2) x2 = x + width;
      if (y + height > y2) y2 = y + height;
    }
    if (x2 <= x1 || y2 <= y1) return fill(left, top, box.width, box.height, ground);
    if ((y1 - top) * box.width > WORTH_A_FILL) {
      fill(left, top, box.width, y1 - top, ground);
      top = y1;
    }
    if ((bottom - y2) * box.width > WORTH_A_FILL) {
      fill(left, y2, box.width, bottom - y2, ground);
      bottom = y2;
    }
    if ((x1 - left) * (bottom - top) > WORTH_A_FILL) {
      fill(left, top, x1 - left, bottom - top, ground);
      left = x1;
    }
    if ((right - x2) * (bottom - top) > WORTH_A_FILL) {
      fill(x2, top, right - x2, bottom - top, ground);
      right = x2;
    }
    compose(left, top, right, bottom, ground, shapes);
  };

  return { fill, paint };
}

export type Painter = ReturnType<typeof createPainter>;
