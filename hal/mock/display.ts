import { type Image, Light } from "../display";
import { type BackBuffer, Mono, type MonoDisplay } from "../mono-display";
import { MockCanvas } from "./canvas";

/** A one-bit display of any size. Only what is shown becomes visible, to the pixel. */
export class MockDisplay implements MonoDisplay {
  readonly depth = 1;
  readonly canvas: MockCanvas;
  /** What is visible. */
  readonly pixels: Uint8Array;
  readonly isWired = true;
  level = Light.Off;
  /** The regions shown, for a test to read and empty. */
  readonly shown: [x: number, y: number, width: number, height: number][] = [];
  private plugged = true;
  private lost = false;
  private tellLost = () => {};

  constructor(
    readonly width: number = Mono.Width,
    readonly height: number = Mono.Height,
  ) {
    this.canvas = new MockCanvas(width, height);
    this.pixels = new Uint8Array(width * height);
  }

  createBackBuffer(): BackBuffer {
    const { pixels } = this.canvas;
    const spare = new Uint8Array(pixels.length);
    const trade = () => {
      const front = pixels.slice();
      pixels.set(spare);
      spare.set(front);
    };
    return {
      draw(task) {
        trade();
        task();
        trade();
      },
      save: () => spare.set(pixels),
      restore() {
        pixels.set(spare);
        spare.fill(1);
      },
    };
  }

  drawDoubled(bits: string, width: number, height: number, x: number, y: number) {
    if (height > 28) throw new Error(`${height} rows are too many to draw doubled`);
    this.canvas.drawBitsDoubled(bits, width, height, x, y);
  }

  drawTextBefore(text: string, right: number, y: number) {
    this.canvas.drawTextBefore(text, right, y);
  }

  drawFrame(sheet: Image, frame: number, x: number, y: number) {
    const bytes = Math.ceil((sheet.charCodeAt(0) * sheet.charCodeAt(1)) / 8);
    const pixels = sheet.substr(3 + frame * bytes, bytes);
    if (!(frame >= 0) || pixels.length < bytes) throw new Error(`the sheet has no frame ${frame}`);
    this.canvas.drawImage(sheet.slice(0, 3) + pixels, x, y);
  }

  show(x: number, y: number, width: number, height: number) {
    if (x % 4 || width % 4 || x < 0 || y < 0 || x + width > this.width || y + height > this.height)
      throw new Error(`a region of ${width} x ${height} at (${x}, ${y}) cannot be shown`);
    for (let at = y * this.width + x, rows = height; rows--; at += this.width)
      this.pixels.set(this.canvas.pixels.subarray(at, at + width), at);
    this.shown.push([x, y, width, height]);
    this.talk();
  }

  showPatch(x: number, y: number, width: number, height: number) {
    if (width > 8 || height > 8 || y % 4 || height % 4)
      throw new Error(`a region of ${width} x ${height} is no patch`);
    this.show(x, y, width, height);
  }

  setLight(level: Light) {
    this.level = level;
    this.talk();
  }

  onLost(listener: () => void) {
    this.tellLost = listener;
  }

  poll() {
    this.talk();
    this.lost = !this.plugged;
    return this.plugged;
  }

  plug(plugged: boolean) {
    this.plugged = plugged;
  }

  private talk() {
    if (this.plugged || this.lost) return;
    this.lost = true;
    this.tellLost();
  }
}
