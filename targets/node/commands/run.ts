import { Script } from "node:vm";
import { type Command, Option } from "commander";
import { pictureOf, toText } from "../../../hal/virtual/picture";
import { withoutTokens } from "../../../hal/virtual/pretokenised";
import { BUNDLE_FILE, locate, type SourceMap } from "../../compiler/locate";
import { SIGNATURE } from "../../edition/firmware";
import { parseReplay, type Replay, REPLAY_LIMITS } from "../../formats/replay";
import { decodeText } from "../../formats/text";
import { errorAt, UserError } from "../../formats/user-error";
import { readAs } from "../../formats/wrong-file";
import { Handheld } from "../../simulator/handheld";
import { Playback, replayConfig } from "../../simulator/playback";
import { buildChosen, type EntryOptions, watchOption, withEntry } from "../build/chosen";
import { createDraft, readLimited } from "../files";
import { unlessHung } from "../hang";
import {
  type ConfigOptions,
  entriesOf,
  loadConfig,
  setupOf,
  type SetupOptions,
  wholeNumber,
  withConfig,
  withExample,
  withSetup,
} from "../options";
import { createGif, encodePng } from "../pictures";
import { createProgress } from "../progress";
import { nodeRealm } from "../realm";
import { onEachChange, printFault } from "../watch";

interface Options extends ConfigOptions, SetupOptions, EntryOptions {
  bundle?: string;
  for?: number;
  png?: string;
  gif?: string;
  scale?: number;
}

const DEFAULT_MS = 1000;
/** Virtual time between looks at the screen for a GIF, and otherwise between looks at the clock. */
const GIF_FRAME_MS = 20;
const SLICE_MS = 5000;
/** A run that is shorter than this shows no progress. */
const QUIET_MS = 1500;
/** For the progress: an event takes about as long to play as this much virtual time. */
const EVENT_MS = 100;
const PROGRAM_BYTES = 2 ** 20;
const MAP_BYTES = 16 * PROGRAM_BYTES;
const MODELLED =
  "The virtual board models timers, pins, I2C, SPI, Storage and one-bit Graphics, and not all of Espruino: see docs/commands.md.";

function openReplay(path: string | undefined): Replay {
  if (path === undefined) return { setup: {}, events: [], eventCount: 0 };
  const progress = createProgress("Reading", QUIET_MS);
  let replay: Replay;
  try {
    replay = parseReplay(readLimited(path, "a replay", REPLAY_LIMITS.fileBytes), path, progress.show);
  } finally {
    progress.end();
  }
  if (replay.endsAt === undefined)
    console.error(`${path}: this script has no events, so nothing is pressed or checked`);
  return replay;
}

/** A finished program, with the source map that `build` leaves beside it, if there is one. */
function readProgram(file: string) {
  const bytes = readLimited(file, "a program", PROGRAM_BYTES);
  const code = readAs("a program", bytes, file, (tidied) => {
    // The game's own bundle may hold Espruino's tokens, in which every byte counts.
    const text = tidied.startsWith(SIGNATURE) ? bytes.toString().trimStart() : tidied;
    try {
      new Script(withoutTokens(text));
      return text;
    } catch (error) {
      throw errorAt(file, Number(/:(\d+)\n/.exec((error as Error).stack ?? "")?.[1] ?? 1), String(error));
    }
  });
  try {
    const map = JSON.parse(decodeText(readLimited(`${file}.map`, "a map", MAP_BYTES))) as SourceMap;
    return { code, map, inputs: [file] };
  } catch {
    return { code, map: undefined, inputs: [file] };
  }
}

/** The script, the board and the bundle, as the files are now. */
async function prepare(path: string | undefined, options: Options) {
  const replay = openReplay(path);
  const setup = setupOf(options, replay.setup);
  const fromReplay = setup.board ? [{ key: "board", value: setup.board, where: path ?? "" }] : [];
  const config = replayConfig(setup, path ?? "", loadConfig(options, fromReplay), entriesOf(options));
  if ((options.bundle ?? options.entry) !== undefined && setup.campaign)
    throw new UserError("another program cannot take the game's levels; leave them out");
  const { code, map, inputs } =
    options.bundle === undefined
      ? await buildChosen(options, config, setup.campaign)
      : readProgram(options.bundle);
  return { replay, setup, config, code, map, inputs: [...inputs, path ?? []].flat() };
}

type Prepared = Awaited<ReturnType<typeof prepare>>;

function playThrough(
  path: string | undefined,
  options: Options,
  { replay, setup, config, code, map }: Prepared,
) {
  const file = options.bundle ?? options.entry;
  const handheld = new Handheld(config, code, nodeRealm, setup);
  const { board } = handheld;
  board.onPrint = (line) => console.error(line);
  board.onError = (error) => {
    const isLacking = file !== undefined && /is not (defined|a function|a constructor)/.test(String(error));
    const told = `${locate(error, map)}${isLacking ? `\n${MODELLED}` : ""}`;
    throw new UserError(`${file ?? "the game"}: uncaught at ${Math.round(handheld.now)} ms: ${told}`);
  };
  const [pngFile, gifFile] = [options.png, options.gif].map((each) =>
    each === undefined ? undefined : createDraft(each),
  );
  const scale = options.scale ?? (config.wiring.depth === 1 ? 4 : 2);
  const gif = gifFile && createGif(scale, handheld.facts.palette, gifFile.write);
  const playback = new Playback(handheld, replay.events, path ?? "");
  const endsAt = options.for ?? replay.endsAt ?? DEFAULT_MS;
  const progress = createProgress("Running", QUIET_MS);
  // Events count too, since any number of them may fall in one millisecond.
  let played = 0;
  const showProgress = () =>
    progress.show((handheld.now + played * EVENT_MS) / (endsAt + replay.eventCount * EVENT_MS));
  handheld.onEvent = () => {
    played++;
    showProgress();
  };

  let filmed = -1;
  const runSlice = (from: number, to: number) => {
    for (let at = from; gif && at <= to; at += GIF_FRAME_MS) {
      playback.runUntil(at);
      const state = board.display.busBytes + board.panel.brightness();
      if (state !== filmed) gif.add(pictureOf(board.panel), at);
      filmed = state;
    }
    playback.runUntil(to);
  };
  const guarded = (task: () => void) => (file === undefined ? task() : unlessHung(file, task));

  try {
    guarded(() => handheld.switchOn());
    for (let from = 0; from <= endsAt; from += SLICE_MS) {
      guarded(() => runSlice(from, Math.min(from + SLICE_MS, endsAt)));
      showProgress();
    }
    if (playback.remark) console.error(`${path}: ${playback.remark}`);
    if (!playback.isOver)
      console.error(
        `${path}: stopped at ${endsAt} ms, as --for asked; later lines were not played or checked`,
      );
  } catch (error) {
    // The firmware's handle is called from outside its event loop.
    if (error instanceof UserError || !(error as Error).stack?.includes(BUNDLE_FILE)) throw error;
    board.onError(error);
  } finally {
    // After a failed expectation too: the picture is how one sees what went wrong.
    progress.end();
    const picture = pictureOf(board.panel);
    process.stdout.write(toText(picture));
    pngFile?.write(encodePng(picture, scale, handheld.facts.palette));
    gif?.add(picture, handheld.now);
    gif?.finish(handheld.now);
    pngFile?.finish();
    gifFile?.finish();
  }
}

async function run(path: string | undefined, options: Options) {
  const first = await prepare(path, options);
  if (!options.watch) return playThrough(path, options, first);

  const playAndWait = (prepared: Prepared) => {
    try {
      playThrough(path, options, prepared);
      console.error("Waiting for a change.");
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      printFault(error.message);
    }
    return prepared.inputs;
  };
  onEachChange(first.inputs, async () => playAndWait(await prepare(path, options)), printFault);
  playAndWait(first);
}

export function addRun(program: Command) {
  const command = program
    .command("run")
    .description("run without a terminal, on a virtual clock, and print the last screen")
    .argument("[script]", "a replay: timed presses, and expectations to check")
    .option(
      "--for <ms>",
      `how long to run (default: to the script's last line, or ${DEFAULT_MS})`,
      wholeNumber(0, REPLAY_LIMITS.ms),
    )
    .addOption(
      new Option(
        "--bundle <file>",
        "run a finished program: one that needs only timers, pins, I2C, SPI, Storage and one-bit Graphics",
      ).conflicts("entry"),
    )
    .addOption(watchOption("run"))
    .option("--png <file>", "write the last screen as a picture")
    .option("--gif <file>", "write the whole run as an animation")
    .option(
      "--scale <n>",
      "picture pixels to a screen pixel (default: 4, or 2 in colour)",
      wholeNumber(1, 16),
    );
  withExample(
    withConfig(withSetup(withEntry(command))),
    "run game.replay --gif game.gif",
    "run --entry pong.ts --for 2000 --png pong.png",
  ).action(run);
}
