import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { Flash, JOURNAL } from "../../hal/espruino/journal-files";
import { parseLevel } from "../../targets/formats/level-file";
import { packLevels } from "../../targets/formats/level-pack";
import { MODES } from "../../targets/edition/modes";
import { follow, playing, solutionOf } from "../adventure/player";
import { Film } from "../support/film";
import { bundleFor, configOf } from "../support/handheld";
import { PIXL } from "../support/needs";
import {
  aroundAdventure,
  longSnake,
  lost,
  menuAfterDuel,
  menuOf,
  pastBriefing,
  pausedAt,
  played,
} from "../support/sessions";
import { expectHealthy, fillPage, judge, pixlDevice } from "./judge";
import { Pixl } from "./rig/pixl";

/** Leaves the buttons alone until the game waits for one. */
const toRest = (film) =>
  film.status.screen === "demo"
    ? film.press("action").wait(1000)
    : film.waitOut("play", "between").wait(2000);

describe.skipIf(!PIXL)("on the Pixl.js's own firmware", () => {
  let device;
  beforeAll(async () => void (device = await pixlDevice()));

  describe("the game does as on the virtual board, with room to spare:", () => {
    test.each(MODES)("%s", (mode) => {
      const film = toRest(played(device, mode, 100));
      expect(film.shots.filter(({ kind }) => kind === "step").length).toBeGreaterThan(80);
      judge(film);
    });

    test("the strongest computer player", () => {
      judge(toRest(played(device, "blockade-1p", 100, { skill: 2 })));
    });

    test.each(["classic", "campaign", "blockade-1p"])("the first game over, in %s", (mode) => {
      judge(toRest(lost(device, mode)));
    });

    test("Adventure's map, and its last level lost and won", () => {
      judge(aroundAdventure(device, 24));
      judge(toRest(played(device, "adventure", 113, { level: 23 })));
    });

    test("a boot into a paused level of Adventure", () => {
      const { store } = follow(playing(24, { board: "pixl" }), solutionOf(23), 45)
        .press("action")
        .settle();
      const film = new Film({ ...device, save: store.text }).press("action", "resume").wait(900);
      expect(film.status.steps).toBeGreaterThan(45);
      judge(film.waitOut("play", "between").wait(1000));
    });

    test("a long snake that is booted into, paused, woken from sleep, and run into a wall", () => {
      judge(longSnake(device).wait(2000));
    });

    test("a late death whose save turns the page", () => {
      const film = new Film({ ...device, save: pausedAt("pixl", "classic", 300), prepare: fillPage });
      const pixl = judge(toRest(film.press("action", "resume")));
      expect([film.status.screen, pixl.storage().read(JOURNAL, Flash.Page, 1)]).toEqual(["over", "\t"]);
    });

    test("the menu and the records after a game", () => {
      const film = menuAfterDuel(device);
      expect(film.status.screen).toBe("records");
      judge(film);
    });

    test("every row of the menu, and the records", () => {
      judge(pastBriefing(menuOf(device, "campaign"), "campaign").press("action", "pause").wait(1000));
    });
  });

  test("a boot into a paused game writes nothing", () => {
    const { image } = new Film({ ...device, save: pausedAt("pixl", "classic", 20) });
    const pixl = new Pixl({ image }).settle().wait(3000);
    expect([pixl.ask("snake.status().screen"), Buffer.compare(pixl.image(), image)]).toEqual(["pause", 0]);
  });

  test("a pause outlives a power cut a second later, though it is long and turns the page", () => {
    const { image } = new Film({ ...device, save: pausedAt("pixl", "classic", 300), prepare: fillPage });
    const pixl = new Pixl({ image }).settle();
    const resumed = pixl.fork().ask("snake.status().steps");
    pixl.press("action").wait(900).tap("action").wait(1000);
    const paused = pixl.fork().settle().ask("snake.status()");
    expect([paused.screen, paused.steps > resumed]).toEqual(["pause", true]);
    expect(pixl.powerOn().settle().ask("snake.status()")).toEqual(paused);
  });

  test("play makes no garbage, through turns, meals and heartbeats", () => {
    const pixl = Pixl.boot(device.bundle);
    pixl.ask(`snake.seed(1),snake.setting("speed",8),snake.setting("mode",${MODES.indexOf("demo")})`);
    pixl.press("action").wait(1000).ask("process.memory().usage");
    expect(pixl.wait(9000).memory().garbage).toBe(0);
    expect(pixl.ask("snake.status().length")).toBeGreaterThan(3);
  });

  test.each([0, 1, 2, 3, 5])("no screen of mode %i makes garbage", (mode) => {
    const pixl = Pixl.boot(device.bundle);
    pixl.ask(`snake.setting("speed",8),snake.setting("mode",${mode}),process.memory().usage`);
    // The records and back; then a game, with a pause, to its first crash and beyond.
    pixl.press("up", "up", "action", "down", "up", "action", "right");
    pixl.press("action", "action", "action", "action", "up").wait(4000).press("action");
    expect(pixl.memory().garbage).toBe(0);
  });

  test("menus make no garbage", () => {
    const pixl = Pixl.boot(device.bundle).press("up", "down");
    pixl.ask("process.memory().usage");
    // Round the modes, and through the rows of each.
    for (let round = 0; round < 6; round++) pixl.press("action", "down", "down", "down", "up", "up", "up");
    expect([pixl.memory().garbage, pixl.fork().ask("snake.status().screen")]).toEqual([0, "menu"]);
    expectHealthy(pixl);
  });

  test("presses made while it is busy are neither lost nor reordered", () => {
    // Into the menu, another mode, another speed, and back. Taken in any other order, they choose otherwise.
    const buttons = [
      "up",
      "down",
      "action",
      "down",
      "action",
      "down",
      "action",
      "up",
      "action",
      "up",
      "action",
    ];
    const film = buttons.reduce((film, button) => film.press(button, "a press"), new Film(device));
    const pixl = Pixl.boot(device.bundle);
    const start = pixl.now;
    // As close as the same button may follow itself.
    buttons.forEach((button, index) => pixl.tap(button, start + 12 * index, 2));
    pixl.wait(12 * buttons.length).settle();
    expect(pixl.changedAt - start, "it was not busy").toBeGreaterThan(12 * (buttons.length + 1));
    expect(Buffer.compare(pixl.pixels(), film.pixels)).toBe(0);
    const settings = ["mode", "speed", "muted", "maze", "level"];
    expect(pixl.ask(`${JSON.stringify(settings)}.map(name=>snake.setting(name))`)).toEqual(
      settings.map((name) => film.handheld.snake.setting(name)),
    );
  });

  describe("own levels", () => {
    const posts = parseLevel(readFileSync(new URL("many-posts.txt", import.meta.url)), "many-posts.txt");
    const copies = (count) =>
      packLevels(Array.from({ length: count }, (_, index) => ({ ...posts, name: `P${index}` })));

    /** Through the menu into the last level, a pause, and a lost life. */
    function play(device, levels) {
      const film = new Film(device).call("setting", "mode", 1).call("setting", "level", levels - 1);
      for (const button of ["up", "down", "down", "up", "up", "action"]) film.press(button, "the menu");
      expect(pastBriefing(film, "own level").status.screen).toBe("play");
      film.wait(500).press("action", "pause").wait(1000).press("action", "resume");
      judge(toRest(film));
    }

    test("3,000 characters of them fit, and play", async () => {
      const count = Math.ceil(3000 / copies(1).length);
      play(await pixlDevice(copies(count)), count);
    });

    test("99 levels of many posts beside every mode are refused, with what the levels take", async () => {
      const config = configOf({ board: "pixl", modes: "all" });
      await expect(bundleFor(config, copies(99))).rejects.toThrow(/Pixl.js.*levels/s);
    });
  });
});
