import { AddressMode, type Chip } from "./commands";

const enum Own {
  Power1 = 0xc0,
  Power2 = 0xc1,
  Vcom1 = 0xc5,
  Vcom2 = 0xc7,
}

/** Its glass is as large as its memory. */
export const ili9341: Chip = {
  // Above the datasheet's 10 MHz, and well below what the Cheap Yellow Display's own examples use.
  baud: 31_250_000,
  portrait: AddressMode.MirrorColumns,
  setup: () => [
    [Own.Power1, 0x23],
    [Own.Power2, 0x10],
    [Own.Vcom1, 0x3e, 0x28],
    [Own.Vcom2, 0x86],
  ],
  module: () => ({ columns: 240, rows: 320, firstColumn: 0, firstRow: 0, inverted: false, blueFirst: true }),
};
