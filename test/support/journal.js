import { FILE_A } from "../../hal/espruino/journal-files";
import { toBytes } from "../../hal/virtual/bytes";
import { crc32 } from "../../hal/virtual/crc32";

export const journalOf = (text) => `\t${crc32(toBytes(text))} ${text}\n`.padEnd(4064, "\xff");

/** The files of a board that has this save. */
export const savedFiles = (text) => ({ [FILE_A]: journalOf(text) });
