import { APP_CODE, APP_SAVES } from "../../hal/espruino/bangle/files";
import { Flash, Journal, JOURNAL, journalSizeFor, paddingFor } from "../../hal/espruino/journal-files";
import { toBytes } from "../../hal/virtual/bytes";
import { crc32 } from "../../hal/virtual/crc32";
import type { Storage } from "../../hal/virtual/storage";
import { programIn, saveFileOf } from "../edition/own-program";
import { UserError } from "../formats/user-error";
import type { Handheld } from "./handheld";
import { mergeSaves } from "./merge-saves";

// A simulator keeps its virtual board's save between runs as the lines of the journal's pages, oldest first.

type Files = [name: string, lines: string][];

const VERSION = 1;
const NAMES = ["espruino-snake-save-page-one", "espruino-snake-save-page-two"];
/** The firmware saves from a timer, at most half a second after a pause. */
const SAVING_MS = 600;

const format = (pages: string[]) =>
  JSON.stringify({ version: VERSION, files: pages.map((lines, index) => [NAMES[index], lines]) });

function filesIn(kept: string): Files | undefined {
  try {
    const { version, files } = JSON.parse(kept) as { version: number; files: Files };
    const fits = ([name, lines]: Files[0]) =>
      NAMES.includes(name) && typeof lines === "string" && lines.length <= Journal.PageBytes;
    return version === VERSION && files.length <= 2 && files.every(fits) ? files : undefined;
  } catch {
    return undefined;
  }
}

/** Whether this version can load it. Having none is no fault. */
export const isReadable = (kept: string | undefined) => kept === undefined || !!filesIn(kept);

const lineOf = (save: string) => `\t${crc32(toBytes(save))} ${save}\n`;

/** The save's own text, as a backup holds it: the journal's last whole line. Empty if there is none. */
export const saveIn = (kept: string) =>
  (filesIn(kept) ?? [])
    .flatMap(([, lines]) => [...lines.matchAll(/\t\d+ ([^\t\n]*)\n/g)])
    .filter(([line, save]) => line === lineOf(save))
    .at(-1)?.[1] ?? "";

export const keptOf = (save: string) => format(save ? [lineOf(save)] : []);

/** The journal of the program that is in this Storage. */
function journalIn(storage: Storage) {
  const program = programIn(storage.read(".bootcde", 0, 48) ?? "");
  return program ? saveFileOf(program) : JOURNAL;
}

/** An app has a file for each page, and the first is the newer. */
const hasApp = (storage: Storage) => !!storage.read(APP_CODE, 0, 1);

const pagesIn = (storage: Storage) =>
  hasApp(storage)
    ? APP_SAVES.map((file) => storage.read(file)).reverse()
    : [0, Flash.Page].map((page) => storage.read(journalIn(storage), page, Journal.PageBytes));

export const exportSave = (storage: Storage) =>
  format(
    pagesIn(storage)
      .map((page) => page?.replace(/\xff+$/, "") ?? "")
      .filter((lines) => lines.startsWith("\t")),
  );

/** Lays the journal out as the flasher would, behind the program. False if `kept` is not what `exportSave` made. */
export function importSave(storage: Storage, kept: string): boolean {
  const files = filesIn(kept);
  const room = storage.getFree();
  if (files && hasApp(storage)) {
    for (const [index, [, lines]] of files.toReversed().entries())
      storage.write(APP_SAVES[index], lines || "\xff", 0, Journal.PageBytes);
  } else if (files?.length && room >= Journal.Room) {
    const pages = files.map(([, lines]) => lines.padEnd(Flash.Page, "\xff")).join("");
    storage.write(journalIn(storage), "\xff", 0, paddingFor(room));
    storage.write(journalIn(storage), pages.padEnd(2 * Flash.Page, "\xff").slice(0, journalSizeFor(room)));
  }
  return !!files;
}

/** Where a save is kept, perhaps by several simulators at once. */
export interface Shelf {
  read(): string | null | undefined;
  write(kept: string): void;
}

/**
 * Loads what is on the shelf, or returns undefined if that is unreadable. The function that it returns writes the
 * board's save back, merged with what others have put there since: if it has changed, or in any case on leaving.
 */
export function keepSave(storage: Storage, shelf: Shelf) {
  const read = () => shelf.read() ?? keptOf("");
  if (!importSave(storage, read())) return undefined;
  let base = saveIn(exportSave(storage));
  return (isLeaving?: boolean) => {
    const kept = exportSave(storage);
    const mine = saveIn(kept);
    if (!mine || (mine === base && !isLeaving)) return;
    const theirs = read();
    if (!isReadable(theirs))
      throw new UserError("a save that this version cannot read has taken this one's place");
    // Only the game's saves can be merged. Of another program's the later stays.
    const isGame = journalIn(storage) === JOURNAL;
    if (!isGame && mine === base) return;
    const merged = isGame ? mergeSaves(base, mine, saveIn(theirs)) : mine;
    if (merged !== saveIn(theirs)) shelf.write(merged === mine ? kept : keptOf(merged));
    base = mine;
  };
}

/** Pauses a game in play, and lets the board run on until it has saved. */
export function putAway(handheld: Handheld) {
  const at = Math.ceil(handheld.now);
  handheld.apply({ at, kind: "pause" });
  handheld.runUntil(at + SAVING_MS);
}
