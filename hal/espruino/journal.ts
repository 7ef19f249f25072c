import type { Loaded, Store } from "../store";
import { FENCE, FILE_A, FILE_B, Flash, paddingFor } from "./journal-files";

const ERASED = "\xff";

/**
 * The store, as lines appended to a file of one flash page: tab, CRC-32, space, text, newline.
 * A line that a power cut tore has no newline, and does not count.
 *
 * When the file is full, the next line starts a file under the other name and the old one is erased.
 * Its page comes back by compaction, which rewrites flash from the last page that begins with a file
 * before the first erased one. A padding file after the program puts the journal on a page boundary, so
 * compaction never reaches the program. Where the layout is any other, the journal does not compact.
 */
export function createJournal() {
  const storage = global.require("Storage");

  /** The journal's files, oldest first. Only a power cut leaves two, or one with half a name. */
  const files = () =>
    storage.list().filter((name) => name === FILE_A || name === FILE_B || name.includes(ERASED));

  const read = (name: string): Loaded => {
    const lines = storage.read(name) || "";
    let damaged = lines[0] !== "\t" && lines[0] !== ERASED;
    for (let end = lines.lastIndexOf("\n"); end > 0; end = lines.lastIndexOf("\n", end - 1)) {
      const line = lines.substring(lines.lastIndexOf("\t", end) + 1, end);
      // A piece of a file is a view of flash, and turns to null when the file is erased. This makes a copy.
      const text = "" + line.substr(line.indexOf(" ") + 1);
      if (line === E.CRC32(text) + " " + text) return { text, damaged };
      damaged = true;
    }
    return { text: "", damaged };
  };

  /** Starts a new file with `line`, and only then lets go of the old ones. */
  const turnPage = (line: string, name: string, relocate: boolean) => {
    const stats = storage.getStats();
    let padding = 0;
    // A fence is of use only with no waste and no journal on the program's side of it.
    if (!storage.read(FENCE) && (relocate || !(stats.trashBytes || files().length))) {
      padding = paddingFor(stats.freeBytes);
    }
    // Short of room, Storage would compact by itself, program and all.
    if (stats.freeBytes < padding + Flash.Page) return false;
    if (padding) storage.write(FENCE, "-", 0, padding - Flash.Header);
    storage.write(name, line, 0, Flash.Page - Flash.Header);
    files().forEach((old) => old !== name && storage.erase(old));

    const names = storage.list();
    const after = storage.getStats();
    const wholePages = (after.trashBytes | after.freeBytes) % Flash.Page === 0;
    if (wholePages && names.indexOf(FENCE) > names.indexOf(".bootcde")) storage.compact();
    return true;
  };

  /** `relocate` moves the journal behind the program, and the program with it: not for a running game. */
  const write = (text: string, relocate: boolean) => {
    const line = "\t" + E.CRC32(text) + " " + text + "\n";
    try {
      const name = files().pop();
      const lines = (name && storage.read(name)) || "";
      const end = lines.indexOf(ERASED, lines.lastIndexOf("\n") + 1);
      // At offset 0 Storage would take the write for a new file.
      if (name && !relocate && lines[0] === "\t" && end > 0 && end + line.length <= lines.length) {
        return storage.write(name, line, end, lines.length);
      }
      return turnPage(line, name === FILE_A ? FILE_B : FILE_A, relocate);
    } catch {
      return false;
    }
  };

  const store: Store = {
    load() {
      const found: Loaded = { text: "", damaged: false };
      // Newest first. A power cut can leave a file with no whole line yet, or one that is outdated;
      // a cut in compaction leaves a half-made copy that hides the file of the same name behind it.
      const names = files();
      while (names.length) {
        const name = names.pop() as string;
        const held = found.text ? { text: "", damaged: false } : read(name);
        if (held.damaged) found.damaged = true;
        if (held.text) found.text = held.text;
        else if (!found.damaged) storage.erase(name);
      }
      return found;
    },
    save: (text) => write(text, false),
  };
  return { store, write };
}
