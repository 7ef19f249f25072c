import { describe, expect, test } from "vitest";
import { MockStore } from "../../hal/mock/store";
import { Thing } from "../../src/engine/things";
import { printable } from "../../src/levels/packed";
import { starsOf as starsOnMap } from "../../src/modes/adventure/progress";
import { Setting } from "../../src/save/format";
import { modeOfPack } from "../../targets/edition/own-levels";
import { withRawWalls } from "../../targets/edition/raw-walls";
import { defaultConfig } from "../../targets/formats/config";
import { packLevels } from "../../targets/formats/level-pack";
import { buildBundle } from "../../targets/node/build/firmware";
import { mockGame } from "../support/mock-game";
import { walledLevel } from "../support/scripts";
import { follow, playing, solutionOf, start, stepAlong } from "./player";

const screenOf = (game) => game.settle().status().screen;
const starsOf = (game) => Array.from(game.parts.profile.recordsOf(5), (stars) => stars ?? 0);

/** An own level whose one prize is so many steps straight ahead. */
const ahead = (steps, par) => walledLevel({ prizesAt: [6 + steps], par });
const own = (levels, setup) => mockGame({ mode: "adventure", campaign: packLevels(levels), ...setup });

describe("stars", () => {
  test.each([
    [12, 3],
    [13, 2],
    [18, 2],
    [19, 1],
  ])("at a par of 12, %i steps earn %i", (steps, stars) => {
    expect(starsOf(start(own([ahead(steps, 12)])).until("won")).at(-1)).toBe(stars);
  });

  test("the bar counts down in fives, then in ones, and then toward the next star", () => {
    const game = start(own([ahead(24, 20)]));
    const points = Array.from({ length: 22 }, () => game.step().status().score);
    expect(points.join(" ")).toBe("20 20 20 20 15 15 15 15 15 10 9 8 7 6 5 4 3 2 1 0 9 8");
  });

  test("they outlive a power cut, and a worse try takes none away", () => {
    const best = start(own([ahead(5, 5)])).until("won");
    const worse = start(own([ahead(5, 5)], { store: best.settle().store }));
    follow(worse, [3, 0, 1, 0, 0, 0, 0]).until("won");
    expect([worse.status().steps, starsOf(worse.powerCut()).at(-1)]).toEqual([7, 3]);
  });
});

describe("the map", () => {
  test("a win opens the next two levels, and chooses the first", () => {
    const game = mockGame({ mode: "adventure" }).press("action", "right", "down");
    expect([screenOf(game), game.handle.setting("level")]).toEqual(["map", 0]);
    follow(start(game), solutionOf(0)).until("map");
    expect([starsOf(game), game.handle.setting("level")]).toEqual([[3], 1]);
    expect(game.press("down").handle.setting("level")).toBe(2);
  });

  test.each([0, 1000])("Action after %i ms opens the level under the cursor", (ms) => {
    const game = mockGame({ mode: "adventure", level: 8 }).press("action");
    game.wait(1000);
    game.press("left").wait(ms);
    expect(game.press("action").parts.terrain.level).toContain("THE KEY");
  });

  test("the way back is off its top on a pad, and button 2 on the corners", () => {
    expect(screenOf(mockGame({ mode: "adventure" }).press("action", "up"))).toBe("title");
    expect(screenOf(mockGame({ mode: "adventure", board: "pixl" }).press("action", "right"))).toBe("title");
  });
});

test("each kind of tile is explained once, also across a power cut", () => {
  const pressesToPlay = (game) => start(game).events.length;
  const game = mockGame({ mode: "adventure" });
  // The map, the level, the prize, the portal, and go.
  expect(pressesToPlay(game)).toBe(5);
  expect(pressesToPlay(game.powerCut())).toBe(3);
});

test("a lost level starts again at one press, which may be its first turn", () => {
  const game = playing(7);
  const map = game.handle.map.slice();
  game.until("ready");
  expect(game.handle.map).toEqual(map);
  expect(game.press("down").step().status()).toMatchObject({ screen: "play", steps: 1, head: [6, 4] });
  expect(starsOf(game)).toEqual([]);
});

test("a pause does not come back once its try is over", () => {
  const game = playing(7).step(3).press("action", "action").until("ready");
  expect(screenOf(game.powerCut())).toBe("title");
});

test("a turn that is pressed under poison is taken when that wears off", () => {
  const level = ahead(24, 99);
  level.tiles[level.head + 1] = Thing.Poison;
  expect(
    start(own([level]))
      .step()
      .press("down")
      .step(5)
      .status().head,
  ).toEqual([11, 8]);
});

test("snake.map numbers the new tiles from 4", () => {
  expect([...new Set(playing(24).handle.map)].sort((a, b) => a - b)).toEqual([
    0, 1, 2, 3, 4, 6, 7, 8, 9, 10, 11,
  ]);
});

test.each([6, 22, 24])("level %i is drawn right at each step, and resumes exactly from any", (level) => {
  const way = solutionOf(level - 1);
  const stateOf = (game) => [game.status(), game.handle.map.slice(), game.parts.session.game.rules.save()];
  const steady = playing(level);
  let cut = playing(level);
  for (let steps = 1; steps < way.length; steps++) {
    stepAlong(steady, way).checkRepaint();
    cut = stepAlong(cut, way).press("action").powerCut().press("action");
    expect(stateOf(cut)).toEqual(stateOf(steady));
  }
});

test.each([[[160, 80]], [[320, 240]]])(
  "in colour at %j, what steps and presses leave is what a boot draws",
  (size) => {
    const isSame = (one, other) =>
      one.settle().display.pixels.every((pixel, at) => pixel === other.display.pixels[at]);
    const game = follow(playing(24, { size, colour: true }), solutionOf(23), 45).press("action");
    expect(isSame(game, game.powerCut().settle())).toBe(true);
    game.press("action").until("ready").press("left", "up", "left");
    game.handle.pause();
    expect([screenOf(game), isSame(game, game.powerCut().press("action").settle())]).toEqual(["map", true]);
  },
);

test("a paused game with no snake in it is a damaged save", () => {
  const save = JSON.parse(playing(1).press("action").settle().store.text);
  save[3][7][0] = "";
  const game = mockGame({ store: Object.assign(new MockStore(), { text: JSON.stringify(save) }) });
  expect([screenOf(game), game.parts.profile.trouble > 0]).toEqual(["title", true]);
});

test("walls as raw bytes lay the same field, and a save holds them as text", () => {
  const { levels, terrain, field } = mockGame().parts;
  const laid = (level) => (terrain.lay(level), field.tiles.slice());
  const all = [...levels.adventure(), ...levels.campaign()];
  const raw = all.map(withRawWalls);
  expect(raw.filter((level, at) => level !== all[at]).length).toBeGreaterThan(all.length / 2);
  expect(raw.map(laid)).toEqual(all.map(laid));
  expect(raw.map(printable)).toEqual(all);
});

describe("own levels", () => {
  test("each goes to the mode that it is written for", () => {
    const plain = walledLevel({ name: "Plain" });
    const { levels } = own([ahead(5, 5), plain]).parts;
    expect([levels.adventure().length, levels.campaign().length]).toEqual([1, 1]);
    expect(own([plain]).parts.levels.adventure().length).toBe(24);
    expect([ahead(5, 5), plain].map((level) => modeOfPack(packLevels([level])))).toEqual([
      "adventure",
      "campaign",
    ]);
  });

  test("a build whose modes could not play them is refused", async () => {
    const build = buildBundle({ ...defaultConfig("esp32"), modes: ["classic"] }, packLevels([ahead(5, 5)]));
    await expect(build).rejects.toThrow("your levels are for adventure");
  });

  test("all are open, and leave the progress in the built-in ones alone", () => {
    const game = start(own([ahead(4, 5), ahead(5, 5), ahead(6, 5), ahead(7, 5)], { level: 3 })).until("map");
    const { profile } = game.parts;
    expect([starsOf(game).slice(0, 24).some(Boolean), profile.get(Setting.Opened)]).toEqual([false, 0]);
    expect(game.handle.setting("level")).toBe(3);
  });

  test("stars go with the level, whatever its name and place, and no other level inherits them", () => {
    const { store } = start(own([ahead(4, 5), ahead(5, 5)]))
      .until("map")
      .settle();
    const starsIn = (levels) => Array.from(starsOnMap(own(levels, { store }).parts.context).stars);
    expect(starsIn([ahead(6, 5), { ...ahead(4, 5), name: "Other" }, ahead(4, 3)])).toEqual([0, 3, 0]);
  });
});

test.each([1, 2])("a replay of version %i does not see the mode", (version) => {
  expect(mockGame({ version }).handle.modes()).not.toContain(5);
});
