import { UserError } from "../formats/user-error";
import { type Connection, STAND_IN } from "./connect";
import type { BoardConsole } from "./console";
import type { Host } from "./host";
import { SIGNATURE } from "../edition/firmware";

// The program on a board: whose it is, and stopping and starting it.

export const STORAGE = 'require("Storage")';

/** The files that Espruino would start in place of ours, or before it. */
export const PROGRAM_FILES = [".bootcde", ".bootrst", ".varimg"];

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

/** Both clear RAM, when the board next idles. `load()` then runs the program, and the console waits for its boot. */
async function restart(board: BoardConsole, how: "reset" | "load") {
  await board.ask(`(global._so=1,${how}())`, RESTART_MS);
  for (const deadline = board.now() + RESTART_MS; board.now() < deadline;) {
    await board.listen(200);
    if ((await board.greet(deadline - board.now())) && !(await board.ask("global._so"))) return;
  }
  throw new UserError(`${board.port}: the board did not come back after ${how}(). Power it off and on.`);
}

export const stopProgram = (board: BoardConsole) => restart(board, "reset");
export const startProgram = (board: BoardConsole) => restart(board, "load");

/** Starts the game, and throws unless it finishes starting. */
export async function startGame({ board, name }: Connection, host: Host) {
  board.heard = "";
  await startProgram(board);
  // A garbled line also draws an error, but not one from within the program.
  const thrown = () => /Uncaught (.*)\r?\n\s*at .*\.bootcde/.exec(board.heard)?.[1].trim();
  let hasStarted = false;
  for (const deadline = board.now() + FINISH_MS; !hasStarted && !thrown() && board.now() < deadline;) {
    await board.listen(100);
    hasStarted = await board.ask("!!global.snake");
  }
  if (board.heard.includes("display does not answer"))
    host.say(`The display does not answer. To find out why, ${host.toCheckUp}.`);
  const fault = thrown() ?? (hasStarted ? "" : "it did not finish starting");
  if (fault && name === STAND_IN) host.say(`The Linux build lacks this board's hardware, and said: ${fault}`);
  else if (fault)
    throw new UserError(
      `${board.port}: the game is on the board, but failed: ${fault}. To look into it, ${host.toCheckUp}.`,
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
