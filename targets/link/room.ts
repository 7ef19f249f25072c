import { Flash, journalFiles, largestProgram } from "../../hal/espruino/journal-files";
import { BOARDS } from "../boards";
import { ownerOfSave, programIn, saveFileOf, usesStore } from "../edition/own-program";
import type { Config } from "../formats/config";
import { UserError } from "../formats/user-error";
import type { BoardConsole } from "./console";
import type { Host } from "./host";
import { PROGRAM_FILES, STORAGE } from "./program";

// Whether a board has the storage and the memory for a bundle.

interface StoredFile {
  name: string;
  /** With its header. */
  bytes: number;
}

/** So many of the files that are in the way are named. */
const NAMED_FILES = 4;

const total = (files: StoredFile[]) => files.reduce((sum, { bytes }) => sum + bytes, 0);

/** The files that an expression names, the largest first. */
async function filesOn(board: BoardConsole, names: string): Promise<StoredFile[]> {
  // In base64, since a name may hold any byte.
  const listed = await board.ask<[string, number][]>(
    `${names}.map(f=>[btoa(f),(${STORAGE}.read(f)||"").length]).filter(f=>f[1])`,
    15_000,
  );
  return listed
    .map(([name, size]) => ({
      name: atob(name),
      bytes: Flash.Header + Math.ceil(size / Flash.Word) * Flash.Word,
    }))
    .sort((a, b) => b.bytes - a.bytes);
}

/** Returns the saves of other programs that must go to make room, if the user agrees. It changes nothing. */
export async function requireRoom(board: BoardConsole, host: Host, bundle: string) {
  const program = programIn(bundle);
  const ownSave = program ? new RegExp(saveFileOf(program)) : journalFiles();
  const { totalBytes, fileBytes } = await board.ask<Record<string, number>>(`${STORAGE}.getStats()`);
  const ours = await filesOn(board, `${JSON.stringify(PROGRAM_FILES)}.concat(${STORAGE}.list(${ownSave}))`);
  const room = totalBytes - fileBytes + total(ours);
  const hasSave = !program || usesStore(bundle) || ours.some(({ name }) => ownerOfSave(name));
  const needed = bundle.length + room - largestProgram(room, hasSave);
  if (room >= needed) return [];

  const all = await filesOn(board, `${STORAGE}.list()`);
  const others = all.filter((file) => !ours.some(({ name }) => name === file.name));
  const saves = others.filter(({ name }) => ownerOfSave(name));
  if (room + total(saves) >= needed) {
    const doomed = saves.filter((_, index) => room + total(saves.slice(0, index)) < needed);
    const owners = doomed.map(({ name }) => ownerOfSave(name)).join(" and ");
    await host.confirmReplacing(
      `There is no room for the game beside the save of ${owners}. Flashing erases that save.`,
    );
    return doomed.map(({ name }) => name);
  }
  const largest = others.slice(0, NAMED_FILES).map(({ name, bytes }) => `${JSON.stringify(name)} (${bytes})`);
  throw new UserError(
    `${board.port}: too little storage: the game needs ${needed} bytes, and other files leave ${room}. Nothing was changed. ` +
      `The largest: ${largest.join(", ")}. On the board's console, ${STORAGE}.erase("name") removes one.`,
  );
}

/**
 * Blocks that the game needs at its peak, with room for the console and a save. Tests hold it to these.
 * They are no higher than they must be, since an ESP32 with its radios on has little more.
 */
export function blocksNeeded({ board, wiring }: Config) {
  if (board === "pixl") return 2500;
  return wiring.depth > 1 ? 3500 : 3200;
}

/** What the HAL alone needs. Whether another program needs more shows only when it runs. */
export const HAL_BLOCKS = 1200;

/** On a stopped board. An ESP32 makes its variables of the heap that is free at power-on, so no table can tell. */
export async function requireMemory(board: BoardConsole, config: Config, bundle: string) {
  const needed = programIn(bundle) ? HAL_BLOCKS : blocksNeeded(config);
  // What a program in `.bootrst` holds will be free once it is gone.
  const free = await board.ask<number>(`process.memory()[${STORAGE}.read(".bootrst",0,1)?"total":"free"]`);
  if (free >= needed) return;
  const fix = BOARDS[config.board].hasEsp32Radios
    ? "On the board's console, ESP32.enableBLE(false) gives Bluetooth's memory to variables; it also erases the program."
    : "Erase the code that runs at startup, or install Espruino's own build for this board.";
  throw new UserError(
    `${board.port}: too little memory: the game needs ${needed} blocks, and the board has ${free} free. Nothing was changed. ${fix}`,
  );
}
