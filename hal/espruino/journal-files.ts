export const enum Flash {
  Page = 4096,
  /** What Storage puts before each file. */
  Header = 32,
}

// All 28 letters that a name can have. A shorter one is padded with zeros, and a power cut among those
// leaves a file that is listed under its name but can never be read or erased.
export const FILE_A = "espruino-snake-save-page-one";
export const FILE_B = "espruino-snake-save-page-two";

/** Padding between the program and the journal. */
export const FENCE = "snake.pad";

/** The bytes, header and all, of a file that ends on a page boundary. Storage itself ends on one. */
export const paddingFor = (freeBytes: number) =>
  ((freeBytes - Flash.Header - 1) & (Flash.Page - 1)) + Flash.Header + 1;
