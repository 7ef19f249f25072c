import { readdirSync } from "node:fs";
import { join } from "node:path";
import { BOARDS } from "../../boards";
import { linkProgram, translateCached } from "../../compiler/compile";
import { constantsOf, finishFirmware, type FirmwareSource } from "../../edition/firmware";
import type { Config } from "../../formats/config";
import { PACKAGE_ROOT, VERSION } from "../package";
import { packPath } from "./levels";

const builtIn = (path: string) => packPath(join(PACKAGE_ROOT, "src/levels", path));

const builtInLevelFiles = () =>
  readdirSync(join(PACKAGE_ROOT, "src/levels"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".txt"))
    .map((name) => join(PACKAGE_ROOT, "src/levels", name));

export const builtInCampaign = () => builtIn("campaign");

export const builtInPacks = () => ({
  mazes: builtIn("mazes"),
  campaign: builtInCampaign(),
  adventure: builtIn("adventure"),
  arenas: `${builtIn("mazes/1-walled.txt")}~${builtIn("arenas")}`,
});

export const firmwareConstants = (config: Config, campaign?: string) =>
  constantsOf(config, builtInPacks(), campaign);

export const GAME_ENTRY = join(PACKAGE_ROOT, "targets/firmware.ts");

export const boardAlias = (board: string) => ({
  "#board": join(PACKAGE_ROOT, "targets", BOARDS[board].entry),
});

async function linkFirmware(board: string) {
  const packs = builtInPacks();
  const { program, inputs } = await linkProgram(GAME_ENTRY, PACKAGE_ROOT, boardAlias(board));
  return { source: { program, packs, version: VERSION }, inputs };
}

/** What `finishFirmware` needs to build the game for a board, with any wiring. */
export const firmwareSource = async (board: string): Promise<FirmwareSource> =>
  (await linkFirmware(board)).source;

/** The game for one board and wiring, and the files that it is made from. `campaign` replaces the built-in levels. */
export async function buildBundle(config: Config, campaign?: string) {
  const { source, inputs } = await linkFirmware(config.board);
  const bundle = await finishFirmware(source, config, campaign, translateCached);
  return {
    ...bundle,
    inputs: [...inputs, ...builtInLevelFiles(), ...(config.mazesPath ? [config.mazesPath] : [])],
  };
}

export const buildFirmware = async (config: Config, campaign?: string) =>
  (await buildBundle(config, campaign)).code;
