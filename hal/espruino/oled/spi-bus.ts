import { Unwired, type Wiring } from "../../wiring";
import type { Bus } from "./bus";

const NO_BYTES = "";

/**
 * Four-wire SPI, in software: the ESP32's own SPI would also claim a MISO pin that nobody chose.
 * Nothing answers on this bus, so a missing display goes unnoticed.
 */
export function createSpiBus(wiring: Wiring): Bus {
  const spi = new SPI();
  spi.setup({ sck: wiring.sck, mosi: wiring.mosi });

  const send = (isPixels: number, first: Bytes, second?: Bytes, third?: Bytes) => {
    digitalWrite(wiring.dc, isPixels);
    // Each rise of CS also resets the chip's bit counter, so a glitch spoils one write only.
    if (wiring.cs !== Unwired.Pin) digitalWrite(wiring.cs, 0);
    spi.write(first, second === undefined ? NO_BYTES : second, third === undefined ? NO_BYTES : third);
    if (wiring.cs !== Unwired.Pin) digitalWrite(wiring.cs, 1);
  };

  return {
    find() {},
    drop() {},
    command: (first, second, third) => send(0, first, second, third),
    data: (bytes) => send(1, bytes),
    status: () => 0,
  };
}
