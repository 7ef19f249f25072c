import { AddressMode, type Chip } from "./commands";

/** It has memory for 240 x 320 pixels, and comes out of reset with voltages that suit its modules. */
export const st7789: Chip = {
  // The most that an ESP32 gives on any pins.
  baud: 27_000_000,
  portrait: AddressMode.Plain,
  setup: () => [],
  module: (height) => ({
    columns: 240,
    rows: 320,
    firstColumn: height === 135 ? 52 : 0,
    firstRow: height === 135 ? 40 : 0,
    inverted: true,
    blueFirst: false,
  }),
};
