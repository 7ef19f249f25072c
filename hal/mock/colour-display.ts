import {
  type Box,
  CLEAR,
  type ColourDisplay,
  type Grid,
  type Shape,
  type Sheet,
  type TileMap,
} from "../colour-display";
import { Light } from "../display";
import { MockCanvas } from "./canvas";

interface MockSheet extends Sheet {
  pixels: string;
  palette: Uint16Array;
}

/** Undefined where it is clear. */
function spritePixel(sheet: Sheet, frame: number, x: number, y: number) {
  const { width, height, pixels, palette } = sheet as MockSheet;
  const place = pixels.charCodeAt((frame * height + y) * width + x);
  if (Number.isNaN(place)) throw new Error(`the sheet has no frame ${frame}`);
  return place === CLEAR ? undefined : palette[place];
}

/** Counted from the shape's top left. Undefined where it is clear. */
function shapePixel(shape: Shape, x: number, y: number) {
  if (!shape.font && !shape.sheet) return shape.colour;
  const { scale } = shape.font ?? shape;
  const column = Math.floor(x / scale);
  const row = Math.floor(y / scale);
  if (shape.sheet) return spritePixel(shape.sheet, shape.frame, column, row);
  const { glyphs, firstCode, width, height } = shape.font;
  const letter = shape.text.charCodeAt(Math.floor(column / width)) - firstCode;
  const bit = (letter * width + (column % width)) * height + row;
  if (!(bit >> 3 < glyphs.length)) throw new Error(`the font lacks a letter of "${shape.text}"`);
  const isSet = (glyphs.charCodeAt(bit >> 3) >> (7 - (bit & 7))) & 1;
  return isSet ? shape.colour : undefined;
}

/** A colour display of any size. It refuses all that a real one would draw wrongly in silence. */
export class MockColourDisplay implements ColourDisplay {
  readonly depth = 16;
  readonly isWired = false;
  /** What is visible, in RGB565. It starts as noise. */
  readonly pixels: Uint16Array;
  readonly canvas: MockCanvas;
  level = Light.Off;
  /** The boxes drawn, for a test to read and empty. */
  readonly shown: [x: number, y: number, width: number, height: number][] = [];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.pixels = new Uint16Array(width * height).map((_, at) => Math.imul(at + 1, 0x9e3779b1) >>> 13);
    this.canvas = new MockCanvas(width, height, this.pixels);
  }

  paint(box: Box, ground: number, shapes: Shape[]) {
    if (!box.width || !box.height) return;
    if (
      ![ground, ...shapes.flatMap(({ x, y, width, height }) => [x, y, width, height])].every(Number.isInteger)
    )
      throw new Error(
        `no whole number in ${JSON.stringify([box, ground, shapes.map(({ x, y }) => [x, y])])}`,
      );
    const colours = new Uint16Array(Math.max(box.width * box.height, 0)).fill(ground);
    for (const shape of shapes) {
      const [left, top] = [shape.x - box.x, shape.y - box.y];
      for (let y = Math.max(top, 0); y < Math.min(top + shape.height, box.height); y++) {
        for (let x = Math.max(left, 0); x < Math.min(left + shape.width, box.width); x++)
          colours[y * box.width + x] = shapePixel(shape, x - left, y - top) ?? colours[y * box.width + x];
      }
    }
    this.draw(box, (x, y) => colours[(y - box.y) * box.width + x - box.x]);
  }

  createSheet(pixels: string, width: number, height: number, palette: Uint16Array): MockSheet {
    if (palette.length !== 256) throw new Error(`a palette of ${palette.length} colours`);
    if (pixels.length % (width * height))
      throw new Error(`frames of ${width} x ${height} do not fill the sheet`);
    return { width, height, pixels, palette };
  }

  createTileMap({ left, top, columns, rows, size, sheet, grounds, margin }: Grid): TileMap {
    const show = (box: Box, frameAt: (column: number, row: number) => number) =>
      this.draw({ ...box, x: left + box.x, y: top + box.y }, (x, y) => {
        const column = Math.floor((x - left) / size);
        const row = Math.floor((y - top) / size);
        if (column < 0 || column >= columns || row < 0 || row >= rows)
          throw new Error(`there is no cell (${column}, ${row})`);
        return (
          spritePixel(sheet, frameAt(column, row), (x - left) % size, (y - top) % size) ??
          grounds[(column ^ row) & 1]
        );
      });
    /** These cells, less so many pixels at the left and right, and at the top and bottom. */
    const inset = ({ x, y, width, height }: Box, across: number, down: number) => ({
      x: x * size + across,
      y: y * size + down,
      width: width * size - 2 * across,
      height: height * size - 2 * down,
    });
    const cell = (x: number, y: number) => ({ x, y, width: 1, height: 1 });

    return {
      show: (frame, column, row) => show(inset(cell(column, row), 0, 0), () => frame),
      showAlong: (frame, column, row, isDown) =>
        show(inset(cell(column, row), isDown ? margin : 0, isDown ? 0 : margin), () => frame),
      moves: [
        [1, 0],
        [0, 1],
        [-1, 0],
        [0, -1],
      ].map(([right, down]) => (behind, front, column, row) => {
        const first = cell(column - Math.max(right, 0), row - Math.max(down, 0));
        const both = { ...first, width: right ? 2 : 1, height: down ? 2 : 1 };
        show(inset(both, margin, margin), (x, y) => (x === column && y === row ? front : behind));
      }),
      showRows: (frames, firstRow, endRow) =>
        show(
          { x: 0, y: firstRow * size, width: columns * size, height: (endRow - firstRow) * size },
          (column, row) => frames[row * columns + column],
        ),
    };
  }

  show() {}

  setLight(level: Light) {
    this.level = level;
  }

  onLost() {}

  poll() {
    return true;
  }

  private draw({ x, y, width, height }: Box, colourAt: (x: number, y: number) => number) {
    const isOnDisplay = x >= 0 && y >= 0 && x + width <= this.width && y + height <= this.height;
    if (!isOnDisplay || width < 0 || height < 0 || ![x, y, width, height].every(Number.isInteger))
      throw new Error(`a box of ${width} x ${height} at (${x}, ${y}) cannot be shown`);
    for (let row = y; row < y + height; row++)
      for (let column = x; column < x + width; column++)
        this.pixels[row * this.width + column] = colourAt(column, row);
    this.shown.push([x, y, width, height]);
  }
}
