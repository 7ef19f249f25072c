import type { Loaded } from "../store";
import { Flash, Journal } from "./journal-files";

export const ERASED = "\xff";

const enum Search {
  /** How near to the end of the lines the binary search gets. */
  Grain = 64,
}

// Looking at each of a page's bytes takes a Pixl.js 47 ms, and this takes 6.
function lastNewline(lines: string) {
  if (lines[0] === ERASED) return -1;
  let used = 0;
  for (let step = Flash.Page / 2; step >= Search.Grain; step /= 2)
    if (lines.substr(used + step, 2) !== ERASED + ERASED) used += step;
  return lines.lastIndexOf("\n", used + Search.Grain);
}

/** The half of the journal that changes nothing. It finds the pages wherever their file has been moved to. */
export function createJournalReader(storage: StorageModule, pattern: () => RegExp) {
  const reader = {
    /** Where in its file the page starts that `load` read last. Negative until then. */
    page: -1,
    /** Where in that page the next line goes. Not positive if it can take none. */
    used: 0,
    load(): Loaded {
      let damaged = false;
      reader.page = 0;
      reader.used = 0;
      for (const name of storage.list(pattern()).reverse()) {
        // A page in use starts with a tab. If a power cut left both so, either holds the old text or the new.
        const first = storage.read(name, Flash.Page, 1) === "\t" ? Flash.Page : 0;
        for (const page of [first, Flash.Page - first]) {
          const lines = storage.read(name, page, Journal.PageBytes) || ERASED;
          let end = lastNewline(lines);
          reader.page = page;
          reader.used = 0;
          if (lines[0] === "\t") reader.used = lines.indexOf(ERASED, end + 1);
          else if (lines[0] !== ERASED) damaged = true;
          for (; end > 0; end = lines.lastIndexOf("\n", end - 1)) {
            const start = lines.lastIndexOf("\t", end) + 1;
            const space = lines.indexOf(" ", start);
            // A piece of a file is a view of flash, and turns to null when the file is erased. This makes a copy.
            const text = "" + lines.substring(space + 1, end);
            if (lines.substring(start, space) === "" + E.CRC32(text)) return { text, damaged };
            damaged = true;
          }
        }
      }
      return { text: "", damaged };
    },
  };
  return reader;
}
