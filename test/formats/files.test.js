import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { formatBackup, parseBackup } from "../../targets/formats/backup";
import { parseConfig } from "../../targets/formats/config-file";
import { formatLevels, parseLevel, parseLevels } from "../../targets/formats/level-file";
import { packLevels, screenName, unpackLevels } from "../../targets/formats/level-pack";
import { parseReplay } from "../../targets/formats/replay";
import { TOUR } from "../support/replays";

const sample = (name) => parseLevel(readFileSync(`test/formats/levels/${name}`), name);
const level = (text) => parseLevel(Buffer.from(text), "a.txt");
const MAP = readFileSync("test/formats/levels/my_first_level.txt", "utf8");
const FENCE = level(MAP);
const count = ({ tiles }, tile) => tiles.filter((each) => each === tile).length;

/** A map with no walls at its edges. */
const OPEN = Array.from({ length: 14 }, (_, y) => ({ 2: "....>", 5: "#.*" })[y] ?? "")
  .map((row) => `${row.padEnd(32, ".")}\n`)
  .join("");
const asCells = (map, separator) =>
  map.replace(/.+/g, (row) =>
    [...row].map((sign) => ({ ".": "", "#": 1, "*": 2, ">": 3 })[sign]).join(separator),
  );

describe("a level as people save it", () => {
  test.each([
    ["space-floor.txt", { head: 3 * 32 + 5, walls: 88 }],
    ["tiled-empty.csv", { head: 3 * 32 + 5, walls: 88 }],
    ["blank-cells.csv", { tiles: FENCE.tiles, head: FENCE.head }],
    ["row-comment.txt", { tiles: FENCE.tiles, head: FENCE.head }],
    ["name-comment.txt", { name: "Fence", goal: 8 }],
    ["goal-nospace.txt", { goal: 8 }],
    ["my_first_level.txt", { shown: "MY FIRST LEV" }],
  ])("%s is read", (name, right) => {
    const read = sample(name);
    expect({ ...read, walls: count(read, 1), shown: screenName(read.name) }).toMatchObject(right);
  });

  test.each([
    ["four-bad.txt", ':5: column 6: "o" is not a tile'],
    ["cp1252.txt", ":1: this name has letters in an older encoding; save the file as UTF-8"],
    [
      "tiled-wall-is-tile-0.csv",
      ":1: this map has both -1 and 0, and no walls. Tiled writes its first tile as 0",
    ],
    ["corridor.txt", ":9: column 7: every way from the start is a dead end"],
  ])("%s is refused", (name, message) => expect(() => sample(name)).toThrow(name + message));

  test.each([
    ["spaces", (map) => map.replaceAll(".", " ")],
    ["blank cells", (map) => asCells(map, ",")],
    ["blank cells between tabs", (map) => asCells(map, "\t")],
    ["a remark on each row", (map) => map.replaceAll("\n", " # 1st row\n")],
    ["remarks with no space", (map) => map.replaceAll("\n", "#note\n")],
    ["spaces and remarks", (map) => map.replaceAll(".", " ").replaceAll("\n", " // a\n")],
    ["rules above and below", (map) => `# ${"-".repeat(30)}\n#${" ".repeat(30)}#\n${map}# ~~~~~~ #\n`],
  ])("is the same with %s, walled or open", (_, change) => {
    for (const map of [MAP, OPEN]) expect(level(change(map))).toEqual(level(map));
  });

  test.each([
    ["name: Level #1", "Level #1"],
    ['name: "A # B" # mine', "A # B"],
    ["name: Fence // mine", "Fence"],
  ])("%j names it %j", (line, name) => expect(level(`${line}\n${MAP}`).name).toBe(name));

  test.each([
    [`#${"-".repeat(30)}#`, ':2: column 2: "-" is not a tile'],
    [`#${" ".repeat(29)}#`, ":2: this row has 31 cells"],
    [`X${" ".repeat(30)}X`, ':2: column 1: "X" is not a tile'],
    [`#${".".repeat(30)}#\n#${" ".repeat(30)}#`, "the map has 15 rows"],
    [`#${".".repeat(30)}#\n#oooo${".".repeat(26)}#`, ':3: column 2: "o" is not a tile'],
  ])("the row %j is not dropped as a comment", (row, message) => {
    expect(() => level(MAP.replace(/\n.*/, `\n${row}`))).toThrow(message);
  });

  test("has an empty last column where that is blank, but a short row is still short", () => {
    const grid = asCells(OPEN, ",").replace(/(?<=^|,)(?=,)/gm, "0");
    expect(level(grid)).toEqual(level(OPEN));
    const ended = grid.replaceAll("\n", "0,\n");
    expect(() => level(ended.replace("0,", ""))).toThrow(":1: this row has 31 cells");
  });

  test("may be padded with any amount of space", () => {
    expect(level(`name: a${" ".repeat(60_000)}b\n${MAP}`).name).toBe("a b");
  });

  // Were the time to grow with the square of the padding, this would take hours.
  test("a replay's setting may be padded too", () => {
    const padded = Buffer.from(`modes classic${" ".repeat(4_000_000)}demo\n`);
    expect(parseReplay(padded, "a").setup.modes).toEqual(["classic", "demo"]);
  });

  test("a dead end that was recorded still replays", () => {
    const tiles = Uint8Array.from({ length: 448 }, (_, cell) => +(cell < 225 || cell > 254));
    expect(unpackLevels(packLevels([{ name: "A", goal: 5, tiles, head: 230, heading: 0 }]))).toHaveLength(1);
  });
});

describe("a campaign in one file", () => {
  const levels = [FENCE, { ...level(OPEN), name: "Two", goal: 3 }];
  const read = (text) => parseLevels(Buffer.from(text), "a.txt");

  test("is read as it is written", () => expect(read(formatLevels(levels))).toEqual(levels));

  test("has its faults told by the file's own lines", () => {
    expect(() => read(formatLevels(levels).replace("goal: 3", "goal: x"))).toThrow("a.txt:22: the goal");
    expect(read(formatLevels(Array(24).fill(FENCE)))).toHaveLength(24);
    expect(() => read(formatLevels(Array(25).fill(FENCE)))).toThrow("a.txt:457: a campaign holds at most 24");
  });
});

describe("a wrong file", () => {
  const noise = Buffer.from(Array.from({ length: 900 }, (_, at) => (at * 73) % 251));
  const FILES = [
    ["an empty file", " \n"],
    ["a JPEG picture", Buffer.concat([Buffer.from([255, 216, 255, 224, 0, 16]), noise])],
    ["a PNG picture", readFileSync("docs/pictures/title.png")],
    ["a ZIP archive", Buffer.concat([Buffer.from("PK\x03\x04"), noise])],
    ["a binary file", noise],
    ["a backup", formatBackup("[1,[],[]]")],
    ["a config file", readFileSync("test/released/espruino-snake.json")],
    ["a map from Tiled", '<?xml version="1.0"?>\n<map version="1.10" width="32">'],
    [
      "a map from Tiled",
      JSON.stringify({ height: 14, layers: [{ data: Array(2000).fill(1) }], tilewidth: 8 }),
    ],
    ["a PBM", `P1\n# by hand\n32 14\n${"0 1 ".repeat(16).concat("\n").repeat(14)}`],
  ];

  test.each([...FILES, ["a level", MAP], ["a level", asCells(MAP, ",")]])(
    "that is %s is no replay",
    (kind, file) => {
      expect(() => parseReplay(Buffer.from(file), "a")).toThrow(
        new RegExp(`^a: this is ${kind}.*, not a replay`),
      );
    },
  );

  test.each([
    ...FILES,
    ["a replay", TOUR],
    ["text with no map", "Ideas for levels\n- a spiral\nname: ask Jo\n"],
  ])("that is %s is no level", (kind, file) => {
    expect(() => level(file)).toThrow(new RegExp(`^a.txt: this is ${kind}.*, not a level`));
  });

  test.each([
    ["######\n#....#\n#.>..#\n######", "a map of 6 x 4 cells; a level is 32 x 14"],
    [`${"1 0 0 0 0 0 0 0 0 1\n".repeat(20)}`, "a map of 10 x 20 cells"],
    [MAP.replaceAll("\n", "..\n"), "a map of 34 x 14 cells"],
    [
      "  #####\n###   #\n#.@$  #\n### $.#\n#######",
      "a map of 7 x 5 cells, perhaps another game's: it has @ $",
    ],
  ])("such as the map %j is told by its size", (text, message) => expect(() => level(text)).toThrow(message));

  test.each([
    ["a config file", parseConfig],
    ["a backup", parseBackup],
  ])("is named when it is given as %s", (kind, parse) => {
    expect(() => parse(Buffer.from(MAP), "a")).toThrow(`a: this is a level, not ${kind}`);
    expect(() => parse(Buffer.from('{"version": 1'), "a")).toThrow(/not valid JSON|cut short/);
  });

  test("has no control characters in its name, when it is named", () => {
    expect(() => parseLevel(Buffer.from(""), "a\x1b[2J\x9b\r.txt")).toThrow(
      /^a\ufffd\[2J\ufffd\ufffd\.txt: /,
    );
  });
});
