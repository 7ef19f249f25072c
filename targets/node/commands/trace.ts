import { existsSync } from "node:fs";
import type { Command } from "commander";
import type { Bundle } from "../../compiler/bundle";
import { BUNDLE_FILE, placesIn, type SourceMap } from "../../compiler/locate";
import { UserError } from "../../formats/user-error";
import { type Frame, framesIn, mayQuote, placesOf } from "../../link/frames";
import { buildChosen, type EntryOptions, withEntry } from "../build/chosen";
import { readLimited } from "../files";
import { campaignOf, type ConfigOptions, loadConfig, withConfig, withExample, withLevels } from "../options";

const LIMIT = 1024 * 1024;

type TraceOptions = ConfigOptions & EntryOptions & { map?: string };

function readMap(path: string) {
  const text = readLimited(path, "a source map", LIMIT).toString();
  try {
    const map = JSON.parse(text) as SourceMap;
    if (typeof map.mappings === "string" && Array.isArray(map.sources)) return map;
  } catch {
    // Said below.
  }
  throw new UserError(
    `${path}: this is no source map. "build" writes one beside each bundle, as BOARD.js.map.`,
  );
}

/** A map, and the bundle that `build` wrote beside it. Only frames that name no file need the bundle. */
function readBundle(mapPath: string, frames: Frame[]): Bundle {
  const map = readMap(mapPath);
  if (frames.every(({ file }) => file)) return { map, code: "" };
  const path = mapPath.replace(/\.map$/i, "");
  if (path === mapPath || !existsSync(path))
    throw new UserError(
      `${mapPath}: an ESP32's trace needs the bundle too. Keep BOARD.js beside BOARD.js.map, as "build" writes them.`,
    );
  return { map, code: readLimited(path, "a bundle", LIMIT).toString() };
}

/** The game, or the program, as it builds now. A board quotes its code, which shows whether it runs this very bundle. */
async function gameBundle(frames: Frame[], options: TraceOptions) {
  const config = loadConfig(options);
  const bundle = await buildChosen(options, config, campaignOf(options));
  if (frames.every(({ file, quote }) => file !== BUNDLE_FILE || mayQuote(bundle.code, quote))) return bundle;
  throw new UserError(
    `the board runs another bundle than this ${config.board} build. Give the config, levels or entry that it was flashed with, or its --map.`,
  );
}

async function trace(words: string[], options: TraceOptions) {
  if (words.length === 0 && process.stdin.isTTY)
    console.error("Paste what the board printed, then press Ctrl-D.");
  const text = words.length > 0 ? words.join(" ") : (await process.stdin.toArray()).join("");
  const frames = framesIn(text);
  if (frames.length === 0 && !/\.bootcde:\d+:\d+/.test(text)) {
    throw new UserError(
      'no place in a bundle here. Give what the board printed, such as "at qe (.bootcde:0:8639)". ' +
        "From an ESP32, give the code and the caret under each such line too.",
    );
  }
  const bundle = options.map ? readBundle(options.map, frames) : await gameBundle(frames, options);
  const places = frames.some(({ file }) => !file) ? placesOf(frames, bundle) : placesIn(text, bundle.map);
  if (places.length === 0)
    throw new UserError("that place is not in this bundle's code. Is it the one that was flashed?");
  console.log(
    [/Uncaught [^\r\n]*/.exec(text)?.[0] ?? [], places.map((place) => `  at ${place}`)].flat().join("\n"),
  );
}

export function addTrace(program: Command) {
  const command = program
    .command("trace")
    .description("turn the places in a board's stack trace into TypeScript files and lines")
    .argument("[text...]", "what the board printed; without it, standard input")
    .option(
      "--map <file>",
      "the map that build wrote beside the bundle; without it, that of the game as it builds now",
    );
  withExample(
    withConfig(withLevels(withEntry(command))),
    'trace --board pixl "at qe (.bootcde:0:8639)"',
    "trace --map dist/pixl.js.map < console.txt",
  ).action(trace);
}
