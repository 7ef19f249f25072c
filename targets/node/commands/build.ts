import { join, relative, resolve } from "node:path";
import type { Command } from "commander";
import { APP_ID } from "../../../hal/espruino/bangle/files";
import { BOARDS } from "../../boards";
import { type Config, defaultConfig } from "../../formats/config";
import { UserError } from "../../formats/user-error";
import { appLoaderFiles } from "../build/app-loader";
import { buildChosen, type EntryOptions, withEntry } from "../build/chosen";
import { pageFiles } from "../build/page";
import { writeWhole } from "../files";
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

async function build(options: ConfigOptions & EntryOptions & { out: string }) {
  const { entry, out } = options;
  const config = loadConfig(options);
  const campaign = campaignOf(options);
  warnOf(config);
  const isBuiltUnasked = (board: string) => !BOARDS[board].presetOf && !(entry && BOARDS[board].appFile);
  // The config describes one board; the others get their defaults.
  const configs = options.board
    ? [config]
    : Object.keys(BOARDS)
        .filter((board) => board === config.board || isBuiltUnasked(board))
        .map((board) =>
          board === config.board
            ? config
            : { ...defaultConfig(board), modes: config.modes, mazes: config.mazes },
        );
  const buildFor = async (each: Config) => {
    const firmware = await buildChosen(options, each, campaign);
    tellLeftOut(each, firmware);
    return firmware;
  };
  const bundles = await Promise.all(configs.map(buildFor));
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
    if (!BOARDS[board].appFile) return;
    for (const [name, contents] of appLoaderFiles(configs[index], code))
      writeWhole(join(out, APP_ID, name), contents);
    say(APP_ID, "the watch's app, as a folder for the App Loader");
  });
  if (!page) return;
  for (const [name, contents] of page) writeWhole(join(out, "web", name), contents);
  say("web", "the page, as static files");
}

export function addBuild(program: Command) {
  const command = program
    .command("build")
    .description("write the firmware bundles, their source maps and the page")
    .option("--out <folder>", "where to write them", "dist");
  withExample(
    withConfig(withLevels(withEntry(command))),
    "build --board esp32 --display sh1106 --levels my-levels",
    "build --entry blink.ts --board pixl",
  ).action(build);
}
