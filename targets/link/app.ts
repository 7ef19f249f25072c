import { APP_CODE, APP_ICON, APP_INFO, APP_SAVES } from "../../hal/espruino/bangle/files";
import { Flash } from "../../hal/espruino/journal-files";
import type { Loaded } from "../../hal/store";
import { boardAnswering, BOARDS } from "../boards";
import { rawString } from "../compiler/syntax/pretokenised";
import { APP_NAME, appInfoOf, iconImage } from "../edition/app";
import { UserError } from "../formats/user-error";
import { type Connection, requireFirmware } from "./connect";
import { type BoardConsole, checksumOf } from "./console";
import type { Host } from "./host";
import { startProgram, STORAGE, versionIn } from "./program";
import { upload } from "./upload";

// The game as one app among a watch's others. Only its own files are written, and Storage is never compacted.

export const APP_SAVE_TOOL = "app-save.ts";

/** The launcher goes by the first, so that is erased first and written last. */
const APP_FILES = [APP_INFO, APP_CODE, APP_ICON];

/** For the icon, a save, and the boot code that the watch writes anew when its apps have changed. */
const SPARE_BYTES = 8 * Flash.Page;

const TO_MAKE_ROOM = "On the watch, choose Settings, Utilities, Compact Storage, or remove an app.";

/** Whether the game is an app on the board that answered. */
export const takesApps = ({ name }: Connection) => !!BOARDS[boardAnswering(name) ?? ""]?.appFile;

/** Undefined unless all of the app is there. */
export const installedApp = async (board: BoardConsole) =>
  versionIn(atob(await board.ask<string>(`btoa(${STORAGE}.read("${APP_CODE}",0,48)||"")`)));

const erase = (board: BoardConsole, files: string[]) =>
  board.ask(`${JSON.stringify(files)}.forEach(f=>${STORAGE}.erase(f))`, 15_000);

/** Closes the game, which saves it, and does `task`. However that ends, the watch then shows its clock. */
async function withAppClosed<T>(board: BoardConsole, task: () => Promise<T>) {
  const showClock = () => board.regardless(() => startProgram(board));
  let result: T;
  try {
    if (await board.ask("!!global.snake")) await startProgram(board);
    result = await task();
  } catch (error) {
    await showClock().catch(() => {});
    throw error;
  }
  await showClock();
  return result;
}

async function readSave(board: BoardConsole, host: Host) {
  await board.run(await host.tool(APP_SAVE_TOOL));
  return board.ask<Loaded>("snakeTool.load()", 15_000);
}

export const readAppSave = (board: BoardConsole, host: Host) =>
  withAppClosed(board, () => readSave(board, host));

export const writeAppSave = (board: BoardConsole, host: Host, text: string) =>
  withAppClosed(board, async () => {
    const old = await readSave(board, host);
    if (old.text && old.text !== text) host.say(`The save that this replaces is in ${host.keep(old.text)}.`);
    if (!(await board.ask(`snakeTool.save(${JSON.stringify(text)})`, 15_000)))
      throw new UserError(`${board.port}: too little storage for the save. ${TO_MAKE_ROOM}`);
    if ((await board.ask<Loaded>("snakeTool.load()", 15_000)).text !== text)
      throw new UserError(`${board.port}: the save read back differs from the one written. Try again.`);
  });

async function requireRoom(board: BoardConsole, bundle: string) {
  const needed = bundle.length + SPARE_BYTES;
  const free = await board.ask<number>(`${STORAGE}.getFree()`, 15_000);
  if (free >= needed) return;
  throw new UserError(
    `${board.port}: too little storage: the game needs ${needed} bytes, and ${free} are free. Nothing was changed. ${TO_MAKE_ROOM}`,
  );
}

/** Throws unless the file reads back the same. */
async function verify(board: BoardConsole, file: string, contents: string) {
  if ((await board.ask(`E.CRC32(${STORAGE}.read("${file}")||"")`, 15_000)) === checksumOf(contents)) return;
  await erase(board, APP_FILES);
  throw new UserError(
    `${board.port}: the checksum of ${file} differs: the watch did not keep what it was given. The records are safe. Charge it, and try again.`,
  );
}

export async function installApp({ board }: Connection, host: Host, bundle: string) {
  await requireRoom(board, bundle);
  await withAppClosed(board, async () => {
    await upload(board, host, APP_CODE, bundle, () => erase(board, APP_FILES));
    await verify(board, APP_CODE, bundle);
    for (const [file, contents] of [
      [APP_ICON, iconImage()],
      [APP_INFO, appInfoOf(bundle)],
    ]) {
      await board.ask(`${STORAGE}.write("${file}",${rawString(contents)})`);
      await verify(board, file, contents);
    }
  });
  host.say(
    `Installed ${bundle.length} bytes; checksum ${checksumOf(bundle).toString(16)} read back. ${APP_NAME} is in the launcher.`,
  );
}

/** Takes the app and its save off a watch, with a copy of the save kept. Returns the sentence that says so. */
export async function removeApp(connection: Connection, host: Host) {
  const { board, name } = connection;
  if (!takesApps(connection))
    throw new UserError(
      `${board.port}: this is ${name}, and only a watch has the game as an app. Here another program takes its place, or reset(true) on the console erases it.`,
    );
  requireFirmware(connection);
  const files = [...APP_FILES, ...APP_SAVES];
  if (!(await board.ask(`${JSON.stringify(files)}.some(f=>${STORAGE}.read(f,0,1))`)))
    return `${APP_NAME} is not on this watch. Nothing was changed.`;
  return withAppClosed(board, async () => {
    const { text } = await readSave(board, host);
    const copy = text && ` There is a copy of its save in ${host.keep(text)}.`;
    await erase(board, files);
    return `Removed ${APP_NAME}.${copy}`;
  });
}
