import type { Wiring } from "../wiring";
import type { Panel, Rectangle } from "./screen";

// On purpose with none of the driver's names or tables: a wrong number there must not be right here.

/** A module as it is usually sold. */
interface Model {
  memory: [columns: number, rows: number];
  /** The memory of the other batch, whose glass is centred in it too. */
  otherMemory?: [columns: number, rows: number];
  /** Where the glass starts, if it is not centred. */
  corner?: [column: number, row: number];
  /** Held upright as a portrait, the glass has the memory's first column on the right; its first row at the bottom. */
  columnsReversed?: boolean;
  rowsReversed?: boolean;
  negative?: boolean;
  blueFirst?: boolean;
}

const ST7789: Model = { memory: [240, 320], corner: [0, 0], negative: true };
const ST7735 = { columnsReversed: true, rowsReversed: true };

const MODELS: Record<string, Model> = {
  "st7789 240x135": { ...ST7789, corner: [52, 40] },
  "st7789 240x240": ST7789,
  "st7789 320x240": ST7789,
  "st7735 160x128": { ...ST7735, memory: [128, 160], otherMemory: [132, 162] },
  "st7735 160x80": {
    ...ST7735,
    memory: [132, 162],
    otherMemory: [128, 160],
    negative: true,
    blueFirst: true,
  },
  "ili9341 320x240": { memory: [240, 320], columnsReversed: true, blueFirst: true },
};

/** The module that a wiring describes: the usual one, but for each setting that says otherwise. */
export type TftFitting = Pick<
  Wiring,
  "display" | "width" | "height" | "rotation" | "mirrored" | "invertColours" | "swapRedBlue" | "shifted"
>;

const afterReset = (columns: number, rows: number) => ({
  asleep: true,
  on: false,
  inverted: false,
  madctl: 0,
  /** 18 bits a pixel until it is told otherwise. */
  bytesAPixel: 3,
  window: { left: 0, right: columns - 1, top: 0, bottom: rows - 1 },
  x: 0,
  y: 0,
  command: 0,
  /** The data bytes so far: the command's parameters, or those of one pixel. */
  data: [] as number[],
});

/** An ST7789, ST7735 or ILI9341 behind its glass. Voltages, gamma and scrolling are taken, and not shown. */
export class TftChip implements Panel {
  readonly width: number;
  readonly height: number;
  /** From 0 to 1. */
  backlight = 1;
  onWindow?: (window: Rectangle) => void;
  /** Told of a reset by command. */
  onSoftReset?: () => void;
  private readonly model: Model;
  private readonly columns: number;
  private readonly rows: number;
  private readonly ram: Uint16Array;
  /** For each pixel that a viewer sees, its place in the memory. */
  private readonly places: Uint32Array;
  private state;

  constructor(private readonly fitting: TftFitting) {
    ({ width: this.width, height: this.height } = fitting);
    this.model = MODELS[`${fitting.display} ${this.width}x${this.height}`];
    [this.columns, this.rows] = (fitting.shifted && this.model.otherMemory) || this.model.memory;
    this.ram = new Uint16Array(this.columns * this.rows);
    this.places = Uint32Array.from({ length: this.width * this.height }, (_, at) =>
      this.placeOf(at % this.width, Math.floor(at / this.width)),
    );
    this.state = afterReset(this.columns, this.rows);
    this.reset();
  }

  /** The memory comes up as noise. */
  reset() {
    this.state = afterReset(this.columns, this.rows);
    for (let at = 0; at < this.ram.length; at++) this.ram[at] = Math.imul(at + 1, 0x9e3779b1) >>> 13;
  }

  /** `isData` is the level of DC. */
  receive(isData: boolean, bytes: Iterable<number>) {
    for (const byte of bytes) {
      if (isData) this.dataByte(byte);
      else this.commandByte(byte);
    }
  }

  brightness() {
    return this.state.on && !this.state.asleep ? this.backlight : 0;
  }

  pixels() {
    const { model, fitting, state, ram, places } = this;
    const pixels = new Uint16Array(places.length);
    if (!this.brightness()) return pixels;
    const isNegative = Boolean(model.negative) !== fitting.invertColours;
    const flip = isNegative === state.inverted ? 0 : 0xffff;
    const isBlueFirst = Boolean(model.blueFirst) !== fitting.swapRedBlue;
    const swaps = isBlueFirst !== Boolean(state.madctl & 0x08);
    for (let at = 0; at < places.length; at++) {
      const pixel = ram[places[at]] ^ flip;
      pixels[at] = swaps ? (pixel << 11) | (pixel & 0x07e0) | (pixel >> 11) : pixel;
    }
    return pixels;
  }

  private placeOf(seenX: number, y: number) {
    const { width, height, model, fitting } = this;
    const x = fitting.mirrored ? width - 1 - seenX : seenX;
    // The glass is `height` columns by `width` rows, and one that is not square is held on its side.
    const [across, down] = [
      [x, y],
      [height - 1 - y, x],
      [height - 1 - x, width - 1 - y],
      [y, width - 1 - x],
    ][fitting.rotation / 90 + Number(width > height)];
    const [firstColumn, firstRow] = model.corner ?? [(this.columns - height) / 2, (this.rows - width) / 2];
    const column = firstColumn + (model.columnsReversed ? height - 1 - across : across);
    const row = firstRow + (model.rowsReversed ? width - 1 - down : down);
    return row * this.columns + column;
  }

  private commandByte(byte: number) {
    const { state } = this;
    state.command = byte;
    state.data.length = 0;
    if (byte === 0x01) {
      this.state = afterReset(this.columns, this.rows);
      this.onSoftReset?.();
    } else if (byte === 0x10 || byte === 0x11) state.asleep = byte === 0x10;
    else if (byte === 0x20 || byte === 0x21) state.inverted = byte === 0x21;
    else if (byte === 0x28 || byte === 0x29) state.on = byte === 0x29;
    else if (byte === 0x2c) this.startWindow();
  }

  private startWindow() {
    const { left, right, top, bottom } = this.state.window;
    this.state.x = left;
    this.state.y = top;
    if (!this.onWindow) return;
    const corner = this.addressOf(this.places[0]);
    const window = {
      x: left - corner.x,
      y: top - corner.y,
      width: right - left + 1,
      height: bottom - top + 1,
    };
    const isTransposed = this.addressOf(this.places[1]).x === corner.x;
    const { x, y, width, height } = window;
    this.onWindow(isTransposed ? { x: y, y: x, width: height, height: width } : window);
  }

  private dataByte(byte: number) {
    const { state } = this;
    const { command, data, window } = state;
    data.push(byte);
    if (command === 0x2c || command === 0x3c) {
      if (data.length === state.bytesAPixel) this.storePixel();
    } else if (data.length === 1) {
      if (command === 0x36) state.madctl = byte;
      if (command === 0x3a) state.bytesAPixel = (byte & 7) === 5 ? 2 : 3;
    } else if (data.length === 4) {
      const range = [(data[0] << 8) | data[1], (data[2] << 8) | data[3]];
      if (command === 0x2a) [window.left, window.right] = range;
      if (command === 0x2b) [window.top, window.bottom] = range;
    }
  }

  private storePixel() {
    const { state, columns, rows } = this;
    const { data, madctl, window, x, y } = state;
    const column = madctl & 0x20 ? y : x;
    const row = madctl & 0x20 ? x : y;
    if (column < columns && row < rows) {
      const place =
        (madctl & 0x80 ? rows - 1 - row : row) * columns + (madctl & 0x40 ? columns - 1 - column : column);
      this.ram[place] =
        data.length === 2
          ? (data[0] << 8) | data[1]
          : ((data[0] >> 3) << 11) | ((data[1] >> 2) << 5) | (data[2] >> 3);
    }
    data.length = 0;
    state.x = x < window.right ? x + 1 : window.left;
    if (x >= window.right) state.y = y < window.bottom ? y + 1 : window.top;
  }

  /** The x and y by which a program reaches a place in the memory. */
  private addressOf(place: number) {
    const { columns, rows } = this;
    const { madctl } = this.state;
    const column = madctl & 0x40 ? columns - 1 - (place % columns) : place % columns;
    const row = madctl & 0x80 ? rows - 1 - Math.floor(place / columns) : Math.floor(place / columns);
    return madctl & 0x20 ? { x: row, y: column } : { x: column, y: row };
  }
}
