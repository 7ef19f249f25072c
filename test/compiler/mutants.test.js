import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BOARDS } from "../../targets/boards";
import { linkProgram, translateCached } from "../../targets/compiler/compile";
import { finishFirmware } from "../../targets/edition/firmware";
import { firmwareSource } from "../../targets/node/build/firmware";
import { PACKAGE_ROOT } from "../../targets/node/package";
import { sandbox } from "../support/command";
import { configOf } from "../support/handheld";

// The game itself, with lines added that allocate. The build names every such line, so one build tries many.

const SOLO = "src/modes/solo.ts";
const OWN = "src/modes/own.ts";

const OWN_MODE = `import { classic } from "./classic";
export const own = {
  id: 20,
  name: "own",
  create: (context, movers) => () => ({
    ...classic.create(context, movers)(),
    start() {
      const rules = Object.create(movers.solo.rules(() => {
        return false;
      }));
      rules.tick = () => {
      };
      rules.steer = () => {
      };
      return { rules, label: () => "OWN", judge: movers.solo.verdict };
    },
  }),
};`;

/** A step, a turn and a meal: of Classic, and of a mode that a user has added. Each by the line that starts it. */
const PLACES = {
  [SOLO]: [/const tick = /, /^ *(const )?steer\b.*\{$/, /const eat = /],
  [OWN]: [/solo\.rules/, /rules\.tick = /, /rules\.steer = /],
};

/** Builds the game with each mutant's line at each place. Returns what the build said, and what it should have. */
async function buildWith(mutants) {
  const box = sandbox();
  for (const folder of ["src", "hal", "targets"])
    cpSync(join(PACKAGE_ROOT, folder), box.path(folder), { recursive: true });
  box.write(OWN, OWN_MODE);
  const list = readFileSync(box.path("src/modes/index.ts"), "utf8");
  box.write(
    "src/modes/index.ts",
    `import { own } from "./own";${list.replace("use(classic),", "$& use(own),")}`,
  );

  const expected = [];
  for (const [file, starts] of Object.entries(PLACES)) {
    const lines = [];
    let isDue = false;
    for (const line of readFileSync(box.path(file), "utf8").split("\n")) {
      const isMark = /^ *"\w+";$/.test(line);
      for (const [value, fault] of isDue && !isMark ? mutants : [])
        expected.push(`${file}:${lines.push(`global.kept = ${value};`)}: ${fault}`);
      isDue = (isDue && isMark) || starts.some((start) => start.test(line));
      lines.push(line);
    }
    box.write(file, lines.join("\n"));
  }
  expect(expected).toHaveLength(6 * mutants.length);

  const aliases = { "#board": box.path(join("targets", BOARDS.pixl.entry)) };
  const { program } = await linkProgram(box.path("targets/firmware.ts"), box.folder, aliases);
  const source = { ...(await firmwareSource("pixl")), program };
  const config = { ...configOf({ board: "pixl" }), modes: ["classic"] };
  const withOwnMode = (linked, { EDITION, ...constants }, options) =>
    translateCached(
      linked,
      { ...constants, EDITION: { ...EDITION, modes: { ...EDITION.modes, own: true } } },
      options,
    );
  const { message = "it built" } = await finishFirmware(source, config, undefined, withOwnMode).catch(
    (error) => error,
  );
  return {
    said: message
      .split("\n")
      .slice(0, -1)
      .map((line) => line.split(",")[0]),
    expected,
    message,
  };
}

test.each([
  [
    "an object, an array, a Uint8Array, a closure and a string",
    [
      ["{ at: getTime() }", "this makes an object"],
      ["[getTime()]", "this makes an array"],
      ["new Uint8Array(4)", "this makes an object"],
      ["() => getTime()", "this makes a closure"],
      ["String(getTime())", "String() may allocate"],
    ],
  ],
  ["a written string", [['"eaten"', "this makes a string"]]],
])("the game is refused, at each file and line, if a step, a turn or a meal makes %s", async (_, mutants) => {
  const { said, expected, message } = await buildWith(mutants);
  expect(said.sort(), message).toEqual(expected.sort());
});
