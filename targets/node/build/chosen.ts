import { type Command, Option } from "commander";
import type { Config } from "../../formats/config";
import { CONFIG_FILE } from "../../formats/config-file";
import { buildBundle } from "./firmware";
import { buildProgram } from "./own-program";

// The game or a program of one's own, as the flags choose.

export interface EntryOptions {
  entry?: string;
  watch?: boolean;
  config?: string;
  levels?: string;
}

/** The flags that mean nothing to another program. */
const GAME_FLAGS = ["levels", "mazes", "modes", "mode", "maze", "level", "speed", "skill", "arena", "seed"];

export const withEntry = (command: Command) =>
  command.addOption(
    new Option("--entry <file>", "a TypeScript program of your own, in place of the game").conflicts(
      GAME_FLAGS,
    ),
  );

export const watchOption = (verb: string) =>
  new Option("--watch", `build and ${verb} again when the source, config or levels change`);

/** Its `inputs` are all that `--watch` must watch. */
export async function buildChosen(options: EntryOptions, config: Config, campaign?: string) {
  const { entry, levels = [] } = options;
  const bundle =
    entry === undefined
      ? await buildBundle(config, campaign)
      : { ...(await buildProgram(entry, config)), leftOut: [] };
  return { ...bundle, inputs: [...bundle.inputs, options.config ?? CONFIG_FILE, levels].flat() };
}

export type Chosen = Awaited<ReturnType<typeof buildChosen>>;
