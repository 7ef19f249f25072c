import type { Command } from "commander";
import { pictureOf } from "../../../hal/virtual/picture";
import { printable, UserError } from "../../formats/user-error";
import { buttonForKey, isDim, keyHelp, restNote } from "../../simulator/keys";
import { buildChosen, type EntryOptions, watchOption, withEntry } from "../build/chosen";
import { createDraft } from "../files";
import { keptFileOf, offerNewSave } from "../kept-file";
import {
  type ConfigOptions,
  loadConfig,
  setupOf,
  type SetupOptions,
  withConfig,
  withExample,
  withSetup,
} from "../options";
import { dropRepeats } from "../terminal/held-keys";
import { createKeyboard } from "../terminal/keyboard";
import { helpLines } from "../terminal/render";
import { Sitting } from "../terminal/sitting";
import { openTerminal, requireTerminal } from "../terminal/terminal";
import { onEachChange } from "../watch";

interface Options extends ConfigOptions, SetupOptions, EntryOptions {
  record?: string;
  fresh?: boolean;
}

const FRAME_MS = 10;
const Q_IN_PLAY = "q again quits. On AZERTY press z once, and z q s d steer.";

/** Builds the game, or the program, as the files are now. `start` switches it on. */
async function prepare(options: Options) {
  const setup = setupOf(options);
  const config = { ...loadConfig(options), startMode: setup.mode };
  requireTerminal();
  const bundle = await buildChosen(options, config, setup.campaign);
  const records = options.record !== undefined;
  const keeps = !options.fresh && !records && setup.seed === undefined && setup.campaign === undefined;
  const keptFile = keeps ? keptFileOf(config.board, bundle.code) : undefined;
  return {
    keptFile,
    inputs: bundle.inputs,
    start: () => new Sitting(config, bundle, setup, { keptFile, records, entry: options.entry }),
  };
}

async function play(options: Options) {
  const { keptFile, inputs, start } = await prepare(options);
  if (keptFile) await offerNewSave(keptFile);
  // Opened now, so that a path that cannot be written does not cost a whole game.
  const recording = options.record === undefined ? undefined : createDraft(options.record);
  const keyboard = createKeyboard();
  let sitting = start();
  /** Said under the screen until the next key; and said in place of the screen. */
  let hint = "";
  let problem: string | undefined;
  const isPlaying = () => sitting.ask(({ snake }) => snake?.status().screen) === "play";

  let isOver = false;
  const quit = (status: number) => {
    if (isOver) return;
    isOver = true;
    clearInterval(frames);
    terminal.close();
    if (keptFile) sitting.putAway();
    recording?.write(sitting.replay() ?? "");
    recording?.finish();
    const entryFlag = options.entry === undefined ? "" : ` --entry ${options.entry}`;
    if (recording)
      console.log(
        `Recorded ${options.record}. Check it with: espruino-snake run ${options.record}${entryFlag}`,
      );
    if (sitting.trouble) console.error(sitting.trouble);
    if (sitting.crash && !options.watch) throw new UserError(sitting.crash);
    process.exit(status);
  };

  const frame = () => {
    sitting.advance(!terminal.fits() || !!problem);
    if (sitting.crash && !options.watch) return quit(1);
    const fault = problem ?? sitting.crash;
    if (fault) return terminal.tell(`${fault}\n\nWaiting for a change. ${keyboard.quitKey()} quits.`);
    const { handheld, trouble } = sitting;
    const keys = (sitting.ask(keyHelp) ?? []).map(({ keys, does }) => ({
      keys: keys.map(keyboard.label),
      does,
    }));
    const state = trouble
      ? "Records cannot be saved; the cause follows when you quit."
      : recording
        ? "recording"
        : "";
    terminal.draw({
      picture: pictureOf(handheld.board.panel),
      dim: isDim(handheld),
      title: handheld.facts.title,
      help: helpLines(
        [...keys, { keys: [keyboard.quitKey()], does: "quit" }],
        restNote(handheld) || hint || state || printable(sitting.printed),
      ),
    });
  };

  const onTap = (key: string) => {
    const button = buttonForKey(key);
    sitting.advance(!terminal.fits() || !!problem);
    hint = "";
    // In play it may be Left on a keyboard that has not shown itself yet, so it only pauses.
    if (key === "q" && isPlaying()) {
      sitting.putAway();
      hint = Q_IN_PLAY;
    } else if (key === "q" || key === "escape") return quit(0);
    else if (button) sitting.press(button);
    frame();
  };
  const onKey = dropRepeats(onTap, (key) => isPlaying() && buttonForKey(key) !== "action");

  const terminal = openTerminal({
    onKey: (typed) => onKey(keyboard.placeOf(typed)),
    onSuspend() {
      // As any other key does, it ends a run of one key, and lets out a press that was kept back.
      onKey("ctrl-z");
      sitting.putAway();
    },
    onQuit: quit,
  });
  const frames = setInterval(frame, FRAME_MS);

  if (!options.watch) return;
  const rebuild = async () => {
    sitting.putAway();
    hint = "Building...";
    frame();
    const built = await prepare(options);
    sitting.putAway();
    [sitting, problem, hint] = [built.start(), undefined, ""];
    return built.inputs;
  };
  onEachChange(inputs, rebuild, (message) => (problem = message));
}

export function addPlay(program: Command) {
  const command = program
    .command("play")
    .description("play in the terminal, on a virtual board")
    .option("--record <file>", "write a replay of this sitting")
    .option("--fresh", "start with an empty save and keep none, as --record, --seed and --levels do")
    .addOption(watchOption("start").conflicts("record"));
  withExample(
    withConfig(withSetup(withEntry(command))),
    "play --board pixl --seed 7",
    "play --entry pong.ts --watch",
  ).action(play);
}
