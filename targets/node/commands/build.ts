import { statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import type { Command } from "commander";
import { BOARDS } from "../../boards";
import { compileBundle } from "../../compiler/compile";
import { type Config, defaultConfig } from "../../formats/config";
import { UserError } from "../../formats/user-error";
import { buildBundle, firmwareConstants } from "../build/firmware";
import { pageFiles } from "../build/page";
import { onFile, writeWhole } from "../files";
import {
  campaignOf,
  type ConfigOptions,
  loadConfig,
  tellLeftOut,
  warnOf,
  withConfig,
  withExample,
  withLevels,
} from "../options";

/** Any program. It may read the game's constants, such as WIRING. */
async function buildEntry(entry: string, config: Config, campaign?: string) {
  if (!onFile(entry, () => statSync(entry)).isFile())
    throw new UserError(`${entry}: this is no file; name the program's TypeScript file`);
  const { title, storageBytes, espruinoName, hasJit } = BOARDS[config.board];
  const { code, map } = await compileBundle(
    entry,
    firmwareConstants(config, campaign),
    { espruinoName, hasJit },
    process.cwd(),
  );
  if (code.length >= storageBytes)
    throw new UserError(
      `${entry}: its ${code.length} bytes would not fit the ${storageBytes} of storage on a ${title}. Make it smaller.`,
    );
  return { code: `${code}\n`, map };
}

async function build(options: ConfigOptions & { levels?: string; entry?: string; out: string }) {
  const { entry, out } = options;
  const config = loadConfig(options);
  const campaign = campaignOf(options);
  warnOf(config);
  // The config describes one board; the others get their defaults.
  const configs = options.board
    ? [config]
    : Object.keys(BOARDS)
        .filter((board) => board === config.board || !BOARDS[board].presetOf)
        .map((board) =>
          board === config.board
            ? config
            : { ...defaultConfig(board), modes: config.modes, mazes: config.mazes },
        );
  const buildGame = async (each: Config) => {
    const firmware = await buildBundle(each, campaign);
    tellLeftOut(each, firmware);
    return firmware;
  };
  const bundles = await Promise.all(
    configs.map((each) => (entry === undefined ? buildGame(each) : buildEntry(entry, each, campaign))),
  );
  const page = entry === undefined ? await pageFiles() : undefined;

  const say = (name: string, what: string) =>
    console.log(`${relative(".", resolve(out, name)).padEnd(16)} ${what}`);
  configs.forEach(({ board }, index) => {
    const { code, map } = bundles[index];
    if (entry && resolve(entry) === resolve(out, `${board}.js`))
      throw new UserError(`${entry}: the bundle would replace it; choose another --out`);
    writeWhole(join(out, `${board}.js`), code);
    writeWhole(join(out, `${board}.js.map`), JSON.stringify(map));
    say(`${board}.js`, `${code.length} bytes`);
  });
  if (!page) return;
  for (const [name, contents] of page) writeWhole(join(out, "web", name), contents);
  say("web", "the page, as static files");
}

export function addBuild(program: Command) {
  const command = program
    .command("build")
    .description("write the firmware bundles, their source maps and the page")
    .option("--entry <file>", "compile this TypeScript program, and not the game")
    .option("--out <folder>", "where to write them", "dist");
  withExample(
    withConfig(withLevels(command)),
    "build --board esp32 --display sh1106 --levels my-levels",
    "build --entry blink.ts --board pixl",
  ).action(build);
}
