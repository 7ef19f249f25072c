import { Unwired, type Wiring } from "../../wiring";
import type { Bus } from "./bus";

/**
 * Four-wire SPI, in software: the ESP32's own SPI would also claim a MISO pin that nobody chose.
 * Nothing answers on this bus, so a missing display goes unnoticed.
 */
export function createSpiBus(wiring: Wiring): Bus {
  const spi = new SPI();
  spi.setup({ sck: wiring.sck, mosi: wiring.mosi });

  const hasCs = wiring.cs !== Unwired.Pin;
  // A pin as the last argument of a write is low during it, and high after it.
  const dc = Pin(wiring.dc);
  const cs = hasCs ? Pin(wiring.cs) : 0;
  // Bound, so that a step calls straight into the native functions.
  const write = spi.write.bind(spi);
  const select = digitalWrite.bind(undefined, wiring.cs, 0);

  // Each rise of CS also resets the chip's bit counter, so a glitch spoils one write only.
  return {
    find() {},
    drop() {},
    command(bytes) {
      if (hasCs) select();
      write(bytes, dc);
      if (hasCs) digitalWrite(cs, 1);
    },
    writeAt(page, lowerColumn, higherColumn, pixels) {
      "inline";
      if (hasCs) select();
      write(page, lowerColumn, higherColumn, dc);
      if (hasCs) write(pixels, cs);
      else write(pixels);
    },
    status: () => 0,
    resendMs: 1450,
  };
}
