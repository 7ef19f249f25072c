/** The wires to a controller. A call throws if the bus can tell that nothing is there. */
export interface Bus {
  /** Looks for the controller. */
  find(): void;
  /** Has all that is written go nowhere, until the next `find`. */
  drop(): void;
  command(bytes: readonly number[] | Uint8Array): void;
  /** Sends the three commands that choose a page and a column, and then the pixels for that place. */
  writeAt(page: number, lowerColumn: number, higherColumn: number, pixels: Uint8Array): void;
  /** The controller's status register; 0 where it cannot be read. */
  status(): number;
  /**
   * How often a controller that cannot be read is sent a quarter of the picture again. It is as often as keeps a
   * mean step, at the default speed, under 64 bytes on this bus.
   */
  readonly resendMs: number;
}

/** Whether the wires are to blame for an exception. Espruino names its I2C driver in each of those. */
export const isBusError = (error: unknown) => ("" + error).indexOf("jshI2C") >= 0;
