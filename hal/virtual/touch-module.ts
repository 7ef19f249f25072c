import type { Wiring } from "../wiring";
import type { Pins } from "./pins";
import { isOnWires, type SpiDevice, type SpiOptions } from "./spi";

// On purpose with none of the driver's names or tables: a wrong number there must not be right here.

/** What the edges of the glass read. These are one real panel's, and the driver does not know them. */
const LONG_SIDE = [280, 3860];
const SHORT_SIDE = [340, 3860];
const NOISE = 8;
/** Under this pressure the contact is poor, and a position reads as anything. */
const FIRM = 0.2;

/** What a finger can do to any touch screen. */
export interface TouchScreen {
  touch(x: number, y: number): void;
  lift(): void;
}

/** An XPT2046 under a resistive panel that is mounted as the wiring says, and its wires to the board. */
export class TouchModule implements SpiDevice, TouchScreen {
  private finger?: { along: number; across: number; pressure: number };
  /** The last command's power bits decide whether a touch pulls IRQ low. Nothing is sure before the first. */
  private isIrqEnabled = false;
  /** The bytes of a conversion that are still to be clocked out. */
  private answer: number[] = [];
  private dice = 1;

  constructor(
    private readonly wiring: Wiring,
    private readonly pins: Pins,
  ) {}

  powerUp() {
    this.isIrqEnabled = false;
    this.driveIrq();
  }

  /** Presses on a pixel of the picture, with a pressure from 0 to 1. */
  touch(x: number, y: number, pressure = 0.6) {
    const { width, height, rotation, swapAxes, invertX, invertY } = this.wiring;
    const right = invertX ? 1 - (x + 0.5) / width : (x + 0.5) / width;
    const down = invertY ? 1 - (y + 0.5) / height : (y + 0.5) / height;
    const onGlass = [
      [right, down],
      [1 - down, right],
      [1 - right, 1 - down],
      [down, 1 - right],
    ][rotation / 90];
    const [along, across] = swapAxes ? onGlass.reverse() : onGlass;
    this.finger = { along, across, pressure };
    this.driveIrq();
  }

  lift() {
    this.finger = undefined;
    this.driveIrq();
  }

  /** What MISO will carry during the next byte. */
  get nextByte() {
    return this.answer[0] ?? 0;
  }

  transfer(options: SpiOptions, bytes: readonly number[]) {
    const { touchSck: sck, touchMosi: mosi, touchMiso: miso, touchCs } = this.wiring;
    if (!isOnWires(options, { sck, mosi, miso }) || !this.pins.isDrivenLow(touchCs)) return undefined;
    const reply = bytes.map((byte) => this.exchange(byte));
    this.driveIrq();
    return reply;
  }

  private exchange(byte: number) {
    const out = this.nextByte;
    this.answer.shift();
    if (byte & 0x80) {
      // One clock while it is busy, and then twelve bits.
      const word = this.convert((byte >> 4) & 7) << 3;
      this.answer = [word >> 8, word & 0xff];
      this.isIrqEnabled = !(byte & 1);
    }
    return out;
  }

  private convert(channel: number) {
    const { finger } = this;
    if (channel === 3) return Math.round((finger?.pressure ?? 0) * 800);
    if (channel === 4) return 4095 - Math.round((finger?.pressure ?? 0) * 1000);
    if (channel !== 1 && channel !== 5) return 0;
    this.dice = (this.dice * 48271) % 0x7fffffff;
    const chance = this.dice / 0x7fffffff;
    if (!finger || finger.pressure < FIRM) return Math.floor(chance * 4096);
    const [first, last] = channel === 1 ? LONG_SIDE : SHORT_SIDE;
    const share = channel === 1 ? finger.along : finger.across;
    return Math.round(first + share * (last - first) + (2 * chance - 1) * NOISE);
  }

  private driveIrq() {
    this.pins.drive(this.wiring.touchIrq, !(this.finger && this.isIrqEnabled));
  }
}
