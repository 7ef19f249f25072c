import { FENCE, FILE_A, FILE_B, Flash, paddingFor } from "../../hal/espruino/journal-files";
import type { Storage } from "../../hal/virtual/storage";

// A simulator keeps its virtual board's save between runs as the journal's own files, so that the
// firmware alone knows what is in them.

const VERSION = 1;
const isJournal = (name: string) => name === FILE_A || name === FILE_B;
const FILE_BYTES = Flash.Page - Flash.Header;

export function exportSave(storage: Storage): string {
  const files = storage
    .list()
    .filter(isJournal)
    .map((name) => [name, storage.read(name)?.replace(/\xff+$/, "")]);
  return JSON.stringify({ version: VERSION, files });
}

/** Lays the files out as the flasher would, behind the program. False if `text` is not what `exportSave` made. */
export function importSave(storage: Storage, text: string): boolean {
  let files: [string, string][];
  try {
    const kept = JSON.parse(text) as { version: number; files: typeof files };
    files = kept.files;
    const fits = ([name, lines]: [string, string]) =>
      isJournal(name) && typeof lines === "string" && lines.length <= FILE_BYTES;
    if (kept.version !== VERSION || files.length > 2 || !files.every(fits)) return false;
  } catch {
    return false;
  }
  if (files.length === 0) return true;
  storage.write(FENCE, "-", 0, paddingFor(storage.getFree()) - Flash.Header);
  for (const [name, lines] of files) storage.write(name, lines, 0, FILE_BYTES);
  return true;
}
