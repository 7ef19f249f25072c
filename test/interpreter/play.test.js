import { describe, expect, test } from "vitest";
import { MODES } from "../../targets/edition/modes";
import { parseReplay } from "../../targets/formats/replay";
import { handheldFor } from "../support/handheld";
import { playOnBoth } from "../support/interpreter";
import { mockGame } from "../support/mock-game";
import { ESPRUINO } from "../support/needs";
import { TOUR } from "../support/replays";
import { LONG_CAMPAIGN, scriptFor } from "../support/scripts";
import { seeded } from "../support/seeded";

const spread = (count, endsAt) =>
  Array.from({ length: count }, (_, look) => Math.round(((look + 1) * endsAt) / count));

/** Plays on Node and on the interpreter, which must agree at each look; gives the blocks in use at each. */
async function agreed(setup, events, looks, settings) {
  const { node, real, blocks } = await playOnBoth(await handheldFor(setup, settings), events, looks);
  expect(real).toEqual(node);
  return { blocks, statuses: real.map(({ status }) => status) };
}

describe.skipIf(!ESPRUINO).each(["esp32", "pixl"])("the %s bundle on the real interpreter", (board) => {
  test("plays a perfect game as it does in Node, to the win screen, and memory does not grow", async () => {
    const setup = { board, seed: 2, speed: 1 };
    const game = mockGame(setup).press("action").playWell();
    // Each look comes when no button is down, so that the shim holds the same at each.
    const { blocks, statuses } = await agreed(setup, game.events, [
      ...spread(30, game.now() - 2000),
      game.now() + 2000,
    ]);
    expect(statuses.at(-1)).toMatchObject({ screen: "won", length: 360 });
    expect(statuses.at(-2).steps - statuses[4].steps).toBeGreaterThan(10_000);
    // Past 2,047 a number takes a block of its own: the steps have by the fifth look, and the timers' ids do later.
    // At this speed the score never does.
    expect(Math.max(...blocks.slice(5, -1))).toBeLessThanOrEqual(Math.max(...blocks.slice(0, 5)) + 1);
  });

  test.each(MODES.slice(1))("plays %s as it does in Node", async (mode) => {
    const setup = { board, mode, seed: 5, campaign: LONG_CAMPAIGN };
    const { events, endsAt } = scriptFor(setup, 600);
    const { statuses } = await agreed(setup, events, spread(20, endsAt));
    expect(Math.max(...statuses.map(({ steps }) => steps))).toBeGreaterThan(30);
  });

  test("takes random presses through menus, mazes, sleep and power cuts as Node does, seeded by the clock", async () => {
    const dice = seeded(board.length);
    let at = 0;
    const events = Array.from({ length: 300 }, () => {
      at += dice.below(60) ? dice.below(1200) : 95_000;
      return dice.below(40)
        ? { at, kind: "press", button: dice.pick(["up", "down", "left", "right", "action"]) }
        : { at, kind: "power-cut" };
    });
    const { statuses } = await agreed(
      { board, maze: 3 },
      events,
      events.map((event) => event.at + 1),
      // This build has a Pixl.js's memory, and the shim takes some. That is less than an ESP32's whole bundle needs.
      board === "esp32" ? { modes: "classic,campaign,blockade,demo,rush" } : {},
    );
    expect(new Set(statuses.map(({ screen }) => screen)).size).toBeGreaterThanOrEqual(5);
  });

  test("uses no more memory after 100 games than after the first few", async () => {
    const setup = { board, speed: 9, mode: "classic" };
    const game = mockGame(setup);
    const looks = [];
    for (let count = 0; count < 100; count++) {
      game
        .press("action")
        .step(count % 7)
        .press("up")
        .until("over")
        .wait(1500);
      looks.push(game.now());
      game.wait(10);
    }
    const { blocks, statuses } = await agreed(setup, game.events, looks);
    expect(statuses.every(({ screen }) => screen === "over")).toBe(true);
    // A few come and go with the size of numbers. One lost in each game would make 50.
    expect(Math.max(...blocks.slice(50))).toBeLessThan(Math.max(...blocks.slice(0, 50)) + 10);
  });
});

test.skipIf(!ESPRUINO)("a replay gives the same game on the real interpreter", async () => {
  const { setup, events } = parseReplay(Buffer.from(TOUR), "tour");
  const all = [...events];
  const { statuses } = await agreed(setup, all, [all.at(-1).at]);
  expect(String(statuses[0].score)).toBe(all.findLast(({ what }) => what === "score").value);
});
