import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { hazardPath } from "../../targets/formats/adventure-checks";
import { isAdventure } from "../../targets/formats/level";
import { formatLevel, parseLevel } from "../../targets/formats/level-file";
import { packLevels, unpackLevels } from "../../targets/formats/level-pack";

const level = (text) => parseLevel(Buffer.from(text), "a.txt");
const TEXT = readFileSync("test/formats/levels/version-2.txt", "utf8");
const LEVEL = level(TEXT);
const FENCE = level(readFileSync("src/levels/campaign/03-fence.txt"));

/** The text with signs put at columns and rows. */
function drawnOn(text, ...signs) {
  const lines = text.split("\n").map((line) => [...line]);
  for (const [x, y, sign] of signs) lines[6 + y].splice(x, sign.length, ...sign);
  return lines.map((line) => line.join("")).join("\n");
}
const drawn = (...signs) => drawnOn(TEXT, ...signs);

test("the new tiles have the numbers 4 to 12, and the new keys are read", () => {
  expect(new Set(LEVEL.tiles)).toEqual(new Set([0, 1, 2, 4, 5, 6, 7, 8, 9, 10, 11, 12]));
  expect(LEVEL).toMatchObject({ length: 5, speed: 3, par: 120 });
});

test.each([",", ";", "\t", " "])("a grid of numbers with %j is the drawn map", (separator) => {
  const grid = TEXT.replace(/^#.{30}#$/gm, (row) =>
    [...row].map((sign) => ".#*>ABKDFSPHU".indexOf(sign)).join(separator),
  );
  expect(level(grid)).toEqual(LEVEL);
});

test("small letters are the same signs, and comments made of those letters stay comments", () => {
  const comments = "# push\n# A bad dash, up a shaded path.\n";
  expect(level(comments + TEXT.replace(/^#.*/gm, (row) => `${row.toLowerCase()} # dash`))).toEqual(LEVEL);
});

test("a level is written in the first version that holds it", () => {
  expect(level(formatLevel(LEVEL))).toEqual(LEVEL);
  expect(formatLevel(FENCE)).toMatch(/^snake-level 1\n/);
  expect(formatLevel({ ...FENCE, speed: 2 })).toMatch(/^snake-level 2\nname: "Fence"\nspeed: 2\n\n/);
  expect([LEVEL, FENCE].map(isAdventure)).toEqual([true, false]);
});

test("a pack holds levels of both versions, and refuses what no file could say", () => {
  const pack = packLevels([FENCE, LEVEL]);
  expect(unpackLevels(pack)).toEqual([
    { ...FENCE, name: "FENCE" },
    { ...LEVEL, name: "A BIT OF ALL" },
  ]);
  for (const extras of ["||352", "||2z2", "||25z"])
    expect(unpackLevels(pack.replace("||252", extras))).toBeUndefined();
});

test("a hazard's path ends at anything that lies in it", () => {
  const columns = (text) => hazardPath(level(text), 4 * 32 + 22).map((cell) => cell % 32);
  expect(columns(TEXT)).toHaveLength(14);
  expect(columns(drawn([20, 4, "*"], [24, 4, "#"])).sort()).toEqual([21, 22, 23]);
});

test("one key serves for two doors only if the right one hides another key", () => {
  const secondRoom = [
    [17, 10, "########D#####"],
    [25, 12, "*"],
  ];
  expect(() => level(drawn(...secondRoom))).toThrow("a.txt:19: column 26: no order of keys and doors");
  expect(() => level(drawn(...secondRoom, [20, 12, "K"]))).toThrow("no order of keys and doors");
  expect(isAdventure(level(drawn(...secondRoom, [18, 8, "K"])))).toBe(true);
});

test.each([
  [TEXT.replace("level 2", "level 1"), ':1: this level has tiles of version 2; write "snake-level 2"'],
  [TEXT.replace("par", "goal"), ":5: an Adventure level is cleared by eating all of its food"],
  [TEXT.replace("speed: 3", "speed: 10"), ":4: the speed must be a whole number from 1 to 9"],
  [TEXT.replace("length: 5", "length: 8"), "the start needs 7 empty cells behind it"],
  [TEXT.replace(/[*F]/g, "."), "add a prize or a feast"],
  [drawn([12, 11, "."]), ":14: column 11: this portal has no partner"],
  [drawn([5, 11, "B"]), "there are 3 portals of this kind"],
  [drawn([12, 11, "."], [0, 11, "B"]), "a portal cannot be on the edge"],
  [drawn([12, 11, "."], [11, 7, "B"]), "two portals cannot be side by side"],
  [drawn([12, 2, "."], [20, 2, "."]), "this food cannot be reached"],
  [drawn([31, 4, "."]), "this hazard would leave the field"],
  [drawn([21, 4, "#H#"]), "this hazard has no room to move"],
  [drawn([2, 7, "...U"]), "this hazard's path crosses the snake"],
  [drawn([2, 7, "."], [18, 11, "HHHH"]), "a level holds at most 4 hazards"],
  [drawn([1, 12, "*#"], [14, 12, "#*"]), "only the last meal can lie in a dead end"],
])("fault %# is refused", (text, message) => expect(() => level(text)).toThrow(message));
