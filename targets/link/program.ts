import type { Bundle } from "../compiler/bundle";
import { BUNDLE_FILE } from "../compiler/locate";
import { SIGNATURE } from "../edition/firmware";
import { programIn } from "../edition/own-program";
import { UserError } from "../formats/user-error";
import { type Connection, STAND_IN } from "./connect";
import type { BoardConsole } from "./console";
import { type BoardError, errorsIn, explain } from "./frames";
import type { Host } from "./host";
import { adviceOn } from "./symptoms";

// The program on a board: whose it is, and stopping and starting it.

export const STORAGE = 'require("Storage")';

/** The files that Espruino would start in place of ours, or before it. */
export const PROGRAM_FILES = [".bootcde", ".bootrst", ".varimg"];

/** The files that Espruino runs before any program. They may be part of a board's system, so they are never erased. */
const STARTUP_FILES = [".bootPowerOn", ".boot0", ".boot1", ".boot2", ".boot3"];

/** Long enough for a boot that compacts a full Storage. */
const RESTART_MS = 30_000;
/** The game may finish its start from timers, after the console is back. */
const FINISH_MS = 5000;
/** Another program gives no sign of having started, and is watched for this long. */
const WATCH_MS = 1500;

/** From the start of a bundle. Undefined if it is not the game's, or was not written to its end. */
export const versionIn = (start: string) =>
  start.startsWith(SIGNATURE) ? /^([ -~]*?)\*\//.exec(start.slice(SIGNATURE.length))?.[1] : undefined;

/** The version of the game on the board, if all of it is there; or the name of the user's own program; and the files of any other program. */
export async function installedProgram(board: BoardConsole) {
  const starts = await board.ask<string[]>(
    `${JSON.stringify(PROGRAM_FILES)}.map(f=>btoa(${STORAGE}.read(f,0,48)||""))`,
  );
  const boot = atob(starts[0]);
  const isGame = boot.startsWith(SIGNATURE);
  const program = programIn(boot);
  const isOurs = isGame || !!program;
  return {
    version: versionIn(boot),
    program,
    foreign: PROGRAM_FILES.filter((_, index) => starts[index] && !(index === 0 && isOurs)),
  };
}

/** A sentence on the code that runs beside the game, if there is any. */
export async function startupCodeNote(board: BoardConsole) {
  const files = await board.ask<string[]>(
    `${JSON.stringify(STARTUP_FILES)}.filter(f=>${STORAGE}.read(f,0,1))`,
  );
  if (files.length === 0) return undefined;
  return (
    `Other code runs beside the game, and shares its pins and memory: ${files.join(", ")}. ` +
    `On the board's console, ${STORAGE}.erase("${files[0]}") removes a file.`
  );
}

/** Both clear RAM, when the board next idles. `load()` then runs the program, and the console waits for its boot. */
async function restart(board: BoardConsole, how: "reset" | "load") {
  await board.ask(`(global._so=1,${how}())`, RESTART_MS);
  for (const deadline = board.now() + RESTART_MS; board.now() < deadline;) {
    await board.listen(200);
    if ((await board.greet(deadline - board.now())) && !(await board.ask("global._so"))) return;
  }
  throw board.fault(`the board did not come back after ${how}()`, "Power it off and on.");
}

/** `reset()` runs the startup files and `.bootrst` again, so whatever they have set going is stopped after it. */
export async function stopProgram(board: BoardConsole) {
  await restart(board, "reset");
  await board.ask('(clearInterval(),clearWatch(),E.removeAllListeners("kill"))');
}

export const startProgram = (board: BoardConsole) => restart(board, "load");

/** What the program has thrown. A garbled line and the startup files draw errors too, but not in its code. */
async function thrownByProgram(board: BoardConsole) {
  if (/interpreter error:.*\bMEMORY\b/.test(board.heard))
    return { message: "it ran out of memory", frames: [] };
  for (const error of errorsIn(board.heard)) {
    const { frames } = error;
    if (frames.some(({ file }) => file === BUNDLE_FILE)) return error;
    if (frames.some(({ file, caller }) => file || caller === "REPL")) continue;
    const quotes = JSON.stringify(frames.map(({ quote }) => quote));
    if (await board.ask(`${quotes}.some(q=>${STORAGE}.read("${BUNDLE_FILE}").includes(q))`)) return error;
  }
  return undefined;
}

/** Starts the program on the board, which is `bundle` or else the game, and throws unless it finishes starting. */
export async function startGame({ board, name }: Connection, host: Host, bundle?: Bundle) {
  const isGame = !bundle || !programIn(bundle.code);
  board.heard = "";
  await startProgram(board);
  let thrown: BoardError | undefined;
  let hasStarted = false;
  const deadline = board.now() + (isGame ? FINISH_MS : WATCH_MS);
  while (!hasStarted && !thrown && board.now() < deadline) {
    await board.listen(isGame ? 100 : WATCH_MS);
    hasStarted = await board.ask(isGame ? "!!global.snake" : "true");
    thrown = await thrownByProgram(board);
  }
  if (board.heard.includes("display does not answer"))
    host.say(`The display does not answer. To find out why, ${host.toCheckUp}.`);
  if (hasStarted && !thrown) return;

  const fault = thrown ? explain(thrown, bundle) : "it did not finish starting";
  if (name === STAND_IN) return host.say(`The Linux build lacks this board's hardware, and said: ${fault}`);
  const advice = adviceOn(board.heard) ?? (isGame ? `To look into it, ${host.toCheckUp}.` : "");
  throw new UserError(`${board.port}: the game is on the board, but failed: ${fault}\n${advice}`.trim());
}

/** Does `task` with the program stopped. If it fails, the program is started again, should the line allow. */
export async function whileStopped<T>(board: BoardConsole, task: () => Promise<T>) {
  try {
    await stopProgram(board);
    return await task();
  } catch (error) {
    await board.regardless(() => startProgram(board)).catch(() => {});
    throw error;
  }
}
