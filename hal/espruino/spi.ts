import type { Wiring } from "../wiring";

/** Sets up the chip's own SPI unit, `SPI1`, for writing to a display. */
export function setUpDisplaySpi(wiring: Wiring, baud: number, mode: number) {
  SPI1.setup({
    sck: wiring.sck,
    mosi: wiring.mosi,
    // Given no MISO, an ESP32 claims a pin that nobody chose. DC becomes an output again at its first write.
    miso: global.ESP32 ? wiring.dc : undefined,
    baud,
    mode,
  });
}
