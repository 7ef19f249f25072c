import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Tile } from "../../src/engine/tiles";
import { parseLevel } from "../../targets/formats/level-file";

const FOLDER = "src/levels/arenas/";

describe.each(readdirSync(FOLDER))("the arena %s", (file) => {
  const { name, tiles, head } = parseLevel(readFileSync(FOLDER + file), file);
  const rows = Array.from({ length: 14 }, (_, y) => [...tiles.subarray(y * 32, y * 32 + 32)]);

  test("is its own mirror image, so that neither side has the better half", () => {
    expect(rows.map((row) => row.toReversed())).toEqual(rows);
  });

  test("is walled all round, has walls inside, and holds no prize", () => {
    const rim = [...rows[0], ...rows[13], ...rows.flatMap((row) => [row[0], row[31]])];
    expect(new Set(rim)).toEqual(new Set([Tile.Wall]));
    expect(rows.slice(1, -1).flatMap((row) => row.slice(1, -1))).toContain(Tile.Wall);
    expect(tiles).not.toContain(Tile.Prize);
  });

  test("starts where Blockade does, with a run-up of nine cells", () => {
    expect(head).toBe(6 * 32 + 3);
    expect(rows[6].slice(3, 13)).toEqual(Array(10).fill(Tile.Empty));
  });

  test("has a name that fits the menu", () => {
    expect(name).toMatch(/^[A-Za-z]{1,8}$/);
  });
});
