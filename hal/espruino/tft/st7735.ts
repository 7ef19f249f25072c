import { AddressMode, type Chip } from "./commands";

const enum Own {
  FrameRate = 0xb1,
  InversionControl = 0xb4,
  Power1 = 0xc0,
  Power2 = 0xc1,
  Power3 = 0xc2,
  Vcom = 0xc5,
}

/** A module's maker sets its memory to 128 x 160 or to 132 x 162. The glass is in the middle of either. */
export const st7735: Chip = {
  baud: 15_000_000,
  portrait: AddressMode.MirrorColumns | AddressMode.MirrorRows,
  setup: () => [
    [Own.FrameRate, 0x01, 0x2c, 0x2d],
    [Own.InversionControl, 0x07],
    [Own.Power1, 0xa2, 0x02, 0x84],
    [Own.Power2, 0xc5],
    [Own.Power3, 0x0a, 0x00],
    [Own.Vcom, 0x0e],
  ],
  module(height, shifted) {
    const isNarrow = height === 80;
    const hasLargerMemory = isNarrow !== shifted;
    const columns = hasLargerMemory ? 132 : 128;
    return {
      columns,
      rows: hasLargerMemory ? 162 : 160,
      firstColumn: (columns - height) / 2,
      firstRow: hasLargerMemory ? 1 : 0,
      inverted: isNarrow,
      blueFirst: isNarrow,
    };
  },
};
