import { Flash, JOURNAL_FILES, largestProgram, VERSION_1_PADDING } from "../../hal/espruino/journal-files";
import { BOARDS } from "../boards";
import { rawString } from "../compiler/syntax/pretokenised";
import type { Config } from "../formats/config";
import { UserError } from "../formats/user-error";
import { type Connection, requireFirmware, STAND_IN } from "./connect";
import { type BoardConsole, checksumOf, LineError } from "./console";
import type { Host } from "./host";
import { installedProgram, PROGRAM_FILES, startGame, startupCodeNote, stopProgram, STORAGE } from "./program";
import { COMPACT_MS, openJournal, withSaveKept, writeSave } from "./save";

const REPLACED = [...PROGRAM_FILES, VERSION_1_PADDING];
/** A Pixl.js holds this three times over while it decodes it, and a garbled byte costs no more than sending it again. */
const CHUNK = 1536;

/** Over a radio, the game would end the conversation by starting, and leave no such way back in. */
export function requireLastingLine({ board, name, isWire }: Connection, config: Config, host: Host) {
  if (isWire || name === STAND_IN || !BOARDS[config.board].hasEsp32Radios || config.wiring.keepRadios) return;
  throw new UserError(
    `${board.port}: the game turns the radios off, and this connection with them. Nothing was changed. Use a cable, or ${host.toChoose("radios", "on")}.`,
  );
}

async function requireRoom(board: BoardConsole, bundle: string) {
  const [{ totalBytes, fileBytes }, ours] = await board.ask<[Record<string, number>, number[]]>(
    `[${STORAGE}.getStats(),${JSON.stringify(PROGRAM_FILES)}.concat(${STORAGE}.list(${JOURNAL_FILES})).map(f=>(${STORAGE}.read(f)||"").length)]`,
  );
  const taken = (size: number) => size && Flash.Header + Math.ceil(size / Flash.Word) * Flash.Word;
  const room = totalBytes - fileBytes + ours.reduce((sum, size) => sum + taken(size), 0);
  const needed = bundle.length + room - largestProgram(room);
  if (room < needed) {
    throw new UserError(
      `${board.port}: too little storage: the game and its save need ${needed} bytes, and other files leave ${room}. Nothing was changed. ` +
        `On the board's console, ${STORAGE}.list() shows them and ${STORAGE}.erase("name") removes one.`,
    );
  }
}

/** Blocks that the game needs at its peak, with room for the console and a save. Tests hold it to these. */
export const blocksNeeded = ({ wiring }: Config) => (wiring.depth > 1 ? 3500 : 2500);

/** On a stopped board. An ESP32 makes its variables of the heap that is free at power-on, so no table can tell. */
async function requireMemory(board: BoardConsole, config: Config) {
  // What a program in `.bootrst` holds will be free once it is gone.
  const free = await board.ask<number>(`process.memory()[${STORAGE}.read(".bootrst",0,1)?"total":"free"]`);
  if (free >= blocksNeeded(config)) return;
  const fix = BOARDS[config.board].hasEsp32Radios
    ? "On the board's console, ESP32.enableBLE(false) gives Bluetooth's memory to variables; it also erases the program."
    : "Erase the code that runs at startup, or install Espruino's own build for this board.";
  throw new UserError(
    `${board.port}: too little memory: the game needs ${blocksNeeded(config)} blocks, and the board has ${free} free. Nothing was changed. ${fix}`,
  );
}

/** The end of the bundle's opening comment is written last. Until then it is all comment, so no half of it can run. */
function spansOf(bundle: string) {
  const seal = bundle.indexOf("*/");
  const spans = [[0, seal]];
  for (let at = seal + 2; at < bundle.length; at += CHUNK) spans.push([at, at + CHUNK]);
  return [...spans, [seal, seal + 2]];
}

/** No code may be running from a file when compaction writes over it, and `.bootrst` outlives a reset until it is erased. */
async function eraseProgram(board: BoardConsole) {
  const survivedReset = await board.ask(`!!${STORAGE}.read(".bootrst",0,1)`);
  await board.ask(`${JSON.stringify(REPLACED)}.forEach(f=>${STORAGE}.erase(f))`);
  if (survivedReset) await stopProgram(board);
  await board.ask(`${STORAGE}.compact()`, COMPACT_MS);
}

async function replaceProgram(board: BoardConsole, host: Host, bundle: string) {
  const spans = spansOf(bundle);
  let done = 0;
  try {
    await eraseProgram(board);
    for (const [from, to] of spans) {
      host.progress(done / spans.length);
      await board.ask(
        `${STORAGE}.write(".bootcde",${rawString(bundle.slice(from, to))},${from},${bundle.length})`,
      );
      done++;
    }
    host.progress(1);
  } catch (error) {
    if (!(error instanceof LineError)) throw error;
    throw new LineError(
      board.port,
      `${error.event} at ${Math.floor((100 * done) / spans.length)}% of the upload`,
      `The records are safe, but the game must be installed again. ${error.fix}`,
    );
  }
}

async function verify(board: BoardConsole, bundle: string) {
  const expected = checksumOf(bundle);
  const actual = await board.ask<number>(`E.CRC32(${STORAGE}.read(".bootcde")||"")`, 15_000);
  if (actual === expected) return;
  // A damaged program must not start at the next power-on.
  await board.ask(`${STORAGE}.erase(".bootcde")`);
  throw new UserError(
    `${board.port}: the checksum differs: the board has ${actual.toString(16)}, the bundle ${expected.toString(16)}. ` +
      "Its flash did not keep what it was given. The records are safe. Check its power, and try again.",
  );
}

/** Puts a bundle on the board that `config` is for, keeps the records, and starts it. */
export async function flash(connection: Connection, host: Host, config: Config, bundle: string) {
  const { board } = connection;
  requireFirmware(connection);
  requireLastingLine(connection, config, host);
  await requireRoom(board, bundle);
  const { foreign } = await installedProgram(board);
  if (foreign.length > 0) {
    await host.confirmReplacing(
      `The board holds a program that is not espruino-snake (${foreign.join(", ")}). Flashing replaces it.`,
    );
  }
  const startupCode = await startupCodeNote(board);
  if (startupCode) host.say(startupCode);

  // Stopped, since compaction moves files, and a running program's code is in one.
  await withSaveKept(board, host, async (save, place) => {
    await requireMemory(board, config);
    if (place) host.say(`Keeping the records. There is a copy in ${place}.`);
    await replaceProgram(board, host, bundle);
    await openJournal(board, host);
    if (save.damaged) host.say("The save on the board is damaged. The game's menu can start a new one.");
    else if (save.text) await writeSave(board, save.text);
    await verify(board, bundle);
  });
  await board.regardless(() => startGame(connection, host));
  host.say(
    `Flashed ${bundle.length} bytes; checksum ${checksumOf(bundle).toString(16)} read back. The game starts at power-on.`,
  );
}
