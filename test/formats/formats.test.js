import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { formatBackup, parseBackup } from "../../targets/formats/backup";
import { resolveConfig } from "../../targets/formats/config";
import { formatConfig, parseConfig } from "../../targets/formats/config-file";
import { formatLevel, parseLevel } from "../../targets/formats/level-file";
import { packLevels, unpackLevels } from "../../targets/formats/level-pack";
import { formatReplay, parseReplay } from "../../targets/formats/replay";
import { UserError } from "../../targets/formats/user-error";
import { configOf } from "../support/handheld";
import { TOUR } from "../support/replays";
import { walledLevel } from "../support/scripts";
import { seeded } from "../support/seeded";

const LEVEL = readFileSync("src/levels/campaign/04-doors.txt", "utf8");
const CONFIG = formatConfig(configOf({ display: "sh1106", address: "0x3D", "pins.buzzer": 4 }));

const level = (text) => parseLevel(Buffer.from(text), "a.txt");
const config = (text, flags) => resolveConfig(parseConfig(Buffer.from(text), "a.json"), flags);
function replay(text) {
  const { setup, events } = parseReplay(Buffer.from(text), "a.replay");
  return { setup, events: [...events].map((event) => ({ ...event, line: undefined })) };
}
const FORMATS = [
  ["a level", LEVEL, (text) => packLevels([level(text)])],
  ["a replay", TOUR, replay],
  ["a config", CONFIG, config],
];

describe.each(FORMATS)("%s", (_, clean, read) => {
  const utf16 = (text) => Buffer.from(text, "utf16le");
  test.each([
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["bare CR", (text) => text.replaceAll("\n", "\r")],
    ["a BOM", (text) => `\ufeff${text}`],
    ["UTF-16", (text) => utf16(`\ufeff${text}`)],
    ["UTF-16 big-endian", (text) => utf16(`\ufeff${text}`).swap16()],
    ["UTF-16 with no BOM", utf16],
    ["trailing spaces", (text) => text.replaceAll("\n", " \t\u00a0\n")],
    ["indents", (text) => text.replace(/^/gm, "  ")],
    ["blank lines", (text) => `\n${text.replaceAll("\n", "\n\n")}`],
    ["no last newline", (text) => text.trimEnd()],
    ["comments", (text) => `# made by me, 2026\n${text.replaceAll("\n", "\n// a note\n# another... #2\n")}`],
    ["capitals", (text) => text.toUpperCase()],
  ])("reads the same with %s", (_, change) => expect(read(change(clean))).toEqual(read(clean)));

  test("from a newer version is refused as such", () => {
    expect(() => read(clean.replace("1", "9"))).toThrow(/:[12]: version 9 is newer/);
  });
});

test.each([
  ...FORMATS,
  ["a backup", formatBackup("[1,[],[]]"), (text) => parseBackup(Buffer.from(text), "a.json")],
])("%s that is mangled at random reads, or is refused with its file's name", (_, clean, read) => {
  const dice = seeded(clean.length);
  const scraps = [
    "",
    "",
    "\n",
    " ",
    ",",
    ";",
    "\t",
    '"',
    "#",
    "3",
    "-1",
    "1e9",
    "{",
    "[",
    "\0",
    "é",
    "\u{1f40d}",
    ">",
    "v",
    "__proto__",
    "constructor",
    "null",
    "\\",
  ];
  let refused = 0;
  for (let round = 0; round < 4000; round++) {
    let text = clean;
    for (let left = 1 + dice.below(3); left > 0; left--) {
      const at = dice.below(text.length + 1);
      text = text.slice(0, at) + dice.pick(scraps) + text.slice(at + dice.pick([0, 1, 1, 5, 40]));
    }
    try {
      read(text);
    } catch (error) {
      if (!(error instanceof UserError) || !/^a\.\w+:/.test(error.message))
        throw new Error(`${JSON.stringify(text)}`, { cause: error });
      refused++;
    }
  }
  expect(refused).toBeGreaterThan(1000);
});

describe("levels", () => {
  const asGrid = (separator, body = "333") =>
    LEVEL.replace("..>", body).replace(/^[#.*3]{32}$/gm, (row) =>
      [...row].map((sign) => ".#*3".indexOf(sign)).join(separator),
    );

  test.each([",", ";", "\t", " ", ", ", ""])("a grid of numbers with %j is the drawn map", (separator) => {
    expect(level(asGrid(separator))).toEqual(level(LEVEL));
  });

  test("so is one from a spreadsheet, with quotes and padded rows", () => {
    const padded = asGrid(",")
      .replace(/^(.+): (.*)$/gm, `$1,$2${",".repeat(30)}`)
      .replace("\n\n", `\n${",".repeat(31)}\n`);
    expect(level(padded.replace(/\b[0-3](?=,[0-3])/g, '"$&"'))).toEqual(level(LEVEL));
  });

  test("so is one that NumPy, Excel or a chat has dressed up", () => {
    const grid = asGrid(",");
    expect(level(grid.replace(/\b[0-3](?=,)|(?<=,)[0-3]/g, "$&.000000e+00"))).toEqual(level(LEVEL));
    expect(level(`\`\`\`csv\nsep=,\n${grid}\`\`\`\n`)).toEqual(level(LEVEL));
    expect(() => level(grid.replace("1,1", "#N/A,1"))).toThrow('a.txt:5: column 1: "#N/A" is not a tile');
  });

  test("a bare grid gets its name from the file, and a heading line turns the snake", () => {
    const bare = asGrid(",", "..3").split("\n\n")[1];
    expect(parseLevel(Buffer.from(`heading: up\n${bare}`), "maps/07-The Pit.csv")).toMatchObject({
      name: "The Pit",
      goal: 10,
      head: 6 * 32 + 4,
      heading: 3,
    });
  });

  test.each([
    ["a start that faces a wall", [">.", ">#"], "a.txt:11: column 5: the start faces a wall"],
    ["no room for the body", [".>", "#>"], "a.txt:11: column 5: the start needs 2 empty cells"],
    [
      "an unreachable cell",
      ["#...............#..............#\n#..", "#.#.............#..............#\n##."],
      "a.txt:6: column 2: this cell cannot be reached",
    ],
    ["a short row", ["....>", "...>"], "a.txt:11: this row has 31 cells; it needs 32"],
    ["a stray sign", [">.", ">x"], 'a.txt:11: column 6: "x" is not a tile'],
    ["two starts", [">..", ">.<"], "a.txt:11: column 7: a second start"],
    ["no start", [">", "."], "the map has no start"],
    ["a row too few", [/#+\n$/, ""], "the map has 13 rows"],
    [
      "a mistyped key",
      ["goal", "gaol"],
      'a.txt:3: "gaol" is neither a row of the map nor a key (a comment starts with #); did you mean "goal"?',
    ],
    ["a goal out of reach", ["goal: 10", "goal: 400"], "lower the goal"],
    ["too many bytes", ["name", `${"\n".repeat(70_000)}name`], "too large for a level; the limit is 64 KB"],
  ])("%s is refused", (_, [from, to], message) =>
    expect(() => level(LEVEL.replace(from, to))).toThrow(message),
  );

  test("any level survives its file and its pack", () => {
    let playable = 0;
    for (let seed = 0; seed < 200; seed++) {
      const dice = seeded(seed);
      const tiles = Uint8Array.from({ length: 448 }, (_, cell) =>
        cell >> 5 === 7 ? 0 : ([1, 1, 2][dice.below(22)] ?? 0),
      );
      const made = walledLevel({
        tiles,
        name: dice.pick(["A # B", "X,", '"Q"', "1"]),
        goal: 1 + dice.below(200),
      });
      const unpacked = unpackLevels(packLevels([made]));
      if (!unpacked) continue;
      playable++;
      expect([unpacked, level(formatLevel(made))]).toEqual([[made], made]);
    }
    expect(playable).toBeGreaterThan(150);
  });
});

describe("replays", () => {
  test("are written as they are read, levels and all", () => {
    const { setup, events } = replay(TOUR);
    const whole = { ...setup, rival: true, campaign: packLevels([walledLevel({ name: '" # //' })]) };
    expect(replay(formatReplay(whole, events))).toEqual({ setup: whole, events });
  });

  test.each([
    ["seed 1", { version: 1, art: 1, seed: 1 }],
    ["snake-replay 1\nart 2", { version: 1, art: 2 }],
    ["snake-replay 2\nskill Hard\narena 2\n:", { version: 2, art: 2, skill: 3, arena: 2 }],
    [
      "snake-replay 2\nart 1\nskill 2\ncontrols corners",
      { version: 2, art: 1, skill: 2, controls: "corners" },
    ],
  ])("%j sets up %j", (text, setup) => expect(replay(text)).toEqual({ setup, events: [] }));

  test.each([
    ["100 up\n50 down", ":2: 50 is earlier than the line before (100)"],
    ["100 pres up", ':1: "pres" is not an event; did you mean "press"?'],
    ["1,500 up", "whole milliseconds"],
    ["100 up down", "one word too many"],
    ["100 up\nseed 4", ':2: "seed" must come before the first event'],
    ["speed 10", "from 1 to 9"],
    ["skill 4", "from 1 to 3"],
    ["skill hrad", 'did you mean "hard"?'],
    ["arena 0", "the arena must be a whole number from 1"],
    ["# nothing yet", "only comments"],
    ['campaign "6700:|A\\"+x+\\""', "packed levels are damaged"],
    ["90000000 end", "from 0 to 86400000"],
  ])("%j is refused", (text, message) => expect(() => replay(text)).toThrow(message));
});
