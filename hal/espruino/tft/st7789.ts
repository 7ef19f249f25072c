import { AddressMode, type Chip } from "./commands";

/** It has memory for 240 x 320 pixels, and comes out of reset with voltages that suit its modules. */
export const st7789: Chip = {
  // Half of what its datasheet allows.
  baud: 31_250_000,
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
