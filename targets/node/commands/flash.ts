import { createInterface } from "node:readline/promises";
import type { Command } from "commander";
import { FENCE, FILE_A, FILE_B, Flash } from "../../../hal/espruino/journal-files";
import { toBytes } from "../../../hal/virtual/bytes";
import { crc32 } from "../../../hal/virtual/crc32";
import { UserError } from "../../formats/user-error";
import { buildFirmware, SAVE_BYTES } from "../build/firmware";
import { keepCopy, openSave } from "../link/board-save";
import {
  connect,
  installedProgram,
  type PortOptions,
  PROGRAM_FILES,
  requireBoard,
  requireFirmware,
  STAND_IN,
} from "../link/connect";
import type { BoardConsole } from "../link/console";
import { upload } from "../link/upload";
import {
  campaignOf,
  type ConfigOptions,
  loadConfig,
  withConfig,
  withExample,
  withLevels,
  withPort,
} from "../options";

const STORAGE = 'require("Storage")';
const REPLACED = [...PROGRAM_FILES, FENCE];
/** Compaction of a full ESP32 erases some 200 pages. */
const COMPACT_MS = 30_000;

async function confirmReplacing(port: string, files: string[], agreed: boolean) {
  console.log(
    `The board holds a program that is not espruino-snake (${files.join(", ")}). Flashing replaces it.`,
  );
  if (agreed) return;
  if (process.stdin.isTTY) {
    const prompt = createInterface(process.stdin, process.stdout);
    const answer = await prompt.question("Replace it? [y/N] ").catch(() => "");
    prompt.close();
    if (/^y/i.test(answer.trim())) return;
  }
  throw new UserError(`${port}: nothing was changed. To replace that program, run this again with --yes.`);
}

async function requireRoom(board: BoardConsole, bundle: string) {
  const [{ totalBytes, fileBytes }, ours] = await board.ask<
    [{ totalBytes: number; fileBytes: number }, number[]]
  >(
    `[${STORAGE}.getStats(),${JSON.stringify([...REPLACED, FILE_A, FILE_B])}.map(f=>(${STORAGE}.read(f)||"").length)]`,
  );
  const room = totalBytes - fileBytes + ours.reduce((sum, size) => sum + (size && size + Flash.Header), 0);
  const needed = bundle.length + SAVE_BYTES;
  if (room < needed) {
    throw new UserError(
      `${board.port}: too little storage: the game and its save need ${needed} bytes, and other files leave ${room}. Nothing was changed. ` +
        `On the board's console, ${STORAGE}.list() shows them and ${STORAGE}.erase("name") removes one.`,
    );
  }
}

async function verify(board: BoardConsole, bundle: string) {
  const expected = crc32(toBytes(bundle));
  const actual = await board.ask<number>(`E.CRC32(${STORAGE}.read(".bootcde")||"")`, 15_000);
  if (actual === expected) return expected.toString(16);
  // A damaged program must not start at the next power-on.
  await board.ask(`${STORAGE}.erase(".bootcde")`);
  throw new UserError(
    `${board.port}: the checksum differs: the board has ${actual.toString(16)}, the bundle ${expected.toString(16)}. ` +
      "The line garbled it. The records are safe. Try a shorter cable or another USB port, and run flash again.",
  );
}

async function flash(options: ConfigOptions & PortOptions & { levels?: string; yes?: boolean }) {
  const config = loadConfig(options);
  const bundle = await buildFirmware(config, campaignOf(options));
  const connection = await connect(config.board, options);
  const board = connection.console;
  console.log(`Found ${connection.name} with Espruino ${connection.firmware} on ${board.port}.`);
  requireBoard(connection, config.board);
  requireFirmware(connection);
  await requireRoom(board, bundle);
  const { foreign } = await installedProgram(board);
  if (foreign.length > 0) await confirmReplacing(board.port, foreign, !!options.yes);

  // Stopped first: compaction moves files, and a running program's code is in one.
  await board.restart("reset");
  const save = await (await openSave(board)).read();
  if (save.text) console.log(`Keeping the records. There is a copy in ${keepCopy(save.text)}.`);
  await board.ask(
    `(${JSON.stringify(REPLACED)}.forEach(f=>${STORAGE}.erase(f)),${STORAGE}.compact())`,
    COMPACT_MS,
  );

  await upload(board, bundle);
  let checksum = await verify(board, bundle);
  if (save.damaged)
    console.log(
      "The save on the board is damaged. It was left as it is; the game's menu can start a new one.",
    );
  else if (save.text) {
    // Behind the program, where the game can compact it without touching its own code.
    await (await openSave(board)).write(save.text, "relocate");
    checksum = await verify(board, bundle);
  }

  board.forget();
  await board.restart("load");
  const fault =
    /Uncaught (.*)/.exec(board.heard)?.[1].trim() ??
    ((await board.ask("!!global.snake")) ? "" : "it did not start");
  if (/display does not answer/.test(board.heard))
    console.log('The display does not answer. Run "espruino-snake doctor" to find out why.');
  await board.close();
  if (fault && connection.name !== STAND_IN)
    throw new UserError(
      `${board.port}: the game is on the board, but failed: ${fault}. Run "espruino-snake doctor".`,
    );
  if (fault) console.log(`The Linux build lacks this board's hardware, and said: ${fault}`);
  console.log(`Flashed ${bundle.length} bytes; checksum ${checksum} read back. The game starts at power-on.`);
}

export function addFlash(program: Command) {
  const command = program
    .command("flash")
    .description("put the game on a board, to start at power-on")
    .option("--yes", "replace another program without asking");
  withExample(withConfig(withLevels(withPort(command))), "flash --board esp32 --port /dev/ttyUSB0").action(
    flash,
  );
}
