import { Flash, JOURNAL, paddingFor, VERSION_1_PADDING } from "../../hal/espruino/journal-files";
import { toBytes } from "../../hal/virtual/bytes";
import { crc32 } from "../../hal/virtual/crc32";

export const lineOf = (text) => `\t${crc32(toBytes(text))} ${text}\n`;

/** The size of the file that, behind this program, makes the next one's data start on a page boundary. */
const paddingAfter = (program) => paddingFor(2 ** 20 - Flash.Header - ((program.length + 3) & ~3));

/** The files of a board that has this save. Given the program before them, the journal needs no moving. */
export const savedFiles = (text, program) => ({
  ...(program && { [VERSION_1_PADDING]: "-".repeat(paddingAfter(program)) }),
  [JOURNAL]: lineOf(text).padEnd(2 * Flash.Page, "\xff"),
});

/** The files in which version 0.1.0 kept saves: padding, and a page for each text. */
export const version1Files = (program, ...texts) => ({
  [VERSION_1_PADDING]: "-".padEnd(paddingAfter(program) + Flash.Header, "\xff"),
  ...Object.fromEntries(
    texts.map((text, index) => [
      `espruino-snake-save-page-${["one", "two"][index]}`,
      lineOf(text).padEnd(4064, "\xff"),
    ]),
  ),
});
