import { expect, test } from "vitest";
import { Cell, createField } from "../../src/engine/field";
import { Tile } from "../../src/engine/tiles";
import { createRandom } from "../../src/engine/random";
import { seeded } from "../support/seeded";

test("the generator is Marsaglia's xorshift32", () => {
  const random = Object.assign(createRandom(), { state: 1 });
  expect([1, 2, 3].map(() => (random.below(2), random.state >>> 0))).toEqual([270369, 67634689, 2647435461]);
});

// Both ways of placing food: by guessing while the field is open, and by counting once it is crowded.
test.each([20, 55, 95])("food is uniform over the free cells with %i%% of the field taken", (percent) => {
  const field = createField(23, 9);
  const dice = seeded(percent);
  field.clear();
  field.tiles.forEach(
    (_, cell) => dice.below(100) < percent && field.put(cell, dice.pick([Tile.Wall, Tile.Snake])),
  );
  const free = [...field.tiles.keys()].filter((cell) => !field.tiles[cell]);
  const counts = new Map(free.map((cell) => [cell, 0]));
  for (let drop = 0; drop < free.length * 500; drop++) {
    const cell = field.dropPrize(dice);
    counts.set(cell, counts.get(cell) + 1);
    field.remove(cell);
  }
  expect([...counts.keys()]).toEqual(free);
  const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0);
  expect(chiSquare).toBeLessThan(free.length + 4 * Math.sqrt(2 * free.length));
});

test("the last free cell takes one random number, and a full field none", () => {
  const field = createField(300, 300);
  field.clear();
  field.tiles.forEach((_, cell) => cell !== 77_777 && field.put(cell, Tile.Snake));
  let draws = 0;
  const random = { below: () => (draws++, 0) };
  expect([field.dropPrize(random), field.dropPrize(random), draws]).toEqual([77_777, Cell.None, 1]);
});
