import { describe, expect, test } from "vitest";
import { Light } from "../../hal/display";
import { MockStore } from "../../hal/mock/store";
import { Trouble } from "../../src/save/profile";
import { MODES } from "../../targets/edition/modes";
import { mockGame } from "../support/mock-game";
import { LONG_CAMPAIGN, playFor } from "../support/scripts";

const settings = (game) => ["mode", "maze", "speed", "muted"].map((name) => game.handle.setting(name));
const withStore = (fields, setup) =>
  mockGame({ seed: 1, ...setup, store: Object.assign(new MockStore(), fields) });

describe("the menu", () => {
  test("the status still tells of the last game, which has been let go", () => {
    const game = mockGame({ seed: 1 }).press("action").until("over");
    game.wait(1200);
    const over = game.status();
    expect(over.steps).toBeGreaterThan(0);
    expect(game.press("up").status()).toEqual({ ...over, screen: "menu" });
    expect(game.parts.session.game).toBeUndefined();
  });

  test("a game starts on the maze that was chosen last, though the title had opened another", () => {
    const game = mockGame();
    game.wait(1000);
    game.handle.setting("maze", 1);
    expect(game.press("action").parts.terrain.level).toBe(game.parts.levels.mazes()[1]);
  });

  test("five buttons: left and right change a value, and left on a command goes back", () => {
    const game = mockGame().press(
      "up",
      "down",
      "down",
      "left",
      "down",
      "right",
      "right",
      "down",
      "action",
      "down",
      "left",
    );
    expect([game.status().screen, settings(game.powerCut())]).toEqual(["title", [0, 6, 5, 1]]);
  });

  test("four buttons: 1 and 4 move, 3 selects, 2 goes back", () => {
    const game = mockGame({ board: "pixl" }).press("up", "down", "action", "action", "right");
    expect([game.status().screen, settings(game.powerCut())]).toEqual(["title", [2, 0, 3, 0]]);
  });

  test("it has rows for the skill, the arena and a backlight, which follows the display", () => {
    const game = mockGame({ board: "pixl", mode: "blockade-1p" });
    game.press("up", "down", "down", "action", "action", "down", "action", "down", "down", "down", "action");
    expect([game.handle.setting("skill"), game.handle.setting("arena"), game.power.lit]).toEqual([
      2,
      1,
      true,
    ]);
    game.wait(61_000);
    expect([game.power.lit, game.press("up").power.lit, game.powerCut().power.lit]).toEqual([
      false,
      true,
      true,
    ]);
  });

  test("for a version 1 replay it has the rows of then, and two players start at once", () => {
    const game = mockGame({ board: "pixl", mode: "blockade-2p", version: 1 });
    game.press("up", "up", "up", "up", "action", "up", "up", "action");
    expect([game.handle.setting("speed"), game.status().screen]).toEqual([4, "play"]);
  });

  test.each([
    ["classic", 7],
    ["blockade-2p", 4],
  ])("in %s it shows each of the %i places", (mode, count) => {
    const game = mockGame({ mode }).press("up", "down", "down");
    for (let place = 0; place < count; place++) {
      const walls = mockGame({ mode, maze: place + 1, arena: Math.min(place + 1, 4) }).press("action").handle
        .map;
      const shown = walls.map(
        (_, cell) => game.display.pixels[(36 + 2 * (cell >> 5)) * 128 + 64 + 2 * (cell % 32)],
      );
      expect(
        shown.filter((lit, cell) => lit !== +(walls[cell] === 1)),
        "all but the start's dot",
      ).toHaveLength(1);
      game.press("right");
    }
  });

  test("each press clicks, unless muted", () => {
    const game = mockGame().press("up", "up", "up", "action", "down");
    expect(game.sound.played).toEqual(["h", "h", "h"]);
  });

  test("a change is saved once the presses stop", () => {
    const game = mockGame().press("up", "down", "down", "right", "right");
    game.wait(2000);
    expect([game.store.writes, game.powerCut().handle.setting("maze")]).toEqual([1, 2]);
  });
});

describe("the save", () => {
  test.each(MODES.slice(0, 4))("a paused game of %s resumes exactly after a power cut", (mode) => {
    for (let steps = 40; steps < 400; steps += 23) {
      const game = playFor(mockGame({ mode, seed: steps, campaign: LONG_CAMPAIGN }), steps);
      if (game.status().screen !== "play") continue;
      const twin = game.press("action").powerCut();
      expect([twin.status(), twin.display.pixels]).toEqual([game.status(), game.display.pixels]);
      for (const each of [game, twin]) playFor(each, 150);
      expect([twin.status(), twin.display.pixels]).toEqual([game.status(), game.display.pixels]);
    }
  });

  test("a pause shows first, and is saved in a turn of its own", () => {
    const game = mockGame().press("action", "action");
    expect([game.status().screen, game.store.writes, game.settle().store.writes]).toEqual(["pause", 0, 1]);
  });

  test("a boot into a paused game writes nothing", () => {
    const game = mockGame().press("action", "action").powerCut();
    game.wait(100_000);
    expect([game.status().screen, game.store.writes]).toEqual(["pause", 1]);
  });

  test("nothing is written during play", () => {
    const game = mockGame({ seed: 1 }).press("action");
    game.playWell(() => game.status().steps < 2000);
    expect(game.store.writes).toBe(0);
  });

  test("each maze has its own record, and a lower score leaves it", () => {
    const game = withStore({ text: "[1,[0,3,0,0],[[5000,7]]]" }).press("action").until("over").powerCut();
    expect([0, 1, 2].map((maze) => game.parts.profile.record(0, maze))).toEqual([5000, 7, 0]);
  });

  test("version 1 opens, whole", () => {
    const text =
      '[1,[0,6,1,0,2,4],[[120,null,33],[410]],[0,"6700:00P0@>O@>0=P|WALLED",0,0,90,7,21,0,0,-1724063937,[230,"00@0",300,[300],9,0,-1,0,1,0]]]';
    const game = withStore({ text });
    expect(game.status()).toEqual({
      screen: "pause",
      steps: 9,
      score: 21,
      length: 4,
      head: [9, 7],
      food: [12, 9],
    });
    expect([settings(game), game.parts.profile.record(1, 0), game.store.text]).toEqual([
      [0, 0, 6, 1],
      410,
      text,
    ]);
  });

  test.each([
    ["fails its checksum", { text: "", damaged: true }, Trouble.Damaged],
    ["is not JSON", { text: "[1,[" }, Trouble.Damaged],
    [
      "holds a game that makes no sense",
      { text: '[1,[],[],[0,"|",0,0,9,1,0,0,0,1,[0,"0:0",0,[]]]]' },
      Trouble.Damaged,
    ],
    ["is from a newer version", { text: '[4,{"new":true}]' }, Trouble.Newer],
  ])("one that %s does not stop the game, and stays until the player gives it up", (_, fields, trouble) => {
    const game = withStore(fields).press("action", "action", "action").until("over");
    game.wait(1100);
    game.press("up", "up", "action");
    expect([game.parts.profile.trouble, game.store.writes]).toEqual([trouble, 0]);
    expect(game.press("action").powerCut().parts.profile.trouble).toBe(Trouble.None);
  });

  test("a full store is reported, and tried again", () => {
    const game = withStore({ full: true }).press("action", "action").settle();
    expect([game.status().screen, game.parts.profile.trouble]).toEqual(["pause", Trouble.Full]);
    game.store.full = false;
    expect(game.press("action", "action").powerCut().status().screen).toBe("pause");
  });
});

describe("left alone", () => {
  test("the display dims, then goes off, and every timer stops", () => {
    const game = mockGame();
    const levels = [59_000, 2000, 30_000].map((ms) => (game.wait(ms), game.display.level));
    expect([levels, game.clock.timers.pending]).toEqual([[Light.On, Light.Dim, Light.Off], 0]);
  });

  test("the board sleeps once, after the game is saved", () => {
    const game = mockGame({ maze: 2, seed: 1 }).press("action");
    const writesAtSleep = [];
    game.power.sleep = () => writesAtSleep.push(game.store.writes);
    game.wait(200_000);
    // The choice of the maze, and the pause.
    expect(writesAtSleep).toEqual([2]);
  });

  test("the title moves, and nothing does once the display is dim", () => {
    const game = mockGame();
    const changesIn = (ms) => ((game.display.shown.length = 0), game.wait(ms), game.display.shown.length > 0);
    expect([changesIn(1000), changesIn(59_500), changesIn(20_000)]).toEqual([true, true, false]);
    expect([game.press("up").status().screen, changesIn(1000)]).toEqual(["title", true]);
  });

  test("a low battery is marked on the title and in a pause, and not in play", () => {
    const pictures = (low) => {
      const game = mockGame({ seed: 1 });
      game.power.low = low;
      return [["up", "left"], ["action"], ["action"], ["action"]].map((presses) =>
        game.press(...presses).display.pixels.join(),
      );
    };
    const [full, low] = [false, true].map(pictures);
    expect(low.map((picture, at) => picture !== full[at])).toEqual([true, false, true, false]);
  });

  test("a game that could go on for ever pauses and is saved", () => {
    const game = mockGame({ maze: 2, seed: 1 }).press("action");
    game.wait(100_000);
    expect([game.clock.timers.pending, game.powerCut().status().screen]).toEqual([0, "pause"]);
  });

  test("it still sleeps after a long demo that was ended from outside", () => {
    const game = mockGame({ mode: "demo" }).press("action");
    game.wait(200_000);
    game.handle.pause();
    game.wait(91_000);
    expect(game.display.level).toBe(Light.Off);
  });

  test.each([61_000, 100_000])("after %i ms the press that wakes it does nothing else", (ms) => {
    const game = mockGame().press("action", "action");
    game.wait(ms);
    expect([game.press("action").status().screen, game.display.level]).toEqual(["pause", Light.On]);
    expect(game.press("action").status().screen).toBe("play");
  });
});
