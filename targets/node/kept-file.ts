import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { programIn } from "../edition/own-program";
import { UserError } from "../formats/user-error";
import type { Handheld } from "../simulator/handheld";
import { isReadable, keepSave } from "../simulator/kept-save";
import { behindLinks, onFile, statePath, writeWhole } from "./files";
import { agrees } from "./terminal/question";

// The save that `play` keeps in the user's folder, one for each board and program.

/** A lock is held for a few milliseconds. One that is not freed in this time was left by a process that died. */
const STALE_LOCK_MS = 2000;

export function keptFileOf(board: string, bundle: string) {
  const program = programIn(bundle);
  return statePath(program ? `simulator-${board}.${program}.json` : `simulator-${board}.json`);
}

const read = (file: string) =>
  existsSync(file) ? onFile(file, () => readFileSync(file, "utf8")) : undefined;

function take(lock: string) {
  try {
    writeFileSync(lock, "", { flag: "wx" });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    return false;
  }
}

/** Two plays end at the same moment when their terminal closes, and each must see what the other wrote. */
function alone(file: string, task: () => void) {
  const lock = `${file}.lock`;
  mkdirSync(dirname(file), { recursive: true });
  const giveUpAt = performance.now() + STALE_LOCK_MS;
  while (!take(lock) && performance.now() < giveUpAt);
  try {
    task();
  } finally {
    rmSync(lock, { force: true });
  }
}

const unreadable = (file: string) => `${file}: this save is damaged, or from a newer version.`;

/** If the save cannot be read, asks whether to put it aside. */
export async function offerNewSave(file: string) {
  if (isReadable(read(file))) return;
  const target = behindLinks(file);
  const aside = `${target}.${Date.now()}.unreadable`;
  console.error(unreadable(file));
  if (!(await agrees("Put it aside, and start a new one?")))
    throw new UserError("the save is left as it was; --fresh plays without one");
  onFile(file, () => renameSync(target, aside));
  console.error(`The old one is now ${aside}`);
}

/** Loads the save into a handheld that is not yet on, and returns the way to write it back when it has changed. */
export function keepInFile({ board }: Handheld, file: string) {
  const sync = keepSave(board.storage, { read: () => read(file), write: (kept) => writeWhole(file, kept) });
  if (!sync) throw new UserError(`${unreadable(file)} Start play again to put it aside.`);
  let written = board.flash.operations;
  return (isLeaving?: boolean) => {
    if (written === board.flash.operations && !isLeaving) return;
    written = board.flash.operations;
    onFile(file, () => alone(file, () => sync(isLeaving)));
  };
}
