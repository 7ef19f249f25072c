import { Mono } from "../../mono-display";
import { createBackBuffer } from "../back-buffer";
import { createCanvas, createDrawDoubled, createDrawFrame, createDrawTextBefore } from "../canvas";
import type { Controller } from "./controller";

const WORDS_A_PAGE = Mono.Width / 4;

/** The picture in the board's memory, laid out as the controller's own: page by page, a byte a column. */
export function createFrameBuffer(controller: Controller) {
  "unchecked";
  const graphics = Graphics.createArrayBuffer(Mono.Width, Mono.Height, 1, {
    vertical_byte: true,
    msb: false,
  });
  const canvas = createCanvas(graphics);
  // The bus takes whole arrays only, and these exist from boot: one for each page, and one for each width
  // of a patch, whose columns are copied there four to a word.
  const pages = new Array(Mono.Height / 8)
    .fill(0)
    .map((_, page) => new Uint8Array(graphics.buffer, page * Mono.Width, Mono.Width));
  const words = new Int32Array(graphics.buffer);
  const outgoing = new Int32Array(2);
  const fourColumns = new Uint8Array(outgoing.buffer, 0, 4);
  const eightColumns = new Uint8Array(outgoing.buffer);

  const sendColumns = (page: number, x: number, width: number) => {
    "inline";
    const word = (page * WORDS_A_PAGE) | (x >> 2);
    outgoing[0] = words[word];
    if (width > 4) outgoing[1] = words[word + 1];
    controller.write(page, x, width > 4 ? eightColumns : fourColumns);
  };

  /** Of a patch that lies in two pages. As a call, it is little text for every other patch to skip. */
  const sendLowerHalf = (y: number, x: number, width: number) => {
    "warm";
    sendColumns((y >> 3) + 1, x, width);
  };

  return {
    canvas,
    drawDoubled: createDrawDoubled(canvas),
    drawFrame: createDrawFrame(graphics),
    drawTextBefore: createDrawTextBefore(graphics),
    createBackBuffer: () => createBackBuffer(graphics, false),
    /** Sends the whole of each page that these rows touch. */
    sendRows(y: number, height: number) {
      "inline";
      for (let page = y >> 3; page * 8 < y + height; page++) controller.write(page, 0, pages[page]);
    },
    sendPatch(x: number, y: number, width: number, height: number) {
      "inline";
      sendColumns(y >> 3, x, width);
      if (height > 4 && y & 4) sendLowerHalf(y, x, width);
    },
  };
}
