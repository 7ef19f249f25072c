import { BOARDS } from "../../boards";
import type { Bundle, Translator } from "../../compiler/bundle";
import { finishFirmware } from "../../edition/firmware";
import { MODES } from "../../edition/modes";
import { leftOutNote } from "../../edition/too-large";
import { UserError } from "../../formats/user-error";
import type { Firmware, Order } from "../../simulator/page-firmware";
import { create } from "../dom";
import { cached } from "./cache";
import type { Reply } from "./worker";

// The page's compiler. It is downloaded when a bundle is first wanted that is neither prebuilt nor cached.

/** Whoever waits for a bundle is told what is being done, and can stop waiting. */
export interface Waiter {
  say(text: string): void;
  signal: AbortSignal;
}

let worker: Worker | undefined;
let downloads = 0;

function download() {
  // A browser would join a second request for one address to the first, which may have stalled.
  const src = `compiler.js?${PREBUILT.buildId}-${downloads++}`;
  const failure = new UserError("The page's compiler did not load. Check the network, and try again.");
  return new Promise((onload, reject) =>
    document.head.append(create("script", { src, onload, onerror: () => reject(failure) })),
  );
}

const translate: Translator = (...work) =>
  new Promise((resolve, reject) => {
    const fail = (cause: string) => {
      worker = undefined;
      reject(new UserError(`The page's compiler failed (${cause}). Try again.`));
    };
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<Reply>) =>
      "fault" in data ? fail(data.fault) : resolve(data.bundle);
    worker ??= new Worker(URL.createObjectURL(new Blob([COMPILER.worker], { type: "text/javascript" })));
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      fail(event.message);
    });
    worker.postMessage(work, [port2]);
  });

/** Work that was stopped still finishes, and its bundle is cached. */
function compile<T extends Bundle>(
  madeFrom: unknown,
  what: string,
  { say, signal }: Waiter,
  make: () => Promise<T>,
) {
  const work = cached(madeFrom, async () => {
    if (!("COMPILER" in window)) {
      say("Downloading the compiler (8 MB).");
      await download();
    }
    if (!signal.aborted) say(`Building ${what}.`);
    return make();
  });
  return new Promise<T>((resolve, reject) => {
    const stop = () => reject(new UserError("Stopped."));
    if (signal.aborted) stop();
    signal.addEventListener("abort", stop);
    work.then(resolve, reject);
  });
}

/** Orders that are worded differently can mean one bundle, as those of a game and of its recording do. */
function contentsOf({ config, campaign }: Order, leftOut: string[] = []) {
  const { board, wiring, modes = MODES, mazes, replayVersion } = config;
  return JSON.stringify([
    board,
    wiring,
    modes.filter((mode) => !leftOut.includes(mode)),
    mazes,
    replayVersion,
    campaign,
  ]);
}

const atHand = new Map<string, Bundle>([[contentsOf(PREBUILT.firmware), PREBUILT.firmware]]);

/** The game: the same bytes as the command builds. */
export async function buildGame(order: Order, waiter: Waiter): Promise<Firmware> {
  const { config, campaign } = order;
  const ready = atHand.get(contentsOf(order));
  if (ready) return { ...ready, config, campaign };
  const bundle = await compile(order, "the game", waiter, () =>
    finishFirmware(COMPILER.games[BOARDS[config.board].entry], config, campaign, translate),
  );
  atHand.set(contentsOf(order, bundle.leftOut), bundle);
  if (bundle.leftOut.length > 0)
    waiter.say(`Note: ${leftOutNote(BOARDS[config.board].title, bundle.leftOut)}.`);
  return { ...bundle, config, campaign };
}

/** The program `targets/tools/NAME`. */
export async function buildTool(name: string, constants: Record<string, unknown>, waiter: Waiter) {
  const make = () => translate(COMPILER.tools[name], constants, {});
  return (await compile([name, constants], "a tool for the board", waiter, make)).code;
}
