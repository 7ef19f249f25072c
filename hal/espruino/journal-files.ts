// Where the journal lies in Espruino's Storage: one file, whose data is two whole pages of flash.

export const enum Flash {
  Page = 4096,
  /** What Storage puts before each file. */
  Header = 32,
  /** Storage rounds each file up to this. */
  Word = 4,
}

export const enum Journal {
  /** The part of each page that holds lines. */
  PageBytes = Flash.Page - Flash.Header,
  /** The least free Storage in which the journal can be laid out: its pages, its header and the smallest padding. */
  Room = 2 * Flash.Page + 2 * Flash.Header + Flash.Word,
}

// All 28 letters that a name can have. A shorter one is padded with zeros, and a power cut among those
// leaves a file that is listed under its name but can never be read or erased.
export const JOURNAL = "espruino-snake-save-pages-v2";

export const VERSION_1_PADDING = "snake.pad";

/**
 * The journal, a name that a power cut left half written, and the files of version 1: its padding, and a page each
 * in "espruino-snake-save-page-one" and "-two". It is a function, since a pattern that is kept takes 17 blocks.
 */
export function journalFiles() {
  "cold";
  return /snake\.pad|snake-save-page|\xff/;
}

/**
 * The most bytes that a program can have, in this much Storage, beside the journal. One header is its own. Another
 * is kept spare: Storage underrates its waste by that much when a tool writes this program over an earlier one.
 */
export const largestProgram = (storageBytes: number, hasJournal = true) =>
  storageBytes - 2 * Flash.Header - (hasJournal ? Journal.Room : Flash.Word);

/** The size of a file after which the next one's data starts on a page boundary. Storage itself ends on one. */
export const paddingFor = (freeBytes: number) => ((freeBytes - Journal.Room) % Flash.Page) + Flash.Word;

/**
 * Two pages, or a header less at the very end of Storage. When the last file leaves no room for a header,
 * Espruino looks for the next file's place from address 0, among its own firmware.
 */
export const journalSizeFor = (freeBytes: number) =>
  freeBytes < Journal.Room + Flash.Page ? Flash.Page + Journal.PageBytes : 2 * Flash.Page;
