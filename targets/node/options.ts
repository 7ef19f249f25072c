import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { BOARDS } from "../boards";
import type { Firmware } from "../edition/firmware";
import { leftOutNote } from "../edition/too-large";
import { warningsOf } from "../formats/advice";
import { type Config, type Entry, resolveConfig } from "../formats/config";
import { CONFIG_BYTES, CONFIG_FILE, parseConfig } from "../formats/config-file";
import { MODES } from "../edition/modes";
import { modeOfPack } from "../edition/own-levels";
import { parseSetting, type Setup, SKILLS } from "../formats/replay";
import { describe, SETTING_KEYS, type SettingKey, SETTINGS } from "../formats/settings";
import { quoted, UserError } from "../formats/user-error";
import { packMazes, packPath } from "./build/levels";
import { readLimited } from "./files";

// Flags that several commands share, and what they come to.

export const flagOf = (key: string) => `--${key.replace(/[A-Z]/g, "-$&").toLowerCase()}`;

export type ConfigOptions = Partial<Record<SettingKey | "config" | "modes" | "mazes", string>> & {
  pin?: string[];
};

export function withConfig(
  command: Command,
  fileHelp = `the config file (default: ${CONFIG_FILE}, if there is one)`,
) {
  command.optionsGroup("Wiring (flags override the config file):").option("--config <file>", fileHelp);
  for (const key of SETTING_KEYS) {
    const isSwitch = SETTINGS[key].choices?.includes("yes");
    const option = new Option(`${flagOf(key)} ${isSwitch ? "[value]" : "<value>"}`, describe(key));
    command.addOption(isSwitch ? option.preset("yes") : option);
  }
  return command
    .option(
      "--pin <name=gpio>",
      "one pin, such as buzzer=D4; may be repeated",
      (pin, pins: string[] = []) => [...pins, pin],
    )
    .optionsGroup("Options:")
    .option(
      "--modes <names>",
      `the modes to build in, with commas between (default: all that fit): ${MODES.join(", ")}`,
    )
    .option(
      "--mazes <path>",
      "your own mazes, to follow the built-in ones: a level file, or a folder of them",
    );
}

export function entriesOf(options: ConfigOptions): Entry[] {
  const flags = SETTING_KEYS.flatMap((key) => {
    const value = options[key];
    return value === undefined ? [] : [{ key, value, where: flagOf(key) }];
  });
  const pins = (options.pin ?? []).map((pin) => {
    const [name, value] = pin.split("=");
    if (value === undefined) throw new UserError(`--pin: ${quoted(pin)} is not NAME=GPIO, such as buzzer=D4`);
    return { key: `pins.${name}`, value, where: "--pin" };
  });
  const contents = (["modes", "mazes"] as const).flatMap((key) => {
    const value = options[key];
    return value === undefined ? [] : [{ key, value, where: `--${key}` }];
  });
  return [...flags, ...pins, ...contents];
}

export function warnOf(config: Config) {
  for (const { key, text } of warningsOf(config)) console.error(`warning: ${key}: ${text}`);
}

/** Says what the build had no room for, and how to choose. */
export function tellLeftOut({ board }: Config, { leftOut }: Firmware) {
  if (leftOut.length > 0)
    console.error(`note: ${leftOutNote(BOARDS[board].title, leftOut)}; choose others with --modes`);
}

function entriesInFile(options: ConfigOptions) {
  const file = options.config ?? (existsSync(CONFIG_FILE) ? CONFIG_FILE : undefined);
  if (!file) return [];
  // A path in the file starts from the file's own folder.
  return parseConfig(readLimited(file, "a config file", CONFIG_BYTES), file).map((entry) =>
    entry.key.toLowerCase() === "mazes" && entry.value
      ? { ...entry, value: resolve(dirname(file), entry.value) }
      : entry,
  );
}

const withMazes = (config: Config): Config =>
  config.mazesPath ? { ...config, mazes: packMazes(config.mazesPath) } : config;

/** Whether a flag or the config file names the board. */
export const namesBoard = (options: ConfigOptions) =>
  options.board !== undefined || entriesInFile(options).some(({ key }) => key.toLowerCase() === "board");

/** `more` lies between the file and the flags. */
export const loadConfig = (options: ConfigOptions, more: Entry[] = []): Config =>
  withMazes(resolveConfig(entriesInFile(options), [...more, ...entriesOf(options)]));

/** For a board that nothing names: the file's wiring and the flags are then that board's. */
export const loadConfigFor = (board: string, options: ConfigOptions): Config =>
  withMazes(
    resolveConfig(
      [{ key: "board", value: board, where: "board" }, ...entriesInFile(options)],
      entriesOf(options),
    ),
  );

export const withLevels = (command: Command) =>
  command.option(
    "--levels <path>",
    "your own levels for Campaign or Adventure: a file of one level or several, or a folder of them",
  );

export const campaignOf = ({ levels }: { levels?: string }) =>
  levels === undefined ? undefined : packPath(levels);

const SETUP_FLAGS = {
  seed: "place the food the same way in every game",
  mode: MODES.join(", "),
  maze: "the maze of Classic or Rush, from 1",
  level: "the level of Campaign or Adventure to start from",
  speed: "1 to 9",
  skill: `the computer's in Blockade: ${SKILLS.join(", ")}, or 1 to 3`,
  arena: "Blockade's arena, from 1",
};

export type SetupOptions = Partial<Record<keyof typeof SETUP_FLAGS | "levels", string>>;

export function withSetup(command: Command) {
  for (const [flag, help] of Object.entries(SETUP_FLAGS))
    command.option(`--${flag} <${flag === "mode" || flag === "skill" ? "name" : "n"}>`, help);
  return withLevels(command);
}

/** A set-up with the flags laid over it. Levels of one's own are there to be played, so they choose their mode. */
export function setupOf(options: SetupOptions, base: Setup = {}): Setup {
  const setup: Setup = { ...base };
  for (const key of Object.keys(SETUP_FLAGS) as (keyof typeof SETUP_FLAGS)[]) {
    const word = options[key];
    if (word !== undefined)
      Object.assign(setup, {
        [key]: parseSetting(key, word, (cause) => new UserError(`--${key}: ${cause}`)),
      });
  }
  setup.campaign = campaignOf(options) ?? base.campaign;
  if (options.levels !== undefined || options.level !== undefined) setup.mode ??= modeOfPack(setup.campaign);
  return setup;
}

export const wholeNumber = (least: number, most: number) => (text: string) => {
  if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most) {
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  }
  return Number(text);
};

export const withExample = (command: Command, ...lines: string[]) =>
  command.addHelpText("after", `\nExample:\n${lines.map((line) => `  espruino-snake ${line}`).join("\n")}`);

export const withPort = (command: Command) =>
  command
    .option(
      "--port <port>",
      'a serial port, a Bluetooth address or name ("Pixl.js 1a2b", "Bangle.js"), or tcp://host (default: the only one on USB)',
    )
    .option("--baud <n>", "its speed (default: the board's)", wholeNumber(300, 4_000_000));
