import { describe, expect, test } from "vitest";
import { Direction } from "../../src/engine/link";
import { Thing } from "../../src/engine/things";
import { Outcome, Tile } from "../../src/engine/tiles";
import { TILE_KINDS } from "../../targets/formats/tiles";
import { rulesOn } from "./rules";

const SIGNS = Object.fromEntries([...TILE_KINDS.map(({ tile, sign }) => [tile, sign]), [Tile.Snake, "o"]]);
const WAYS = { r: Direction.Right, d: Direction.Down, l: Direction.Left, u: Direction.Up };

/** A corner of the field, in a level's signs. The snake is "o" up to its head ">". One prize lies out of sight. */
function on(...rows) {
  const tiles = new Uint8Array(448).fill(Tile.Prize, 447);
  const text = rows.map((row) => row.padEnd(32, ".")).join("");
  [...text].forEach((sign, cell) => (tiles[cell] = TILE_KINDS.find((kind) => kind.sign === sign)?.tile ?? 0));
  const length = text.match(/[o>]/g).length;
  const rules = rulesOn({ tiles, head: text.indexOf(">"), heading: Direction.Right, length });
  return {
    ...rules,
    /** A step for each letter; gives the last one's outcome. */
    go: (moves) => [...moves].map((move) => (rules.turn(WAYS[move]), rules.snake.step())).at(-1),
    rows: () => rows.map((row, y) => [...row].map((_, x) => SIGNS[rules.tiles[y * 32 + x]]).join("")),
  };
}

describe("portals", () => {
  test("the body flows through, and the tail follows", () => {
    const field = on("........", "oo>A....", "........", "....A...");
    field.go("r");
    expect(field.rows()).toEqual(["........", ".ooA....", "........", "....Ao.."]);
    field.go("rr");
    expect(field.rows()).toEqual(["........", "...A....", "........", "....Aooo"]);
  });

  test("two pairs keep apart, and the snake leaves the way that it went in", () => {
    const field = on("oo>..A..", "..B.....", "......B.", "........", ".A......");
    field.go("d");
    expect(field.rows()).toEqual([".oo..A..", "..B.....", "......B.", "......o.", ".A......"]);
  });

  test("a wall beyond the twin is a crash", () => {
    expect(on(".......", "oo>A.A#").go("r")).toBe(Outcome.HitWall);
  });
});

test("a key opens one door, and a door with no key changes nothing", () => {
  const field = on("oo>KDD");
  expect([field.go("rrr"), field.rows()]).toEqual([Outcome.HitDoor, ["..oooD"]]);
});

describe("food", () => {
  test.each([
    ["*", 4],
    ["F", 13],
    ["S", 3],
    ["FS", 3],
  ])("after %s a snake of 3 has %i segments", (food, length) => {
    const field = on(`oo>${food}`);
    field.go("r".repeat(20));
    expect([field.snake.length, field.tiles.filter((tile) => tile === Tile.Snake).length]).toEqual([
      length,
      length,
    ]);
  });

  test("a shrinker takes ten, and need not be eaten", () => {
    const field = on("oooooooooooooo>S");
    field.go("r".repeat(12));
    expect([field.snake.length, field.snake.food]).toEqual([5, 1]);
  });

  test("poison holds the snake straight for four steps", () => {
    const field = on("oo>P.....", ".........");
    field.go("rddddd");
    expect(field.rows()).toEqual(["......oo.", ".......o."]);
  });

  test("the head may take the tail's cell, but not while the snake grows", () => {
    expect(on("ooo>", "....").go("dlu")).toBe(Outcome.Moved);
    expect(on("oo>", ".F.").go("dlu")).toBe(Outcome.HitSelf);
  });

  test("the last meal wins, across both edges", () => {
    expect(on("oo>").go("ulll")).toBe(Outcome.Won);
  });
});

describe("hazards", () => {
  test("one moves at every other step, and turns back at anything", () => {
    const field = on("oo>", "K.H.#");
    const seen = Array.from({ length: 6 }, () => (field.go("rr"), field.rows()[1]));
    expect(seen).toEqual(["K..H#", "K..H#", "K.H.#", "KH..#", "KH..#", "K.H.#"]);
  });

  test("a step into one is a crash", () => {
    expect(on("oo>U").go("r")).toBe(Outcome.HitHazard);
  });

  test("one catches the body, and never lands on it", () => {
    const field = on("...U...", "oooo>..");
    expect([field.go("rr"), field.snake.caughtAt]).toEqual([Outcome.Caught, 35]);
    expect([field.tiles[3], field.tiles[35]]).toEqual([Thing.HazardDown, Tile.Snake]);
  });
});
