import { expect, test } from "vitest";
import { mockBulk } from "../../hal/mock/bulk";
import { createField } from "../../src/engine/field";
import { Tile } from "../../src/engine/tiles";
import { createPlan } from "../../src/levels/plan";
import { createTerrain } from "../../src/levels/terrain";
import { bundledLevels, packLevels } from "../../targets/formats/level-pack";
import { mockGame } from "../support/mock-game";
import { walledLevel } from "../support/scripts";
import { seeded } from "../support/seeded";

test("a level lays the same field from its runs, as in an old save, and from a bundle", () => {
  for (let seed = 0; seed < 60; seed++) {
    const dice = seeded(seed);
    const tiles = Uint8Array.from({ length: 448 }, () =>
      dice.below(60) < seed ? dice.pick([1, 1, 1, 2]) : 0,
    );
    const runs = packLevels([walledLevel({ tiles })]);
    const [fromRuns, fromBundle] = [runs, bundledLevels(runs)[0]].map((level) => {
      const field = createField(32, 14);
      const plan = createPlan(mockBulk);
      createTerrain(field, plan, mockBulk).lay(level);
      for (const cell of new Set(plan.prizes)) field.put(cell, Tile.Prize);
      expect([field.tiles, field.empty]).toEqual([tiles, tiles.filter((tile) => tile === Tile.Empty).length]);
      const drops = seeded(seed);
      return Array.from({ length: field.empty }, () => field.dropPrize(drops));
    });
    expect(fromBundle).toEqual(fromRuns);
  }
});

test.each(["title", "menu", "over"])(
  "a maze that is chosen on the %s screen is the one that is drawn",
  (screen) => {
    const game = mockGame({ seed: 1 });
    if (screen === "menu") game.press("up");
    if (screen === "over") game.press("action").until("over").wait(2000);
    game.handle.setting("maze", 5);
    expect(game.press("action").display.pixels).toEqual(
      mockGame({ seed: 1, maze: 6 }).press("action").display.pixels,
    );
  },
);
