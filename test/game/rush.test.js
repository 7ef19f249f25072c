import { expect, test } from "vitest";
import { mockGame } from "../support/mock-game";
import { chaseFood } from "../support/scripts";

const started = (setup) => mockGame({ seed: 1, mode: "rush", ...setup }).press("action");
const label = (game) => game.parts.session.label();

test("with no meal the clock runs out after 45 seconds, and stands still in a pause", () => {
  const game = started({ maze: 2 }).step(100).press("action");
  expect(game.parts.score.counter).toBe(30);
  game.wait(20_000);
  game.press("action").until("over");
  expect([game.status().steps, game.parts.session.verdict.message]).toEqual([299, "TIME UP"]);
});

test("quick meals multiply the score and speed the snake up, and a slow one starts again", () => {
  const game = started({ maze: 2 });
  const meals = [];
  for (let length = 3; length < 9; length++) {
    chaseFood(game, () => game.status().length === length);
    meals.push([game.status().score, game.parts.score.periodMs]);
  }
  expect(meals.join(" ")).toBe("1,148 3,146 6,144 10,142 15,140 20,138");
  expect(label(game.step(2))).toBe("RUSH X5");
  const before = game.now();
  expect(game.step().now() - before).toBe(138);
  expect(label(game.step(30))).toBe("RUSH");
});

test("a power cut in a pause keeps the clock, the streak and the speed", () => {
  const game = started();
  chaseFood(game, () => game.status().score < 10).press("action");
  const ends = [game.powerCut(), game].map((each) => {
    chaseFood(each.press("action"));
    return [each.status(), each.parts.session.verdict.message];
  });
  expect(ends[0]).toEqual(ends[1]);
});

test("the bar always shows what a whole repaint would", () => {
  const game = started({ maze: 2 });
  chaseFood(game, () => (game.checkRepaint(), game.status().score < 250));
  expect(game.parts.score.medalsWon).toBe(1);
});

test.each([1, 2, 3, 4, 5, 6, 7])("on maze %i a good game takes a minute or two, and can win gold", (maze) => {
  const games = [1, 2, 3, 4, 5].map((seed) => chaseFood(started({ maze, seed })));
  const best = games.toSorted((a, b) => b.status().score - a.status().score)[0];
  expect(best.parts.score.medalsWon).toBe(3);
  expect(best.now() / 1000).toSatisfy((seconds) => seconds > 50 && seconds < 130);
  const records = [1, 2, 3, 4, 5, 6, 7].map((each) => best.parts.profile.record(6, each - 1));
  expect(records.filter(Boolean)).toEqual([records[maze - 1]]);
});
