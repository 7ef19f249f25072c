import { createHash, randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { BOARDS } from "../../boards";
import { linkProgram } from "../../compiler/compile";
import { programIn } from "../../edition/own-program";
import { defaultConfig } from "../../formats/config";
import { CHECKUPS } from "../../link/doctor";
import { SAVE_TOOLS } from "../../link/save";
import { type Compiler, type Firmware, type Prebuilt, withBuzzer } from "../../simulator/page-firmware";
import { PACKAGE_ROOT } from "../package";
import { buildBundle, builtInPacks, firmwareSource } from "./firmware";

const built = (name: string) => readFileSync(join(PACKAGE_ROOT, "dist", name), "utf8");

const scriptOf = (name: string, value: unknown) => `var ${name} = ${JSON.stringify(value)};\n`;

/** esbuild's two halves come from the one install, since they must be of the same version. */
function workerProgram() {
  const ofEsbuild = (file: string) =>
    readFileSync(createRequire(import.meta.url).resolve(`esbuild-wasm/${file}`));
  const wasm = gzipSync(ofEsbuild("esbuild.wasm"), { level: 4 }).toString("base64");
  return [ofEsbuild("lib/browser.min.js"), scriptOf("ESBUILD_WASM", wasm), built("page-worker.js")].join(
    "\n",
  );
}

async function compilerScript() {
  const compiler: Compiler = { worker: workerProgram(), games: {}, tools: {} };
  for (const [board, { entry }] of Object.entries(BOARDS))
    compiler.games[entry] ??= await firmwareSource(board);
  for (const name of new Set([...SAVE_TOOLS, ...CHECKUPS]))
    compiler.tools[name] = (await linkProgram(join(PACKAGE_ROOT, "targets/tools", name))).program;
  return scriptOf("COMPILER", compiler);
}

const filesWith = (prebuilt: Prebuilt) =>
  new Map([
    ...["index.html", "page.css", "page.js"].map((name) => [name, built(`web/${name}`)] as const),
    ["firmware.js", scriptOf("PREBUILT", prebuilt)],
  ]);

/** The page, by file name. */
export async function pageFiles() {
  const compiler = await compilerScript();
  const config = withBuzzer(defaultConfig("esp32"));
  const { code, map } = await buildBundle(config);
  const prebuilt: Prebuilt = {
    buildId: createHash("sha256").update(compiler).update(built("web/page.js")).digest("hex").slice(0, 16),
    firmware: { config, code, map },
    packs: builtInPacks(),
  };
  return filesWith(prebuilt).set("compiler.js", compiler);
}

/** The page for a program of one's own. Each build has an id of its own, even of the same code. */
export function programPage(firmware: Firmware, isWatched: boolean) {
  const buildId = randomUUID();
  const program = { name: programIn(firmware.code) ?? "", isWatched };
  return { buildId, files: filesWith({ buildId, firmware, packs: builtInPacks(), program }) };
}
