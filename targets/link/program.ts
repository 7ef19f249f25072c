import { UserError } from "../formats/user-error";
import { type Connection, STAND_IN } from "./connect";
import type { BoardConsole } from "./console";
import { errorsIn } from "./frames";
import type { Host } from "./host";
import { adviceOn } from "./symptoms";
import { BUNDLE_FILE } from "../compiler/locate";
import { SIGNATURE } from "../edition/firmware";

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

/** The version of the game on the board, if all of it is there, and the files of any other program. */
export async function installedProgram(board: BoardConsole) {
  const starts = await board.ask<string[]>(
    `${JSON.stringify(PROGRAM_FILES)}.map(f=>btoa(${STORAGE}.read(f,0,48)||""))`,
  );
  const boot = atob(starts[0]);
  const isOurs = boot.startsWith(SIGNATURE);
  const [, version] = (isOurs && /^([ -~]*?)\*\//.exec(boot.slice(SIGNATURE.length))) || [];
  return { version, foreign: PROGRAM_FILES.filter((_, index) => starts[index] && !(index === 0 && isOurs)) };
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
  for (const { message, frames } of errorsIn(board.heard)) {
    if (frames.some(({ file }) => file === BUNDLE_FILE)) return message;
    if (frames.some(({ file, caller }) => file || caller === "REPL")) continue;
    const quotes = JSON.stringify(frames.map(({ quote }) => quote));
    if (await board.ask(`${quotes}.some(q=>${STORAGE}.read("${BUNDLE_FILE}").includes(q))`)) return message;
  }
  return undefined;
}

/** Starts the game, and throws unless it finishes starting. */
export async function startGame({ board, name }: Connection, host: Host) {
  board.heard = "";
  await startProgram(board);
  let thrown: string | undefined;
  let hasStarted = false;
  for (const deadline = board.now() + FINISH_MS; !hasStarted && !thrown && board.now() < deadline;) {
    await board.listen(100);
    hasStarted = await board.ask("!!global.snake");
    thrown = await thrownByProgram(board);
  }
  if (board.heard.includes("display does not answer"))
    host.say(`The display does not answer. To find out why, ${host.toCheckUp}.`);
  const fault = thrown ?? (hasStarted ? "" : "it did not finish starting");
  if (fault && name === STAND_IN) host.say(`The Linux build lacks this board's hardware, and said: ${fault}`);
  else if (fault)
    throw new UserError(
      `${board.port}: the game is on the board, but failed: ${fault}. ${adviceOn(board.heard) ?? `To look into it, ${host.toCheckUp}.`}`,
    );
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
