import { withoutTokens } from "../../hal/virtual/pretokenised";
import type { Bundle } from "../compiler/bundle";
import { BUNDLE_FILE, placesIn } from "../compiler/locate";

// The stack traces that a board prints. Each frame is three lines: its place, up to 60 characters of its code, and a
// caret. An ESP32 names no file and counts from the start of the function, since Espruino looks the code's mapped
// address up among the addresses of raw flash (`jslPrintPosition`). There, only the quoted code tells the place.

const FRAME = /^ *at (.*?)\(?(\.\w+)?:\d+:(\d+)\)?\r?\n(\.\.\.)?(.*?)(?:\.\.\.)?\r?\n( *)\^/gm;

export interface Frame {
  /** "REPL" for a line that was typed at the console. */
  caller: string;
  file?: string;
  column: number;
  quote: string;
  /** How far into the quote the caret is. */
  caret: number;
}

export const framesIn = (trace: string): Frame[] =>
  Array.from(trace.matchAll(FRAME), ([, caller, file, column, cut = "", quote, indent]) => ({
    caller: caller.trim(),
    file,
    column: Number(column),
    quote,
    caret: indent.length - cut.length,
  }));

const lettersOf = (text: string) => text.replace(/[^A-Za-z]/g, "");

/** Whether a board may have taken a quote from this bundle. */
export function mayQuote(code: string, quote: string) {
  const text = withoutTokens(code);
  if (text === code) return code.includes(quote);
  // A board spaces and escapes tokens in its own way, and may start in the middle of one.
  return /[^ -~]|\\/.test(quote) || lettersOf(text).includes(lettersOf(quote).slice(1));
}

/** The columns of a bundle at which a frame may be. There are several if its quote is short, and occurs again. */
function columnsOf({ caller, file, column, quote, caret }: Frame, code: string) {
  if (file === BUNDLE_FILE) return [column];
  if (file || caller === "REPL" || !quote) return [];
  const columns: number[] = [];
  for (let at = code.indexOf(quote); at >= 0; at = code.indexOf(quote, at + 1)) columns.push(at + caret + 1);
  return columns;
}

/** The `file:line` of each frame that is in this bundle, innermost first. */
export function placesOf(frames: Frame[], { code, map }: Bundle) {
  return frames.flatMap((frame) => {
    const places = columnsOf(frame, code).flatMap((column) => placesIn(`${BUNDLE_FILE}:0:${column}`, map));
    return places.length > 0 ? [[...new Set(places)].join(" or ")] : [];
  });
}

export interface BoardError {
  message: string;
  frames: Frame[];
}

/** The message, and then a line for each place in the TypeScript. */
export const explain = ({ message, frames }: BoardError, bundle?: Bundle) =>
  [message, ...(bundle ? placesOf(frames, bundle) : [])].join("\n  at ");

/** Each uncaught error in what a board said. */
export const errorsIn = (heard: string): BoardError[] =>
  heard
    .split("Uncaught ")
    .slice(1)
    .map((report) => ({ message: report.split("\n")[0].trim(), frames: framesIn(report) }));
