import { ENGINE_NAMES, firstDifference, OUT_OF_ROOM, printedByBundle } from "./engines";
import { printedBySource } from "./programs";

/** More lines than this, and the interpreter would take seconds over it. */
const MOST_LINES = 1000;

/** Runs a seed's program as source and as a bundle. Returns the engines that had room for it, and where each differs. */
export async function compare(generate, seed, engines = ENGINE_NAMES) {
  const source = generate(seed);
  const expected = printedBySource(source);
  const printed = await printedByBundle(source, expected.length <= MOST_LINES ? engines : ["V8"]);
  const runs = Object.entries(printed).filter(([, lines]) => lines !== OUT_OF_ROOM);
  const differences = runs.flatMap((run) =>
    firstDifference(...run, expected).map((text) => `seed ${seed} ${text}`),
  );
  return { source, engines: runs.map(([engine]) => engine), differences };
}
