import { existsSync } from "node:fs";
import type { Command } from "commander";
import { BACKUP_BYTES, formatBackup, parseBackup } from "../../formats/backup";
import { UserError } from "../../formats/user-error";
import { createDraft, readLimited } from "../files";
import { keepCopy, openSave } from "../link/board-save";
import { connect, type PortOptions, requireFirmware } from "../link/connect";
import { type ConfigOptions, loadConfig, withExample, withPort } from "../options";

const DEFAULT_FILE = "snake-backup.json";

type Options = Pick<ConfigOptions, "board" | "config"> & PortOptions;

/** A save is the same on every board, so the board says only which speed to try first. */
async function reach(options: Options) {
  const connection = await connect(loadConfig(options).board, options);
  requireFirmware(connection);
  return connection.console;
}

async function backup(file: string, options: Options & { force?: boolean }) {
  if (existsSync(file) && !options.force)
    throw new UserError(`${file} is already there; name another file, or replace it with --force`);
  const draft = createDraft(file);
  const board = await reach(options);
  const save = await openSave(board);
  const { text, damaged } = await save.read();
  await save.close();
  await board.close();
  if (!text)
    throw new UserError(
      `${board.port}: the board ${damaged ? "has only a damaged save" : "has no save yet"}, so there is nothing to copy`,
    );
  if (damaged) console.log("The newest save on the board is damaged; this is the one before it.");
  draft.write(formatBackup(text));
  draft.finish();
  console.log(`Copied the save to ${file}; its checksum matches the board's.`);
}

async function restore(file: string, options: Options) {
  const text = parseBackup(readLimited(file, "a backup", BACKUP_BYTES), file);
  const board = await reach(options);
  // A running game would write its own records over the restored ones.
  await board.restart("reset");
  try {
    const save = await openSave(board);
    const old = await save.read();
    if (old.text && old.text !== text)
      console.log(`The save that this replaces is in ${keepCopy(old.text)}.`);
    await save.write(text, "save");
  } finally {
    await board.restart("load");
    await board.close();
  }
  console.log(`Restored ${file}, and read it back the same.`);
}

function addCommand(program: Command, name: string, description: string) {
  const command = program
    .command(name)
    .description(description)
    .argument("[file]", "the backup", DEFAULT_FILE);
  withPort(command)
    .option("--board <value>", "the board (default: the config file's)")
    .option("--config <file>", "the config file");
  return withExample(command, `${name} my-records.json --port /dev/ttyUSB0`);
}

export function addBackup(program: Command) {
  addCommand(program, "backup", "copy a board's save to a file")
    .option("--force", "replace a file that is already there")
    .action(backup);
}

export function addRestore(program: Command) {
  addCommand(program, "restore", "copy a save from a file to a board").action(restore);
}
