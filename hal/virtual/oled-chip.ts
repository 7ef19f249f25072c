import { Mono } from "../mono-display";
import { blankPixels, type Panel, type Region } from "./screen";

// Written from the datasheets, and on purpose with none of the driver's names for the commands: a wrong
// number there must not be right here.

interface Model {
  columns: number;
  /** The column of RAM at the left of the glass. */
  firstColumn: number;
  /** Commands that take parameters, and how many. */
  parameters: Record<number, number>;
  /** Missing where the module makes the panel's voltage itself. */
  pump?: { command: number; onBit: number; onAtReset: boolean };
}

const SHARED_PARAMETERS = { 0x81: 1, 0xa8: 1, 0xd3: 1, 0xd5: 1, 0xd9: 1, 0xda: 1, 0xdb: 1 };
const SOLOMON_PARAMETERS = { ...SHARED_PARAMETERS, 0x20: 1, 0x21: 2, 0x22: 2, 0xa3: 2 };

export const OLED_MODELS: Record<string, Model> = {
  ssd1306: {
    columns: 128,
    firstColumn: 0,
    parameters: {
      ...SOLOMON_PARAMETERS,
      0x26: 6,
      0x27: 6,
      0x29: 5,
      0x2a: 5,
      0x8d: 1,
    },
    pump: { command: 0x8d, onBit: 0x04, onAtReset: false },
  },
  ssd1309: {
    columns: 128,
    firstColumn: 0,
    parameters: {
      ...SOLOMON_PARAMETERS,
      0x26: 7,
      0x27: 7,
      0x29: 7,
      0x2a: 7,
      0xdc: 1,
      0xfd: 1,
    },
  },
  sh1106: {
    columns: 132,
    firstColumn: 2,
    parameters: { ...SHARED_PARAMETERS, 0xad: 1 },
    pump: { command: 0xad, onBit: 0x01, onAtReset: true },
  },
};

const enum Addressing {
  Horizontal,
  Vertical,
  Page,
}

const afterReset = (model: Model) => ({
  on: false,
  pump: model.pump?.onAtReset ?? true,
  contrast: 0x7f,
  inverted: false,
  allOn: false,
  segmentsRemapped: false,
  scanReversed: false,
  startLine: 0,
  offset: 0,
  rows: Mono.Height as number,
  addressing: Addressing.Page,
  page: 0,
  column: 0,
  window: { left: 0, right: model.columns - 1, top: 0, bottom: 7 },
  /** A command whose parameters have not all come; they may come in later writes. */
  unfinished: [] as number[],
});

/** An SSD1306, SSD1309 or SH1106 behind 128 x 64 pixels of glass. Scrolling is parsed, and not shown. */
export class OledChip implements Panel {
  readonly width = Mono.Width;
  readonly height = Mono.Height;
  onRegion?: (region: Region) => void;
  private readonly ram: Uint8Array;
  private state;

  constructor(
    private readonly model: Model,
    private readonly mountedUpsideDown = false,
    private readonly glassMirrored = false,
  ) {
    this.ram = new Uint8Array(model.columns * 8);
    this.state = afterReset(model);
    this.reset();
  }

  /** The RAM comes up as noise. */
  reset() {
    this.state = afterReset(this.model);
    this.ram.forEach((_, at) => (this.ram[at] = Math.imul(at + 1, 0x9e3779b1) >>> 19));
  }

  /** The status register: bit 6 is set while the display is off. */
  status() {
    return this.state.on ? 0 : 0x40;
  }

  /** One I2C write, after the address: control bytes, each governing one byte or all the rest. */
  i2cWrite(bytes: readonly number[]) {
    for (let at = 0; at < bytes.length;) {
      const control = bytes[at++];
      const end = control & 0x80 ? at + 1 : bytes.length;
      this.receive((control & 0x40) !== 0, bytes.slice(at, end));
      at = end;
    }
  }

  receive(isData: boolean, bytes: readonly number[]) {
    if (!isData) return bytes.forEach((byte) => this.commandByte(byte));
    if (bytes.length > 0)
      this.onRegion?.({
        page: this.state.page,
        x: this.state.column - this.model.firstColumn,
        bytes: [...bytes],
      });
    bytes.forEach((byte) => this.dataByte(byte));
  }

  brightness() {
    return this.state.on && this.state.pump ? (this.state.contrast + 1) / 256 : 0;
  }

  pixels() {
    const { state, model } = this;
    const pixels = blankPixels();
    if (!this.brightness()) return pixels;
    // Modules are wired so that remapped segments and a reversed scan are upright.
    const mirrored = (state.segmentsRemapped === this.mountedUpsideDown) !== this.glassMirrored;
    const flipped = state.scanReversed === this.mountedUpsideDown;
    for (let y = 0; y < Mono.Height; y++) {
      const line = flipped ? Mono.Height - 1 - y : y;
      if (line >= state.rows) continue;
      const row = (line + state.startLine + state.offset) & 63;
      for (let x = 0; x < Mono.Width; x++) {
        const column = model.firstColumn + (mirrored ? Mono.Width - 1 - x : x);
        const bit = (this.ram[(row >> 3) * model.columns + column] >> (row & 7)) & 1;
        pixels[y * Mono.Width + x] = state.allOn ? 1 : bit ^ Number(state.inverted);
      }
    }
    return pixels;
  }

  private dataByte(byte: number) {
    const { state, model } = this;
    const { left, right, top, bottom } = state.window;
    if (state.column < model.columns) this.ram[state.page * model.columns + state.column] = byte;
    const nextColumn = () => (state.column = state.column >= right ? left : state.column + 1) === left;
    const nextPage = () => (state.page = state.page >= bottom ? top : state.page + 1) === top;
    if (state.addressing === Addressing.Horizontal) {
      if (nextColumn()) nextPage();
    } else if (state.addressing === Addressing.Vertical) {
      if (nextPage()) nextColumn();
    }
    // In page addressing an SSD1306 goes round its page, and an SH1106 stops at the end.
    else if (++state.column === model.columns && model.firstColumn === 0) state.column = 0;
  }

  private commandByte(byte: number) {
    const words = this.state.unfinished;
    words.push(byte);
    if (words.length <= (this.model.parameters[words[0]] ?? 0)) return;
    this.state.unfinished = [];
    if (words.length > 1) this.runWithParameters(words);
    else this.run(byte);
  }

  /** Any command not here is one that the chip lacks or that changes no pixel, and is ignored. */
  private run(command: number) {
    const { state } = this;
    const lowBit = (command & 1) !== 0;
    if (command <= 0x0f) state.column = (state.column & 0xf0) | command;
    else if (command <= 0x1f)
      state.column = (state.column & 0x0f) | ((command & (this.model.columns > 128 ? 15 : 7)) << 4);
    else if (command >> 6 === 1) state.startLine = command & 63;
    else if (command >> 1 === 0xa0 >> 1) state.segmentsRemapped = lowBit;
    else if (command >> 1 === 0xa4 >> 1) state.allOn = lowBit;
    else if (command >> 1 === 0xa6 >> 1) state.inverted = lowBit;
    else if (command >> 1 === 0xae >> 1) state.on = lowBit;
    else if (command >> 3 === 0xb0 >> 3) state.page = command & 7;
    else if (command >> 4 === 0xc) state.scanReversed = (command & 8) !== 0;
  }

  private runWithParameters([command, first, second]: number[]) {
    const { state } = this;
    if (command === this.model.pump?.command) state.pump = (first & this.model.pump.onBit) !== 0;
    else if (command === 0x81) state.contrast = first;
    else if (command === 0xa8) state.rows = (first & 63) + 1;
    else if (command === 0xd3) state.offset = first & 63;
    else if (command === 0x20) state.addressing = Math.min(first & 3, Addressing.Page);
    else if (command === 0x21)
      state.window = { ...state.window, left: (state.column = first & 127), right: second & 127 };
    else if (command === 0x22)
      state.window = { ...state.window, top: (state.page = first & 7), bottom: second & 7 };
  }
}
