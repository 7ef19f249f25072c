import { expect, test } from "vitest";
import { CALL_GROUPS, generateCalls } from "./support/calls";
import { compare } from "./support/compare";
import { ENGINE_NAMES } from "./support/engines";
import { generate } from "./support/generator";

/** The emulated boards are slow, so they take only the first few. `npm run fuzz` runs many more on every engine. */
const ON_BOARDS = 4;

test.each(Array.from({ length: 25 }, (_, index) => index + 1))(
  "generated program %i prints as a bundle what it prints as source",
  async (seed) => {
    const engines = seed <= ON_BOARDS ? ENGINE_NAMES : ["V8", "Linux"];
    expect((await compare(generate, seed, engines)).differences).toEqual([]);
  },
);

test.each(CALL_GROUPS.map((group, seed) => [group, seed]))(
  "generated calls give in a bundle what they give in source: %s",
  async (_, seed) =>
    expect(await compare(generateCalls, seed)).toMatchObject({ engines: ENGINE_NAMES, differences: [] }),
);
