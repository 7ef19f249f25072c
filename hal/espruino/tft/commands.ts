/** The commands that all three chips share, by their names in the MIPI Display Command Set. */
export const enum Command {
  SoftReset = 0x01,
  EnterSleep = 0x10,
  ExitSleep = 0x11,
  EnterNormalMode = 0x13,
  ExitInvertMode = 0x20,
  EnterInvertMode = 0x21,
  DisplayOff = 0x28,
  DisplayOn = 0x29,
  ColumnAddress = 0x2a,
  RowAddress = 0x2b,
  WriteMemory = 0x2c,
  AddressMode = 0x36,
  PixelFormat = 0x3a,
}

export const enum PixelFormat {
  Rgb565 = 0x55,
}

/** The bits of `Command.AddressMode`, which the datasheets call MADCTL. */
export const enum AddressMode {
  Plain = 0,
  MirrorRows = 0x80,
  MirrorColumns = 0x40,
  /** A picture's x counts the memory's rows, and its y the columns. */
  Exchange = 0x20,
  BlueFirst = 0x08,
}

/** How a module's glass is joined to its chip. Columns and rows are the memory's, which is taller than wide. */
export interface Module {
  /** How much memory the chip is set to use. */
  columns: number;
  rows: number;
  /** Where in it the glass starts. */
  firstColumn: number;
  firstRow: number;
  /** The glass shows a negative unless the chip inverts it, as IPS glass does. */
  inverted: boolean;
  blueFirst: boolean;
}

/** Where one controller differs from the others. */
export interface Chip {
  /** Bits a second on SPI. */
  baud: number;
  /** The address mode in which the glass reads upright as a portrait. */
  portrait: number;
  /** Its own commands for voltages and gamma, each followed by its parameters. */
  setup(): number[][];
  /** The usual module of a size, which the length of its shorter side tells. `shifted` asks for the other batch. */
  module(height: number, shifted: boolean): Module;
}
