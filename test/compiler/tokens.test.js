import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { withoutTokens } from "../../hal/virtual/pretokenised";
import { BUNDLE_FILE, placesIn } from "../../targets/compiler/locate";
import { framesIn, mayQuote } from "../../targets/link/frames";
import { Pixl } from "../pixl/rig/pixl";
import { sandbox } from "../support/command";
import { bundleFor, configOf } from "../support/handheld";
import { ESPRUINO, PIXL } from "../support/needs";
import { bundleOf, printedBySource, printedOnEspruino, printedOnV8 } from "./support/programs";

const tokensOf = (source) => bundleOf(source, { pretokenise: true });
const pixlBundle = () => bundleFor(configOf({ board: "pixl" }));

/** The Web IDE's editor would change these. */
const SPOILT = /[\n\r\xa0]/;

test("numbers and strings of every awkward byte and length keep their values", async () => {
  const numbers = [0, 9, 10, 13, 127, 128, 160, 210, 256, 2570, 32767, 32768].flatMap((n) => [n, -n]);
  const everyByte = String.fromCharCode(...Array(256).keys());
  const lengths = [1, 10, 13, 160, 210, 255, 256, 266];
  const texts = [everyByte, "\n", "\xa0\xd2", ...lengths.map((length) => "x".repeat(length))];
  const source = `global.numbers = [${numbers}]; global.texts = ${JSON.stringify(texts)};
    const one = getTime();
    print(global.numbers, one - -1, 40 / one, 34 / one / 2, /["'/]/.test("'" + one), one ?? 2, one || 2);
    for (const text of global.texts) print(text.length, btoa(text));`;
  const { code } = await tokensOf(source);
  const expected = printedBySource(source);
  expect(code).not.toMatch(SPOILT);
  expect(printedOnV8(code)).toEqual(expected);
  if (ESPRUINO) expect(await printedOnEspruino(code)).toEqual(expected);
});

test("a program that is text stays as it is, whatever letters it holds", () => {
  const text = `// \xa9 me\nprint("\xb0C", /['\xb5]/, 4 / 2, \`\xd1\`, '\xab') /* \xbb */`;
  expect(withoutTokens(text)).toBe(text);
});

describe("an exception in tokens", () => {
  const FAULTY = `global.shout = (list: string[], at: number) => {
  if (at === 100 || at >= 1000) return undefined;
  return list[at].toUpperCase();
};
global.count = 0;
global.shout([], 0);
global.count = 1;`;

  test("is placed in the TypeScript by the simulator", async () => {
    const { code, map } = await tokensOf(FAULTY);
    const run = () => runInNewContext(withoutTokens(code), { global: {} }, { filename: BUNDLE_FILE });
    const { stack } = await Promise.resolve()
      .then(run)
      .catch((error) => error);
    expect(placesIn(stack, map)).toEqual(["main.ts:3", "main.ts:6"]);
  });

  test.skipIf(!PIXL)("is placed by a Pixl.js, whose quotes tell its bundle from another", async () => {
    const { code, map } = await tokensOf(FAULTY);
    const { said } = Pixl.boot(code).wait(1000);
    expect(placesIn(said, map)).toEqual(["main.ts:3", "main.ts:6"]);
    const quotes = framesIn(said).map(({ quote }) => quote);
    const other = await pixlBundle();
    expect(quotes.map((quote) => [mayQuote(code, quote), mayQuote(other, quote)])).toEqual([
      [true, false],
      [true, false],
    ]);
  });
});

describe("the game for a Pixl.js", () => {
  test("is tokens that an editor leaves alone", async () => {
    const bundle = (await pixlBundle()).trimEnd();
    expect(bundle).not.toMatch(SPOILT);
    expect(withoutTokens(bundle).replaceAll("\n", "").length).toBeGreaterThan(bundle.length * 1.1);
  });

  test("runs from its file, to the same picture as from the source", async () => {
    const box = sandbox({ "pixl.js": await pixlBundle() });
    const [fromFile, fromSource] = await Promise.all(
      [["--bundle", "pixl.js"], []].map((words) => box.run("run", "--board", "pixl", ...words)),
    );
    expect([fromFile.status, fromFile.stdout]).toEqual([0, fromSource.stdout]);
  });
});
