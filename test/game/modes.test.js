import { describe, expect, test } from "vitest";
import { countMedals, MEDAL_SIGNS, medalScores, recordLine } from "../../src/modes/medals";
import { neighbour } from "../../targets/formats/level";
import { packLevels } from "../../targets/formats/level-pack";
import { mockGame } from "../support/mock-game";
import { rideSafely, ridersOf, walledLevel } from "../support/scripts";
import { seeded } from "../support/seeded";

const started = (setup) => mockGame({ seed: 1, ...setup }).press("action");
const verdict = (game) => game.parts.session.verdict.message;

const label = (game) => game.parts.session.game.label();

test("Classic has a walled field, a wrapping one and five mazes", () => {
  const walls = [1, 2, 3, 4, 5, 6, 7].map((maze) =>
    started({ maze })
      .handle.map.map((tile) => +(tile === 1))
      .join(""),
  );
  expect(new Set(walls).size).toBe(7);
  expect(started({ maze: 2 }).step(26).status().head).toEqual([0, 7]);
});

test("each maze has three medals, which a record earns whenever it was set", () => {
  const [classic, campaign] = mockGame().parts.session.modes.map((mode) => mode.open());
  for (let maze = 0; maze < classic.records().length; maze++) {
    const scores = medalScores(classic, maze);
    const signAt = (score) => MEDAL_SIGNS[countMedals(scores, score)].trim();
    expect(scores.map((score) => signAt(score - 1) + "/" + signAt(score))).toEqual(["/a", "a/b", "b/c"]);
  }
  const { context } = mockGame().parts;
  expect([
    recordLine(context, classic, 0, 412),
    recordLine(context, classic, 0, 900),
    recordLine(context, campaign, 0, 900),
  ]).toEqual(["BEST 412 a NEXT 450", "BEST 900 c", "BEST 900"]);
});

describe("Campaign", () => {
  const short = packLevels([
    walledLevel({ name: "One", goal: 2, prizesAt: [7, 9] }),
    walledLevel({ name: "Two", goal: 1, prizesAt: [8] }),
  ]);

  test("enough prizes lead to a faster level, and the last to the ending", () => {
    const game = started({ mode: "campaign", campaign: short });
    const { periodMs } = game.parts.score;
    game.until("pause");
    expect([game.parts.transitions.headline, game.parts.score.periodMs < periodMs]).toEqual([
      "LEVEL 2\nTWO",
      true,
    ]);
    expect(game.press("action").until("won").status().score).toBe(2 * 1 + 1 * 2 + 3 * 2 * 10);
  });

  test("three deaths end it", () => {
    const game = started({ mode: "campaign", level: 2 });
    expect([label(game.until("pause")), label(game.press("action").until("pause"))]).toEqual(["L2$$", "L2$"]);
    expect(label(game.press("action").until("over"))).toBe("L2");
  });

  test("progress outlasts the game and the power", () => {
    const game = started({ mode: "campaign", campaign: short }).until("pause").press("left", "left", "left");
    expect(label(game.powerCut().press("action"))).toBe("L2$$$");
  });

  test("all twelve built-in levels can be won by heading for the nearest prize", () => {
    const game = started({ mode: "campaign" });
    const periods = new Set();
    while (!["won", "over"].includes(game.status().screen)) {
      if (game.status().screen !== "play") game.until("pause").press("action");
      periods.add(game.parts.score.periodMs);
      const { head, heading } = game.parts.snake;
      const firstWay = new Map([[head, undefined]]);
      for (const [cell, first] of firstWay) {
        for (const way of [0, 1, 2, 3]) {
          const next = neighbour(cell, way);
          if (game.handle.map[next] % 2 === 0 && !firstWay.has(next)) firstWay.set(next, first ?? way);
        }
      }
      const way = ([...firstWay].find(([cell]) => game.handle.map[cell] === 2) ?? [...firstWay].at(-1))[1];
      if (way !== undefined && way !== heading) game.steer(way);
      game.step();
    }
    expect([game.status().screen, periods.size]).toEqual(["won", 12]);
  });
});

describe("Blockade", () => {
  const duel = (setup) => started({ mode: "blockade-2p", ...setup }).press("action");

  test("before two play, the screen says whose trail and buttons are whose", () => {
    const game = started({ mode: "blockade-2p", board: "pixl" });
    expect([game.status().screen, game.parts.transitions.headline]).toEqual([
      "pause",
      expect.stringMatching(/^P1 _+ +`+ P2\s+LEFT +1 +LEFT +3\nRIGHT 4 +RIGHT 2$/),
    ]);
  });

  test("a match keeps its skill and arena over a power cut, and its record is that skill's", () => {
    const game = started({ mode: "blockade-1p", skill: 3, arena: 2 }).step(3).press("action");
    game.handle.setting("skill", 0);
    game.handle.setting("arena", 0);
    game.handle.pause();
    const twin = game.powerCut();
    for (const each of [game, twin]) each.press("action").until("pause").press("action").step(12);
    expect(twin.handle.map).toEqual(game.handle.map);
    expect(twin.handle.map).not.toEqual(started({ mode: "blockade-1p" }).step(12).handle.map);
    twin.parts.score.points = 77;
    twin.handle.pause();
    const { profile } = twin.press("left", "left", "left", "down").powerCut().parts;
    expect([0, 1, 2].map((skill) => profile.record(2, skill))).toEqual([0, 0, 77]);
  });

  test("no banner covers a head, wherever two are", () => {
    const { display, parts } = mockGame();
    const { canvas } = display;
    for (let rows = 0; rows < 14 * 14; rows++) {
      const heads = [rows % 14, Math.floor(rows / 14)];
      const lines = ["A", "B", "C"];
      canvas.fillRect(0, 0, 127, 63);
      parts.view.overlay.drawBanner(
        lines,
        heads.map((row) => row * 32 + 5),
      );
      const headPixels = heads.flatMap((row) => [
        ...canvas.pixels.slice((8 + 4 * row) * 128, (12 + 4 * row) * 128),
      ]);
      expect([headPixels.includes(0), lines.at(-1)]).toEqual([false, "C"]);
    }
  });

  test("a head-on crash is a draw", () => {
    const game = duel().until("between");
    expect(ridersOf(game)).toEqual([
      { head: 6 * 32 + 15, heading: 0 },
      { head: 6 * 32 + 16, heading: 2 },
    ]);
    expect([verdict(game), label(game)]).toEqual(["A DRAW", "P1 0-0 P2"]);
  });

  test.each([
    ["esp32", false, ["left", "up", "down", "right"]],
    ["pixl", false, ["up", "down", "action", "right"]],
    ["esp32", true, ["up", "down", "rival-left", "rival-right"]],
  ])("on %s (rival buttons: %s) each player has their own two", (board, rival, buttons) => {
    const headings = buttons.map((button) =>
      ridersOf(duel({ board, rival }).press(button).step()).map(({ heading }) => heading),
    );
    expect(headings).toEqual([
      [3, 2],
      [1, 2],
      [0, 1],
      [0, 3],
    ]);
  });

  test("swapping the players' moves, mirrored, swaps the result", () => {
    const results = new Set();
    for (let seed = 0; seed < 300; seed++) {
      const play = (buttons) => {
        const [game, dice] = [duel(), seeded(seed)];
        while (game.status().screen === "play") {
          for (const pair of buttons) {
            const roll = dice.below(12);
            if (roll < 2) game.press(pair[roll]);
          }
          game.step();
        }
        return verdict(game);
      };
      const [plain, swapped] = [
        play([
          ["left", "up"],
          ["down", "right"],
        ]),
        play([
          ["right", "down"],
          ["up", "left"],
        ]),
      ];
      expect(swapped).toBe({ "P1 WINS": "P2 WINS", "P2 WINS": "P1 WINS", "A DRAW": "A DRAW" }[plain]);
      results.add(plain);
    }
    expect(results.size).toBe(3);
  });

  test("the first to six rounds wins, and trails never shrink", () => {
    const game = duel();
    for (let round = 1; round < 6; round++) game.press("down").until("pause").press("action");
    expect(label(game.press("down").until("won"))).toBe("P1 6-0 P2");
    expect(game.handle.map.filter((tile) => tile === 3).length).toBe(2 * game.status().length);
  });

  test("the computer wins at least 90% of matches against a random player that avoids instant death", () => {
    let wins = 0;
    for (let seed = 0; seed < 200; seed++) {
      const [game, dice] = [started({ mode: "blockade-1p", seed }), seeded(seed + 1000)];
      for (let screen = "play"; screen !== "over" && screen !== "won"; { screen } = game.status()) {
        if (screen !== "play") game.until("pause").press("action");
        rideSafely(game, dice, 0, false);
        game.step();
      }
      wins += game.status().screen === "over";
    }
    console.log(`the computer won ${wins} of 200 matches`);
    expect(wins).toBeGreaterThanOrEqual(180);
  });
});

describe("Demo", () => {
  test("starts by itself after a while on the title, in silence, and any press ends it", () => {
    const game = mockGame();
    game.wait(14_000);
    expect(game.status().screen).toBe("title");
    game.wait(20_000);
    expect([game.status().screen, game.status().score > 0]).toEqual(["demo", true]);
    expect([game.press("down").status().screen, game.sound.played, game.store.writes]).toEqual([
      "title",
      [],
      0,
    ]);
  });

  test("one that is asked for plays to the win", () => {
    expect(started({ mode: "demo" }).until("won").status().length).toBe(360);
  });
});
