import type { Bundle } from "../compiler/bundle";
import type { BoardConsole } from "./console";
import { errorsIn, explain } from "./frames";
import type { Host } from "./host";

/** A board that has been silent for this long has finished its line, or its stack trace. */
const QUIET_MS = 100;
/** One that is never silent is passed on in pieces of about this size. */
const PIECE = 2000;

/** The console's prompt, and the codes by which it takes the prompt away to print. */
const PROMPT = /\r?\x1b\[\d*[A-Z]|^>+|\r/gm; // eslint-disable-line no-control-regex
/** The lines of a stack trace: a place, the code there, and a caret. */
const TRACE = /^ *at .*\n(.*\n *\^\n)?/gm;

/** What a program printed, as lines, with each exception placed in the TypeScript. */
function linesIn(said: string, bundle: Bundle) {
  const errors = errorsIn(said);
  return said
    .replace(PROMPT, "")
    .replace(TRACE, "")
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => {
      const error = line.includes("Uncaught ") && errors.shift();
      return error ? `Uncaught ${explain(error, bundle)}` : line;
    });
}

/** Passes on what a program has printed since it started, and goes on doing so until `isOver`. */
export async function follow(board: BoardConsole, host: Host, bundle: Bundle, isOver: () => boolean) {
  let said = board.withoutReplies(board.heard);
  while (!isOver()) {
    const more = await board.listen(QUIET_MS);
    said += more;
    if (more && said.length < PIECE) continue;
    const end = more ? said.lastIndexOf("\n") + 1 || said.length : said.length;
    for (const line of linesIn(said.slice(0, end), bundle)) host.say(line);
    said = said.slice(end);
  }
}
