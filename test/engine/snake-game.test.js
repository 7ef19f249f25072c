import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SnakeGame } from "../../src/index";
import { DATA } from "../support/needs";
import { seeded } from "../support/seeded";

function play(width, height, food, moves) {
  const game = new SnakeGame(width, height, food);
  return [...moves].map((move) => game.move(move));
}

test.skipIf(!DATA)("passes the published cases of LeetCode 353", () => {
  const cases = JSON.parse(readFileSync(join(DATA, "leetcode353.json"), "utf8"));
  expect(cases.length).toBeGreaterThan(0);
  for (const { width, height, food, moves, expected } of cases)
    expect(play(width, height, food, moves)).toEqual(expected);
});

test.each([
  ["a reversal is safe at length 2", [[0, 1]], "RL", [1, 1]],
  [
    "a reversal kills at length 3, for good",
    [
      [0, 1],
      [0, 2],
    ],
    "RRLD",
    [1, 2, -1, -1],
  ],
  [
    "food on the tail's cell kills",
    [
      [0, 1],
      [0, 0],
    ],
    "RL",
    [1, -1],
  ],
  [
    "food off the board is never reached",
    [
      [0, 3],
      [0, 1],
    ],
    "DRU",
    [0, 0, 0],
  ],
])("%s", (_, food, moves, expected) => expect(play(3, 3, food, moves)).toEqual(expected));

test("plays as a plain array does", () => {
  for (let seed = 0; seed < 2000; seed++) {
    const dice = seeded(seed);
    const [width, height] = [1 + dice.below(4), 1 + dice.below(4)];
    const food = Array.from({ length: dice.below(9) }, () => [
      dice.below(height),
      dice.below(width + (seed % 9 === 0)),
    ]);
    const game = new SnakeGame(width, height, food);
    const body = [[0, 0]];
    for (let step = 0, score = 0; step < 40; step++) {
      const ways = Object.entries({ U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] }).map(
        ([move, [down, right]]) => [move, body[0][0] + down, body[0][1] + right],
      );
      const inside = ([, row, column]) => row >= 0 && column >= 0 && row < height && column < width;
      const way = dice.pick(dice.below(20) && ways.some(inside) ? ways.filter(inside) : ways);
      const head = way.slice(1);
      const tail =
        score >= 0 && inside(way) && String(head) === String(food[score]) ? void score++ : body.pop();
      if (!inside(way) || body.some((cell) => String(cell) === String(head))) score = -1;
      body.unshift(score < 0 ? (tail ?? head) : head);
      expect(game.move(way[0]), `seed ${seed}`).toBe(score);
    }
  }
});

test("memory follows the food, not the board", () => {
  const before = process.memoryUsage().arrayBuffers;
  const games = Array.from({ length: 100 }, () => new SnakeGame(10_000, 10_000, [[0, 1]]));
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(100_000);
  expect(games[0].move("R")).toBe(1);
  expect(play(90_000_000, 90_000_000, [[1, 0]], "DR")).toEqual([1, 1]);
});

test("bad arguments throw errors that name them", () => {
  for (const size of [0, -1, 1.5, NaN, "3", undefined])
    expect(() => new SnakeGame(size, 3, [])).toThrow(/width must be a whole number/);
  expect(() => new SnakeGame(3, 0, [])).toThrow(/height/);
  expect(() => new SnakeGame(3, 3)).toThrow(/food must be an array/);
  expect(() => new SnakeGame(3, 3, [[0, 1], [2]])).toThrow(/food\[1\]/);
  expect(() => new SnakeGame(3, 3, []).move("up")).toThrow('must be "U", "D", "L" or "R", not "up"');
});
