import { Bitmap } from "./bitmap";
import { Graphics } from "./graphics";
import type { Panel, Rectangle } from "./screen";
import { unmodelled } from "./unmodelled";

const SIZE = 176;
/** A row's address, and three bits for each pixel. */
const ROW_BYTES = 2 + (3 * SIZE) / 8;

/** By the low bits of y and x: how many eighths of red, green or blue it takes to light a pixel. */
const DITHER = [7, 3, 1, 5];

type Listener = (value?: unknown) => void;

/** Takes RGB565, and keeps of it the eight colours that the LCD has. */
class DitheredBitmap extends Bitmap {
  override write(x: number, y: number, colour: number) {
    const least = DITHER[((y & 1) << 1) | (x & 1)];
    const part = (shift: number, bits: number) => (((colour >> shift) & 7) >= least ? bits : 0);
    super.write(x, y, part(13, 0xf800) | part(8, 0x07e0) | part(2, 0x001f));
  }
}

/** A Bangle.js 2's LCD, touch screen, motor and lock, with the globals that reach them. It locks only when told to. */
export class VirtualWatch implements Panel {
  readonly width = SIZE;
  readonly height = SIZE;
  onWindow?: (window: Rectangle) => void;
  /** The motor is run for so many milliseconds. */
  onBuzz?: (ms: number) => void;
  /** Bytes on the LCD's bus since the watch was made. */
  busBytes = 0;
  /** The owner's theme. An app reads it as it starts. */
  isDark = true;
  isLocked = false;
  options = { lockTimeout: 0, backlightTimeout: 0 };
  private readonly bitmap = new DitheredBitmap(SIZE, SIZE, 16, {});
  private readonly glass = new Uint16Array(SIZE * SIZE);
  private listeners: [event: string, listener: Listener][] = [];
  private finger = { x: 0, y: 0, b: 0 };

  /** @param guard runs some of the program as the event loop does */
  constructor(private readonly guard: (task: () => void) => void) {}

  reset() {
    this.bitmap.bytes.fill(0);
    this.glass.fill(0);
  }

  pixels() {
    return this.glass.slice();
  }

  /** It reflects the light that there is, and never goes dark. */
  brightness() {
    return 1;
  }

  /** Sends each row that has changed, whole. */
  flip() {
    const box = this.bitmap.changes(true);
    if (!box || box.y2 < box.y1) return;
    const height = box.y2 - box.y1 + 1;
    this.onWindow?.({ x: 0, y: box.y1, width: SIZE, height });
    for (let y = box.y1; y <= box.y2; y++)
      for (let x = box.x1; x <= box.x2; x++) this.glass[y * SIZE + x] = this.bitmap.read(x, y);
    this.busBytes += height * ROW_BYTES;
  }

  powerUp() {
    this.isLocked = false;
    this.finger = { x: 0, y: 0, b: 0 };
  }

  touch(x: number, y: number) {
    this.drag({ x, y, b: 1 });
  }

  lift() {
    if (this.finger.b) this.drag({ ...this.finger, b: 0 });
  }

  setLocked(isLocked: boolean) {
    if (isLocked === this.isLocked) return;
    this.isLocked = isLocked;
    this.emit("lock", isLocked);
  }

  /** For an app that is about to start. */
  globals() {
    this.listeners = [];
    this.options = { lockTimeout: 10_000, backlightTimeout: 10_000 };
    return {
      g: Object.assign(new Graphics(this.bitmap), { theme: { dark: this.isDark }, flip: () => this.flip() }),
      Bangle: {
        on: (event: string, listener: Listener) => {
          if (event !== "drag" && event !== "lock") throw unmodelled(`Bangle.on(${JSON.stringify(event)})`);
          this.listeners.push([event, listener]);
        },
        getOptions: () => ({ ...this.options }),
        setOptions: (options: object) => void Object.assign(this.options, options),
        isLocked: () => this.isLocked,
        setLocked: (isLocked: boolean) => this.setLocked(isLocked),
        buzz: (ms: number) => this.onBuzz?.(ms),
      },
    };
  }

  private drag(to: typeof this.finger) {
    const from = this.finger.b ? this.finger : to;
    this.finger = to;
    if (!this.isLocked) this.emit("drag", { ...to, dx: to.x - from.x, dy: to.y - from.y });
  }

  private emit(event: string, value: unknown) {
    for (const [name, listener] of this.listeners) if (name === event) this.guard(() => listener(value));
  }
}
