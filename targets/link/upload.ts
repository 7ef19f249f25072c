import { rawString } from "../compiler/syntax/pretokenised";
import { type BoardConsole, LineError } from "./console";
import type { Host } from "./host";
import { STORAGE } from "./program";

/** A Pixl.js holds this three times over while it decodes it, and a garbled byte costs no more than sending it again. */
const CHUNK = 1536;

/** The end of the bundle's opening comment is written last. Until then it is all comment, so no half of it can run. */
function spansOf(bundle: string) {
  const seal = bundle.indexOf("*/");
  const spans = [[0, seal]];
  for (let at = seal + 2; at < bundle.length; at += CHUNK) spans.push([at, at + CHUNK]);
  return [...spans, [seal, seal + 2]];
}

/** Writes a bundle to a file of Storage, once `makeWay` has erased what it replaces. */
export async function upload(
  board: BoardConsole,
  host: Host,
  file: string,
  bundle: string,
  makeWay: () => Promise<unknown>,
) {
  const spans = spansOf(bundle);
  let done = 0;
  try {
    await makeWay();
    for (const [from, to] of spans) {
      host.progress(done / spans.length);
      await board.ask(
        `${STORAGE}.write("${file}",${rawString(bundle.slice(from, to))},${from},${bundle.length})`,
      );
      done++;
    }
    host.progress(1);
  } catch (error) {
    if (!(error instanceof LineError)) throw error;
    throw new LineError(
      board.port,
      `${error.event} at ${Math.floor((100 * done) / spans.length)}% of the upload`,
      `The records are safe, but the game must be installed again. ${error.fix}`,
    );
  }
}
