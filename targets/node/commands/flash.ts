import type { Command } from "commander";
import type { Config } from "../../formats/config";
import { flash } from "../../link/flash";
import { buildBundle } from "../build/firmware";
import { configFor, namedConfig, session, type SessionOptions } from "../link/session";
import { campaignOf, tellLeftOut, withConfig, withExample, withLevels, withPort } from "../options";

async function run(options: SessionOptions & { levels?: string }) {
  const campaign = campaignOf(options);
  const build = async (config: Config) => {
    const firmware = await buildBundle(config, campaign);
    tellLeftOut(config, firmware);
    return firmware.code;
  };
  const named = namedConfig(options);
  // Where the board is known, levels that do not fit it are told before its port is opened, which may restart it.
  const built = named && (await build(named));
  await session(options, async (connection, host) => {
    host.say(`Found ${connection.name} with Espruino ${connection.firmware} on ${connection.board.port}.`);
    const config = configFor(connection, host, options);
    await flash(connection, host, config, built ?? (await build(config)));
  });
}

export function addFlash(program: Command) {
  const command = program
    .command("flash")
    .description("put the game on a board, to start at power-on")
    .option("--yes", "replace another program without asking");
  withExample(
    withConfig(withLevels(withPort(command))),
    "flash",
    "flash --board esp32 --port /dev/ttyUSB0",
  ).action(run);
}
