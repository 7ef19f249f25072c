import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { BOARDS } from "../../boards";
import { linkProgram } from "../../compiler/compile";
import { SAVE_TOOLS } from "../../link/save";
import { type Firmware, pageConfigs } from "../../simulator/page-firmware";
import { FILES, type Sources } from "../../web/install/sources";
import { PACKAGE_ROOT } from "../package";
import { buildBundle, builtInCampaign, firmwareSource } from "./firmware";

const ofEsbuild = (file: string) =>
  readFileSync(createRequire(import.meta.url).resolve(`esbuild-wasm/${file}`));

async function linkSources() {
  const sources: Sources = { games: {}, tools: {} };
  for (const [board, { entry }] of Object.entries(BOARDS))
    sources.games[entry] ??= await firmwareSource(board);
  for (const name of new Set([...SAVE_TOOLS, ...Object.values(BOARDS).map(({ checkup }) => checkup)]))
    sources.tools[name] = (await linkProgram(join(PACKAGE_ROOT, "targets/tools", name))).program;
  return sources;
}

/** The page, by file name. Its bundles are the firmware's own build, with a buzzer wired. */
export async function pageFiles(): Promise<Map<string, string | Uint8Array>> {
  const firmware: Firmware = { campaign: builtInCampaign(), bundles: [] };
  for (const config of pageConfigs()) {
    const { code, map } = await buildBundle(config);
    firmware.bundles.push({ code, map });
  }
  const built = (name: string): [string, string] => [
    name,
    readFileSync(join(PACKAGE_ROOT, "dist/web", name), "utf8"),
  ];
  return new Map<string, string | Uint8Array>([
    ...["index.html", "page.css", "page.js", FILES.worker].map(built),
    ["firmware.js", `var FIRMWARE = ${JSON.stringify(firmware)};\n`],
    [FILES.sources, JSON.stringify(await linkSources())],
    // Both from the one install, since they must be of the same version.
    [FILES.esbuild, ofEsbuild("lib/browser.min.js")],
    [FILES.wasm, ofEsbuild("esbuild.wasm")],
  ]);
}
