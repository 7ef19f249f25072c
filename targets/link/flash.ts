import { VERSION_1_PADDING } from "../../hal/espruino/journal-files";
import type { Loaded } from "../../hal/store";
import { BOARDS } from "../boards";
import type { SourceMap } from "../compiler/locate";
import { programIn } from "../edition/own-program";
import type { Config } from "../formats/config";
import { UserError } from "../formats/user-error";
import { installApp, takesApps } from "./app";
import { type Connection, OLDEST_FOR_OWN_PROGRAMS, requireFirmware, STAND_IN } from "./connect";
import { type BoardConsole, checksumOf } from "./console";
import type { Host } from "./host";
import { installedProgram, PROGRAM_FILES, startGame, startupCodeNote, stopProgram, STORAGE } from "./program";
import { requireMemory, requireRoom } from "./room";
import { COMPACT_MS, openJournal, withSaveKept, writeSave } from "./save";
import { upload } from "./upload";

const REPLACED = [...PROGRAM_FILES, VERSION_1_PADDING];

/** Over a radio, the game would end the conversation by starting, and leave no such way back in. */
export function requireLastingLine({ board, name, isWire }: Connection, config: Config, host: Host) {
  if (isWire || name === STAND_IN || !BOARDS[config.board].hasEsp32Radios || config.wiring.keepRadios) return;
  throw new UserError(
    `${board.port}: the game turns the radios off, and this connection with them. Nothing was changed. Use a cable, or ${host.toChoose("radios", "on")}.`,
  );
}

/** No code may be running from a file when compaction writes over it, and `.bootrst` outlives a reset until it is erased. */
async function eraseProgram(board: BoardConsole, inTheWay: string[]) {
  const survivedReset = await board.ask(`!!${STORAGE}.read(".bootrst",0,1)`);
  await board.ask(`${JSON.stringify([...REPLACED, ...inTheWay])}.forEach(f=>${STORAGE}.erase(f))`);
  if (survivedReset) await stopProgram(board);
  await board.ask(`${STORAGE}.compact()`, COMPACT_MS);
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

/** The game, and an earlier build of the same program, are replaced without a question. */
async function confirmReplacing(board: BoardConsole, host: Host, bundle: string) {
  const { foreign, program } = await installedProgram(board);
  if (foreign.length > 0) {
    await host.confirmReplacing(
      `The board holds a program that is not espruino-snake (${foreign.join(", ")}). Flashing replaces it.`,
    );
  } else if (program && program !== programIn(bundle))
    await host.confirmReplacing(`The board holds your program ${program}. Flashing replaces it.`);
}

async function placeSave(board: BoardConsole, host: Host, save: Loaded) {
  await openJournal(board, host);
  if (save.damaged) host.say("The save on the board is damaged. The game's menu can start a new one.");
  else if (save.text) await writeSave(board, save.text);
}

/** Puts a bundle on the board that `config` is for, keeps the records, and starts it. `map` places what it throws. */
export async function flash(
  connection: Connection,
  host: Host,
  config: Config,
  bundle: string,
  map?: SourceMap,
) {
  const { board } = connection;
  requireFirmware(connection, programIn(bundle) ? OLDEST_FOR_OWN_PROGRAMS : undefined);
  if (takesApps(connection)) return installApp(connection, host, bundle);
  requireLastingLine(connection, config, host);
  const inTheWay = await requireRoom(board, host, bundle);
  await confirmReplacing(board, host, bundle);
  const startupCode = await startupCodeNote(board);
  if (startupCode) host.say(startupCode);

  // Stopped, since compaction moves files, and a running program's code is in one.
  await withSaveKept(board, host, async (save, place) => {
    await requireMemory(board, config, bundle);
    if (place) host.say(`Keeping the records. There is a copy in ${place}.`);
    await upload(board, host, ".bootcde", bundle, () => eraseProgram(board, inTheWay));
    // Another program has a save of its own, and leaves the game's where it lies.
    if (!programIn(bundle)) await placeSave(board, host, save);
    await verify(board, bundle);
  });
  await board.regardless(() => startGame(connection, host, map && { code: bundle, map }));
  host.say(
    `Flashed ${bundle.length} bytes; checksum ${checksumOf(bundle).toString(16)} read back. The game starts at power-on.`,
  );
}
