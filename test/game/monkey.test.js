import { expect, test } from "vitest";
import { Tile } from "../../src/engine/tiles";
import { Trouble } from "../../src/save/profile";
import { neighbour } from "../../targets/formats/level";
import { MODES } from "../../targets/edition/modes";
import { BUTTON, mockGame } from "../support/mock-game";
import { THOROUGH } from "../support/needs";
import { modeOf } from "../support/scripts";
import { seeded } from "../support/seeded";

const STEPS_EACH = THOROUGH ? 334_000 : 33_400;
/** A wrong pixel stays until the next repaint, so the screen is checked before each press, and every few steps. */
const CHECK_EVERY = 16;

function checkMapAndRing(game) {
  const {
    parts: { snake, field },
    status,
  } = game;
  const count = (kind) => field.tiles.reduce((sum, tile) => sum + (tile === kind), 0);
  if (modeOf(game) === "adventure") return expect(count(Tile.Snake)).toBe(status().length);
  if (modeOf(game).startsWith("blockade"))
    return expect([count(Tile.Snake), count(Tile.Empty)]).toEqual([2 * status().length, field.empty]);
  const cells = [snake.tail];
  for (const link of snake.links().slice(1)) cells.push(cells.at(-1) + snake.offsetOf(link));
  const agree =
    cells.at(-1) === snake.head &&
    new Set(cells).size === count(Tile.Snake) &&
    cells.every((cell) => field.tiles[cell] === Tile.Snake);
  if (!agree || count(Tile.Empty) !== field.empty || field.tiles[snake.food] !== Tile.Prize)
    throw new Error(`map and ring differ: ${JSON.stringify(status())}`);
}

/** Left to chance it would die in a dozen steps and never grow, so mostly it heads for the food and swerves. */
function steerRoughly(game, dice) {
  const { snake, field } = game.parts;
  if (!["classic", "campaign"].includes(modeOf(game))) return;
  const distance = (way) => {
    const cell = neighbour(snake.head, way);
    return (
      (field.tiles[cell] % 2) * 100 +
      Math.abs((cell % 32) - (snake.food % 32)) +
      Math.abs((cell >> 5) - (snake.food >> 5)) +
      dice.below(2)
    );
  };
  const [way] = [0, 1, 3]
    .map((turn) => (snake.heading() + turn) & 3)
    .map((each) => [each, distance(each)])
    .sort((a, b) => a[1] - b[1])[0];
  if (way !== snake.heading()) game.steer(way);
}

test.each([{ board: "esp32" }, { board: "esp32", rival: true }, { board: "pixl" }])(
  "a monkey breaks nothing on %o",
  (device) => {
    const dice = seeded(JSON.stringify(device).length);
    let game = mockGame(device);
    const buttons = Object.keys(BUTTON).filter((name) => game.buttons.has(BUTTON[name]));
    const best = new Map();
    const stepsIn = new Map();
    const screens = new Set();

    for (let steps = 0, beats = 0; steps < STEPS_EACH; beats++) {
      const { session, score, profile } = game.parts;
      const before = game.status();
      const isPlaying = before.screen === "play" || before.screen === "demo";
      const presses = dice.below(before.screen === "demo" ? 1500 : isPlaying ? 60 : 2) === 0;
      screens.add(before.screen);
      if (presses || beats % CHECK_EVERY === 0) {
        game.checkRepaint();
        if (isPlaying) checkMapAndRing(game);
      }
      if (presses) game.press(dice.pick(isPlaying ? buttons : [...buttons, "action", "action", "action"]));
      else if (isPlaying) steerRoughly(game, dice);

      const { writes } = game.settle().store;
      const { steps: from } = game.status();
      game.wait(isPlaying ? score.periodMs : dice.below(400) ? 250 : 100_000);
      const after = game.status();
      if (isPlaying && after.screen === before.screen && after.steps > from) {
        steps += after.steps - from;
        stepsIn.set(session.mode?.id, (stepsIn.get(session.mode?.id) ?? 0) + 1);
        if (game.store.writes !== writes) throw new Error("a write during play");
      }
      const record = `${session.mode?.id} ${session.slot}`;
      if (["over", "won"].includes(after.screen) && !session.isUnattended() && modeOf(game) !== "adventure")
        best.set(record, Math.max(best.get(record) ?? 0, after.score));
      game.events.length = game.display.shown.length = 0;

      if (dice.below(900) === 0) {
        expect(profile.trouble).toBe(Trouble.None);
        game = game.powerCut();
        for (const [key, score] of best)
          expect(game.parts.profile.record(...key.split(" ").map(Number))).toBeGreaterThanOrEqual(score);
        // The menu alone would leave it in one mode for long.
        for (const [name, count] of Object.entries({ mode: MODES.length, maze: 7, level: 12, speed: 9 }))
          game.handle.setting(name, dice.below(count));
      }
    }
    if (!THOROUGH) return;
    expect(MODES.map((_, mode) => stepsIn.get(mode) > 2000)).toEqual(MODES.map(() => true));
    expect([...screens].sort()).toEqual([
      "between",
      "demo",
      "map",
      "menu",
      "over",
      "pause",
      "play",
      "ready",
      "records",
      "title",
      "won",
    ]);
  },
);
