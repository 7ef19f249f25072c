import { journalFiles } from "../../hal/espruino/journal-files";
import type { Loaded } from "../../hal/store";
import { UserError } from "../formats/user-error";
import { APP_SAVE_TOOL, readAppSave, takesApps, writeAppSave } from "./app";
import { type Connection, requireFirmware } from "./connect";
import type { BoardConsole } from "./console";
import type { Host } from "./host";
import { installedProgram, startGame, startProgram, STORAGE, whileStopped } from "./program";

// The save on a board, reached through the firmware's own journal. Its text is passed on unread, whatever its version.

export const SAVE_TOOLS = ["read-save.ts", "save.ts", APP_SAVE_TOOL];
const [READER, WRITER] = SAVE_TOOLS;

/** Compacting a full ESP32 erases some 200 pages. */
export const COMPACT_MS = 30_000;

/** Tells in a few bytes whether the save has changed. */
const FINGERPRINT = `${STORAGE}.list(${journalFiles()}).map(f=>E.CRC32(${STORAGE}.read(f)||"")).join()`;

/** Changes nothing, and may be done under a running game. */
async function readSave(board: BoardConsole, host: Host) {
  const tool = JSON.stringify(await host.tool(READER));
  const [save, fingerprint] = await board.ask<[Loaded, string]>(
    `(eval(${tool}),[snakeTool,${FINGERPRINT},delete global.snakeTool])`,
    15_000,
  );
  return { ...save, fingerprint };
}

/** Only on a stopped board. Puts the journal in its place behind the program, so that the game's boot need not. */
export async function openJournal(board: BoardConsole, host: Host) {
  await board.run(await host.tool(WRITER));
  board.heard = "";
  // The journal compacts from timers after it has returned, and a board drops what is sent to it meanwhile.
  await board.ask(
    `(setTimeout(setTimeout,20,()=>${board.printing("rested")},20),snakeTool.open())`,
    COMPACT_MS,
  );
  await board.listen(COMPACT_MS, () => board.repliesIn(board.heard, "rested").length > 0);
}

/** After `openJournal`. Makes this the board's save, unless it is already. */
export async function writeSave(board: BoardConsole, text: string) {
  const isThere = () =>
    board.ask<Loaded>("snakeTool.load()").then((save) => !save.damaged && save.text === text);
  if (await isThere()) return;
  if (!(await board.ask(`snakeTool.save(${JSON.stringify(text)})`))) {
    throw new UserError(
      `${board.port}: too little storage for the save. Install the game again, which tidies it, and then restore the save.`,
    );
  }
  if (!(await isThere()))
    throw new UserError(`${board.port}: the save read back differs from the one written. Try again.`);
}

/**
 * Stops the program and does `task`, with a copy of the save off the board. The copy is made first, so that a game
 * is not stopped for nothing, and again if the game saved in the meantime.
 */
export async function withSaveKept<T>(
  board: BoardConsole,
  host: Host,
  task: (save: Loaded, place: string | undefined) => Promise<T>,
) {
  const keep = ({ text }: Loaded) => (text ? host.keep(text) : undefined);
  const early = await readSave(board, host);
  const place = keep(early);
  return whileStopped(board, async () => {
    if ((await board.ask(FINGERPRINT)) === early.fingerprint) return task(early, place);
    const late = await readSave(board, host);
    return task(late, keep(late));
  });
}

/** The text of the board's save. */
export async function backup(connection: Connection, host: Host) {
  requireFirmware(connection);
  const { board } = connection;
  const { text, damaged } = await (takesApps(connection) ? readAppSave : readSave)(board, host);
  if (!text) {
    throw new UserError(
      `${board.port}: the board ${damaged ? "has only a damaged save" : "has no save yet"}, so there is nothing to copy`,
    );
  }
  if (damaged) host.say("The newest save on the board is damaged; this is the one before it.");
  return text;
}

export async function restore(connection: Connection, host: Host, text: string) {
  requireFirmware(connection);
  const { board } = connection;
  if (takesApps(connection)) return writeAppSave(board, host, text);
  const { version } = await installedProgram(board);
  // A running game would write its own records over the restored ones.
  await withSaveKept(board, host, async (old, place) => {
    if (place && old.text !== text) host.say(`The save that this replaces is in ${place}.`);
    await openJournal(board, host);
    await writeSave(board, text);
  });
  await board.regardless(() => (version ? startGame(connection, host) : startProgram(board)));
}
