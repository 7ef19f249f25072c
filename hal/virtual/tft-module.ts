import { Unwired, type Wiring } from "../wiring";
import type { Pins } from "./pins";
import { isOnWires, type SpiDevice, type SpiOptions } from "./spi";
import { TftChip } from "./tft-chip";
import type { Timers } from "./timers";

/** A chip takes no command for this long after a reset. */
const DEAF_MS = 5;

/** Espruino's, when `setup` names none. */
const DEFAULT_BAUD = 100_000;

/** A colour module and its wires to the board: it hears only what is sent on the pins that it is on. */
export class TftModule implements SpiDevice {
  readonly chip: TftChip;
  /** Bytes on the bus since the board was made. */
  busBytes = 0;
  plugged = true;
  /** Code takes no time on a virtual board, but a chip that waits counts the bus's time as well as the timers'. */
  private busMs = 0;
  private hearsFrom = 0;

  constructor(
    private readonly wiring: Wiring,
    private readonly pins: Pins,
    private readonly timers: Timers,
  ) {
    this.chip = new TftChip(wiring);
    this.chip.onSoftReset = () => this.restart();
    this.powerUp();
  }

  powerUp() {
    this.chip.reset();
    this.chip.backlight = this.wiring.backlight === Unwired.Pin ? 1 : 0;
    // A module with a reset pin stays deaf until that pin has been raised.
    this.hearsFrom = this.wiring.reset === Unwired.Pin ? 0 : Infinity;
  }

  plug(plugged: boolean) {
    if (plugged !== this.plugged) this.chip.reset();
    this.plugged = plugged;
  }

  pinWritten(pin: number, level: boolean) {
    this.pinPulsed(pin, Number(level));
    if (pin !== this.wiring.reset) return;
    if (!level) {
      this.chip.reset();
      this.hearsFrom = Infinity;
    } else if (this.hearsFrom === Infinity) this.restart();
  }

  pinPulsed(pin: number, duty: number) {
    if (pin === this.wiring.backlight) this.chip.backlight = duty;
  }

  transfer(options: SpiOptions, bytes: readonly number[]) {
    const { wiring, pins } = this;
    if (!isOnWires(options, { sck: wiring.sck, mosi: wiring.mosi })) return undefined;
    const isSelected = wiring.cs === Unwired.Pin ? options.mode === 3 : pins.isDrivenLow(wiring.cs);
    const isPowered = this.plugged && (wiring.vext === Unwired.Pin || pins.isDrivenLow(wiring.vext));
    if (isSelected && isPowered && this.now >= this.hearsFrom) this.chip.receive(pins.read(wiring.dc), bytes);
    this.busBytes += bytes.length;
    this.busMs += (bytes.length * 8000) / (options.baud ?? DEFAULT_BAUD);
    return undefined;
  }

  private get now() {
    return this.timers.now + this.busMs;
  }

  private restart() {
    this.hearsFrom = this.now + DEAF_MS;
  }
}
