// The part of Espruino's reference (espruino.com/Reference) that the firmware uses.

type Pin = number | { readonly isPin: true };
type Bytes = number | string | Uint8Array | readonly number[];
type SpiData = Bytes | ArrayBuffer | Uint8Array[] | { data: Bytes | ArrayBuffer; count: number };

/** Frames of one size, with a byte for each pixel. */
interface ImageObject {
  width: number;
  height: number;
  bpp: 8;
  buffer: ArrayBuffer;
  palette: Uint16Array;
  transparent?: number;
}

interface Graphics {
  buffer: ArrayBuffer;
  getModified(forget: true): unknown;
  clear(): Graphics;
  reset(): Graphics;
  setClipRect(left: number, top: number, right: number, bottom: number): Graphics;
  setColor(colour: number): Graphics;
  setBgColor(colour: number): Graphics;
  setRotation(quarterTurns: number, isMirrored: boolean): Graphics;
  fillRect(left: number, top: number, right: number, bottom: number): Graphics;
  clearRect(left: number, top: number, right: number, bottom: number): Graphics;
  setFontCustom(bitmap: string, firstCode: number, width: number, height: number): Graphics;
  /** -1 puts a text's start at the given place, and 1 its end. */
  setFontAlign(x: number, y: number): Graphics;
  drawString(text: string | number, x: number, y: number): Graphics;
  drawImage(
    image: string | ImageObject,
    x: number,
    y: number,
    options?: { scale?: number; frame?: number },
  ): Graphics;
}

interface StorageModule {
  read(name: string, offset?: number, length?: number): string | undefined;
  write(name: string, data: string, offset: number, size: number): boolean;
  erase(name: string): void;
  /** In the order in which the files lie in flash. */
  /** It takes a string too, but may then also list a name that only ends as that string begins. */
  list(pattern?: RegExp): string[];
  getStats(): { totalBytes: number; fileBytes: number; freeBytes: number; trashBytes: number };
  getFree(): number;
  hash(pattern: string): number;
  compact(): void;
}

interface WatchEvent {
  pin: Pin;
  state: boolean;
  /** Seconds, taken in the interrupt. */
  time: number;
}

declare const Graphics: {
  createArrayBuffer(
    width: number,
    height: number,
    bpp: 1,
    layout: { vertical_byte?: boolean; msb: boolean },
  ): Graphics;
  /** A pixel has its high byte first. */
  createArrayBuffer(width: number, height: number, bpp: 16, options?: { buffer: ArrayBuffer }): Graphics;
  createCallback(width: number, height: number, bpp: 16, setPixel: (x: number, y: number) => void): Graphics;
};
declare const I2C1: {
  setup(options: { sda: Pin; scl: Pin; bitrate: number }): void;
  readFrom(address: number, count: number): Uint8Array;
  writeTo(address: number, ...data: Bytes[]): void;
};
declare const SPI: new () => {
  setup(options: { sck: Pin; mosi: Pin; miso?: Pin }): void;
  send(data: Uint8Array, cs: Pin): Uint8Array;
  write(...data: (Bytes | Pin)[]): void;
};
declare const SPI1: {
  setup(options: { sck: Pin; mosi: Pin; miso: Pin | undefined; baud: number; mode: number }): void;
  /** If the last is a `Pin` and not a number, it is low during the write. */
  write(...data: (SpiData | Pin)[]): void;
};
declare const E: {
  CRC32(data: Bytes): number;
  toString(...data: Bytes[]): string;
  sum(numbers: ArrayLike<number>): number;
  /** The text's own bytes, not a copy. */
  toArrayBuffer(text: string): ArrayBuffer;
  toUint8Array(data: Bytes): Uint8Array;
  mapInPlace(
    from: Uint8Array,
    into: ArrayLike<number>,
    table: ArrayLike<number> | undefined,
    bits: number,
  ): void;
  getBattery(): number;
  on(event: "init" | "kill", handler: () => void): void;
  getConsole(): string | null;
  setConsole(device: string | null, options: { force: boolean }): void;
};
declare const process: { env: { BOARD: string } };
declare const global: {
  require(module: "Storage"): StorageModule;
  require(module: "Flash"): { erasePage(address: number): void; write(data: Bytes, address: number): void };
  require(module: "Wifi"): { stopAP(): void; disconnect(): void };
  ESP32?: unknown;
  snake: unknown;
  snakeTool: unknown;
  /** Set by `doctor`, to hear of each press. */
  snakePressed?(button: number): void;
};

declare function atob(base64: string): string;
declare function btoa(bytes: string): string;
declare function getTime(): number;
declare function setTimeout<T extends unknown[]>(task: (...args: T) => void, ms: number, ...args: T): number;
declare function setInterval(task: () => void, ms: number): number;
declare function changeInterval(id: number, ms: number): void;
declare function clearTimeout(id: number): void;
declare function setWatch(
  onEdge: (event: WatchEvent) => void,
  pin: Pin,
  options: { repeat: boolean; edge: "both"; debounce: number },
): number;
declare function Pin(pin: number): Pin;
declare function pinMode(pin: Pin, mode: "input_pullup" | "input_pulldown"): void;
declare function digitalRead(pin: Pin): number;
declare function digitalWrite(pin: Pin, level: number): void;
declare function analogRead(pin: Pin): number;
declare function analogWrite(pin: Pin, duty: number, options?: { freq: number }): void;
declare function peek32(address: number): number;
declare function poke32(address: number, value: number): void;
declare function load(): void;
declare function print(text: string): void;

// Boards with Bluetooth.
declare const NRF: {
  wake(): void;
  sleep(): void;
  getSecurityStatus(): { connected: boolean };
  on(event: "disconnect", handler: () => void): void;
};

// ESP32 only.
declare const ESP32: { deepSleepExt0(pin: Pin, level: number): void };
declare const Serial1: { setConsole(force: boolean): void };

// A Pixl.js has all of these but `theme`. A Bangle.js 2 has `g` and `BTN1`.
declare const LED1: { write(on: boolean): void };
declare const g: Graphics & { flip(all?: boolean): void; theme: { dark: boolean } };
declare const Pixl: { setContrast(level: number): void; setLCDPower(on: boolean): void };
declare const Bluetooth: { setConsole(force: boolean): void };
declare const BTN1: Pin, BTN2: Pin, BTN3: Pin, BTN4: Pin;

// Bangle.js only.
interface BangleOptions {
  /** Milliseconds without input; 0 for never. */
  lockTimeout: number;
  backlightTimeout: number;
}
declare const Bangle: {
  /** `b` counts the fingers. */
  on(event: "drag", handler: (drag: { x: number; y: number; b: number }) => void): void;
  on(event: "lock", handler: (isLocked: boolean) => void): void;
  getOptions(): BangleOptions;
  setOptions(options: BangleOptions): void;
  isLocked(): boolean;
  setLocked(isLocked: boolean): void;
  buzz(ms: number): void;
};
