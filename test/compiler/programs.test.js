import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { DATA } from "../support/needs";
import { ENGINE_NAMES, firstDifference, printedByBundle } from "./support/engines";
import { printedBySource, programsIn } from "./support/programs";

/** The boards differ in their built-ins, and not in their interpreter. So the slowest to emulate takes only those. */
const BUT_PICO = ENGINE_NAMES.filter((name) => name !== "Pico");

async function expectSameLines(source, engines) {
  const expected = printedBySource(source);
  expect(expected).not.toEqual([]);
  const runs = Object.entries(await printedByBundle(source, engines));
  expect(runs.flatMap((run) => firstDifference(...run, expected))).toEqual([]);
}

describe.each([
  ["language", BUT_PICO],
  ["optimiser", BUT_PICO],
  ["library", ENGINE_NAMES],
  ["boards", ENGINE_NAMES],
])("a bundle prints what its source prints: %s", (group, engines) =>
  test.each(programsIn(`${group}.txt`))("%s", (_, source) => expectSameLines(source, engines)),
);

describe.skipIf(!DATA)("programs that an earlier version got wrong on a Pixl.js", () => {
  const folder = DATA && join(DATA, "programs-pixl");
  // One is refused, and one needs real timers: refusals.test.js and boards.txt have their lines.
  const names = DATA ? readdirSync(folder).filter((name) => !/^(log-values|clear-timeout)/.test(name)) : [];
  test.each(names)("%s", (name) =>
    expectSameLines(readFileSync(join(folder, name), "utf8").replaceAll("console.log", "print"), BUT_PICO),
  );
});
