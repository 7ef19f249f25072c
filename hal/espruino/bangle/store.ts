import type { Store } from "../../store";
import { lineOf } from "../journal";
import { Flash, Journal } from "../journal-files";
import { createJournalReader } from "../journal-reader";
import { APP_SAVE_PATTERNS, APP_SAVES } from "./files";

/** Storage compacts by itself when a new file does not fit, so one is made only with room to spare. */
const ROOM_FOR_FILE = 2 * Flash.Page;

/**
 * The journal's lines in two ordinary files, for a Storage that other apps share. When one is full, the other is made
 * anew with the next line, and the full one is erased. Tidying Storage is left to the watch.
 */
export function createAppStore(): Store {
  const storage = global.require("Storage");
  /** Which file has the newest text; negative until they have been read. */
  let current = -1;
  /** Where in that file the next line goes. Not positive if it can take none. */
  let used = 0;

  const load = () => {
    let damaged = false;
    used = 0;
    for (let index = 0; index < APP_SAVES.length; index++) {
      const reader = createJournalReader(storage, () => APP_SAVE_PATTERNS[index]);
      const loaded = reader.load();
      current = index;
      if (loaded.damaged) damaged = true;
      if (!loaded.text) continue;
      // A new file leaves the damage behind.
      if (!damaged) used = reader.used;
      return { text: loaded.text, damaged };
    }
    return { text: "", damaged };
  };

  const append = (line: string) => {
    if (used <= 0 || used + line.length > Journal.PageBytes) return false;
    try {
      if (!storage.write(APP_SAVES[current], line, used, 0)) return false;
    } catch {
      // The rest of the file is not blank, or it has been erased.
      return false;
    }
    used += line.length;
    return true;
  };

  const startOtherFile = (line: string) => {
    if (storage.getFree() < ROOM_FOR_FILE) return false;
    if (!storage.write(APP_SAVES[1 - current], line, 0, Journal.PageBytes)) return false;
    storage.erase(APP_SAVES[current]);
    current = 1 - current;
    used = line.length;
    return true;
  };

  return {
    open: () => true,
    load,
    save(text) {
      const line = lineOf(text, "");
      if (current < 0) load();
      return append(line) || startOtherFile(line);
    },
  };
}
