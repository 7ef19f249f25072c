import type { Store } from "../store";
import { Flash, Journal, JOURNAL, journalFiles, journalSizeFor, paddingFor } from "./journal-files";
import { createJournalReader, ERASED } from "./journal-reader";

const enum Hash {
  /** What `Storage.hash` starts from, once rotated. */
  Seed = 0x579bb975,
}

/** Fails its checksum, and so carries the fact of damage over to a new file. */
const DAMAGED_LINE = "\t\n";

/** E.toString makes it flat. Storage would copy any other string onto the stack. */
export const lineOf = (text: string, after: string) =>
  E.toString("\t" + E.CRC32(text) + " ", text, "\n", after);

/**
 * The store, as lines appended to a page of flash: tab, CRC-32, space, text, newline. A line that a power cut tore
 * has no newline, and does not count. When the page is full, the other one is erased and takes the next line.
 * Both lie within one file, so a save never changes a header of Storage's, and never needs a compaction.
 *
 * `restart` is called after files have been moved, since an ESP32 cannot run on in code that has moved.
 * `pattern()` finds `file`, and any older files whose text it takes over.
 */
export function createJournal(restart: () => void, file = JOURNAL, pattern = journalFiles): Store {
  const storage = global.require("Storage");
  const flash = global.require("Flash");
  const reader = createJournalReader(storage, pattern);

  /** The flash address of the first page, or 0 unless the journal is there and has both pages to itself. */
  const locate = () => {
    // The hash mixes a file's name with its header's address. E.getAddressOf would give an ESP32's mapped address.
    const address = (storage.hash(file) ^ Hash.Seed ^ E.CRC32(file)) + Flash.Header;
    const ownsBoth = storage.read(file, 2 * Flash.Page - 1, 1) || storage.getFree() === Flash.Header;
    return ownsBoth && address % Flash.Page === 0 ? address : 0;
  };

  const append = (line: string) => {
    if (reader.used <= 0 || reader.used + line.length > Journal.PageBytes) return false;
    try {
      if (!storage.write(file, line, reader.page + reader.used, 0)) return false;
    } catch {
      // The rest of the page is not blank, or there is no journal.
      return false;
    }
    reader.used += line.length;
    return true;
  };

  const turnPage = (line: string) => {
    const address = locate();
    if (!address) return false;
    const other = Flash.Page - reader.page;
    flash.erasePage(address + other);
    flash.write(line, address + other);
    // Without its tab the full page is out of use, so a power cut in the middle of erasing it does no harm.
    flash.write(0, address + reader.page);
    reader.page = other;
    reader.used = line.length;
    return true;
  };

  return {
    /** Lays the journal out anew, unless it is in place. Another tool's upload may have moved it, or left no room. */
    open(warn) {
      const names = storage.list(pattern());
      if (names[names.length - 1] === file && locate()) return true;
      let stats = storage.getStats();
      let room = stats.totalBytes - stats.fileBytes;
      for (const name of names) room += (storage.read(name) || "").length + Flash.Header;
      // The old save stays, and can be read.
      if (room < Journal.Room) return true;

      const old = reader.load();
      reader.page = -1;
      const mustCompact = stats.freeBytes < Journal.Room;
      if (mustCompact || old.text) warn();
      for (const name of names) storage.erase(name);
      stats = storage.getStats();
      room = mustCompact ? stats.totalBytes - stats.fileBytes : stats.freeBytes;
      // A copy of the name, since a literal may be a view of the code in flash.
      const write = storage.write.bind(storage, E.toString(file, ""));
      // The second write replaces the first, whose waste is the padding. As waste, it gives way to a larger program.
      const pad = write.bind(storage, ERASED, 0, paddingFor(room));
      const fill = write.bind(
        storage,
        lineOf(old.text, old.damaged ? DAMAGED_LINE : ""),
        0,
        journalSizeFor(room),
      );
      if (mustCompact) {
        // Built-ins called straight from timers: compaction moves this code, and takes a page of stack.
        for (const step of [storage.compact.bind(storage), pad, fill, restart]) setTimeout(step, 0);
      } else {
        pad();
        fill();
      }
      return !mustCompact;
    },

    load: reader.load,

    save(text) {
      const line = lineOf(text, "");
      if (reader.page < 0) reader.load();
      return append(line) || turnPage(line);
    },
  };
}
