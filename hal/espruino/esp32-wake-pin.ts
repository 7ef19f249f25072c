// A pin that may end a deep sleep is handed to the chip's RTC, by a bit that a wake does not clear. Until it is
// cleared the pin reads low and gives no edges. Espruino never calls ESP-IDF's rtc_gpio_deinit, which would.
// The figures are the *_MUX_SEL bits of ESP-IDF's rtc_io_reg.h. A C3 has no such bit.

const enum Esp32 {
  Registers = 0x3ff48400,
}

const enum S3 {
  FirstPad = 0x60008484,
  Bit = 19,
}

/** By pin: the register's offset, and the bit. */
const ESP32_PADS: Record<number, [number, number]> = {
  0: [0x98, 19],
  2: [0x9c, 19],
  4: [0x94, 19],
  12: [0xa8, 19],
  13: [0xa4, 19],
  14: [0xac, 19],
  15: [0xa0, 19],
  25: [0x84, 17],
  26: [0x88, 17],
  27: [0xb0, 19],
  32: [0x8c, 17],
  33: [0x8c, 18],
  34: [0x80, 29],
  35: [0x80, 28],
  36: [0x7c, 27],
  37: [0x7c, 26],
  38: [0x7c, 25],
  39: [0x7c, 24],
};

/** The address and the bit that hand a pin to the RTC, on the board with this `process.env.BOARD`. */
export function rtcMuxOf(board: string, pin: number) {
  if (board === "ESP32") return [Esp32.Registers + ESP32_PADS[pin][0], ESP32_PADS[pin][1]];
  return board === "ESP32S3_IDF4" ? [S3.FirstPad + 4 * pin, S3.Bit] : undefined;
}
