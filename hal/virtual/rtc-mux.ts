import { rtcMuxOf } from "../espruino/esp32-wake-pin";
import type { Pins } from "./pins";
import { unmodelled } from "./unmodelled";

/** The register of an ESP32 or an S3 that takes a pin from the program for a deep sleep, and keeps it after the wake. */
export class RtcMux {
  private taken?: { pin: number; address: number; bit: number };

  constructor(
    private readonly board: string,
    private readonly pins: Pins,
  ) {}

  /** Only a power cut gives the pin back by itself. */
  reset() {
    this.taken = undefined;
    this.pins.detached.clear();
  }

  take(pin: number) {
    const mux = rtcMuxOf(this.board, pin);
    if (!mux) return;
    this.taken = { pin, address: mux[0], bit: 1 << mux[1] };
    this.pins.detached.add(pin);
  }

  readonly globals = {
    peek32: (address: number) => (address === this.taken?.address ? this.taken.bit : 0),
    poke32: (address: number, value: number) => {
      const { taken } = this;
      if (value & ~(taken?.bit ?? 0)) throw unmodelled(`poke32(0x${address.toString(16)}, ${value})`);
      if (address === taken?.address && value === 0) this.reset();
    },
  };
}
