import { Unwired, type Wiring } from "../../wiring";
import { setUpDisplaySpi } from "../spi";
import type { Bus } from "./bus";

/** The most that an SH1106 takes. The other chips take 10 MHz. */
const BAUD = 4_000_000;

/** Four-wire SPI. Nothing answers on this bus, so a missing display goes unnoticed. */
export function createSpiBus(wiring: Wiring): Bus {
  setUpDisplaySpi(wiring, BAUD, 0);

  const hasCs = wiring.cs !== Unwired.Pin;
  // A pin as the last argument of a write is low during it, and high after it.
  const dc = Pin(wiring.dc);
  const cs = hasCs ? Pin(wiring.cs) : 0;
  // Bound, so that a step calls straight into the native functions.
  const write = SPI1.write.bind(SPI1);
  const select = digitalWrite.bind(undefined, wiring.cs, 0);
  const deselect = digitalWrite.bind(undefined, wiring.cs, 1);

  // Each rise of CS also resets the chip's bit counter, so a glitch spoils one write only.
  return {
    find() {},
    drop() {},
    command(bytes) {
      "inline";
      if (hasCs) select();
      write(bytes, dc);
      if (hasCs) deselect();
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
