import type { Command } from "commander";
import type { Config } from "../../formats/config";
import { UserError } from "../../formats/user-error";
import type { Connection } from "../../link/connect";
import { LineError } from "../../link/console";
import { flash } from "../../link/flash";
import { follow } from "../../link/follow";
import type { Host } from "../../link/host";
import { buildChosen, type Chosen, type EntryOptions, watchOption, withEntry } from "../build/chosen";
import { configFor, namedConfig, session, type SessionOptions } from "../link/session";
import { campaignOf, tellLeftOut, withConfig, withExample, withLevels, withPort } from "../options";
import { onEachChange, printFault } from "../watch";

type Options = SessionOptions & EntryOptions;

interface Built {
  config: Config;
  bundle: Chosen;
}

async function build(options: Options, config: Config): Promise<Built> {
  const bundle = await buildChosen(options, config, campaignOf(options));
  tellLeftOut(config, bundle);
  return { config, bundle };
}

const install = (connection: Connection, host: Host, { config, bundle }: Built) =>
  flash(connection, host, config, bundle.code, bundle.map);

/** Flashes each build in turn, and shows what it prints, until Ctrl-C or a fault of the line. */
async function flashEachChange(connection: Connection, host: Host, options: Options, first: Built) {
  let newest = first;
  const rebuild = async () => {
    newest = await build(options, configFor(connection, host, options));
    return newest.bundle.inputs;
  };
  const stopWatching = onEachChange(first.bundle.inputs, rebuild, printFault);
  try {
    for (;;) {
      const built = newest;
      let isInstalled = false;
      try {
        await install(connection, host, built);
        isInstalled = true;
        host.say("Waiting for a change. What the board prints follows; Ctrl-C ends this.");
      } catch (error) {
        if (!(error instanceof UserError) || error instanceof LineError) throw error;
        printFault(error.message);
        connection.board.heard = "";
      }
      try {
        await follow(connection.board, host, built.bundle, () => newest !== built);
      } catch (error) {
        if (host.signal.aborted && isInstalled) return;
        throw error;
      }
    }
  } finally {
    stopWatching();
  }
}

async function run(options: Options) {
  const named = namedConfig(options);
  // Opening the port may restart the board, so what can be refused without it comes first.
  campaignOf(options);
  const early = named && (await build(options, named));
  await session(options, async (connection, host) => {
    host.say(`Found ${connection.name} with Espruino ${connection.firmware} on ${connection.board.port}.`);
    const config = configFor(connection, host, options);
    const built = early ?? (await build(options, config));
    if (options.watch) await flashEachChange(connection, host, options, built);
    else await install(connection, host, built);
  });
}

export function addFlash(program: Command) {
  const command = program
    .command("flash")
    .description("put the game on a board, to start at power-on; or on a watch, as an app")
    .option("--yes", "replace another program without asking")
    .addOption(watchOption("flash"));
  withExample(
    withConfig(withLevels(withEntry(withPort(command)))),
    "flash",
    "flash --board esp32 --port /dev/ttyUSB0",
    "flash --port Bangle.js",
    "flash --entry pong.ts --watch",
  ).action(run);
}
