import { describe, expect, test } from "vitest";
import { LEVELS_IN_WORLD } from "../../src/views/view";
import { THOROUGH } from "../support/needs";
import { winRate } from "./bot";
import { follow, playing, solutionOf } from "./player";
import { LEVELS } from "./rules";
import { parFor } from "./solver";

const SEEDS = THOROUGH ? 50 : 4;
const GAMES = THOROUGH ? 100 : 25;

const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;

describe.each(LEVELS.map((level, index) => [index + 1, level.name, level]))(
  "level %i, %s",
  (number, _, level) => {
    test("has the solver's par, and its way earns three stars by the buttons, whatever the seed", () => {
      const way = solutionOf(number - 1);
      expect(level.par).toBe(parFor(way));
      for (let seed = 1; seed <= SEEDS; seed++) {
        const game = follow(playing(number, { seed, board: seed & 1 ? "pixl" : "esp32" }), way);
        expect(game.parts.profile.record(5, number - 1)).toBe(3);
      }
    });
  },
);

test("each world opens on a safe level and ends on its hardest, and the last ones are seldom won", () => {
  const rates = LEVELS.map((level) => winRate(level, GAMES));
  const worlds = [0, 1, 2, 3].map((world) =>
    rates.slice(world * LEVELS_IN_WORLD, (world + 1) * LEVELS_IN_WORLD),
  );
  for (const world of worlds) {
    expect(world[0]).toBeGreaterThanOrEqual(95);
    expect(mean(world.slice(0, 2))).toBeGreaterThan(mean(world.slice(-2)));
  }
  const endings = worlds.map((world) => mean(world.slice(-2)));
  expect(endings).toEqual(endings.toSorted((a, b) => b - a));
  expect(endings[0]).toBeGreaterThanOrEqual(80);
  expect(endings[3]).toBeLessThanOrEqual(10);
});
