import { expect, test } from "vitest";
import { medalScores } from "../../src/modes/medals";
import { packLevels } from "../../targets/formats/level-pack";
import { mockGame } from "../support/mock-game";
import { walledLevel } from "../support/scripts";

/** Straight on from the start, it scores so many prizes. */
const mazeOf = (name, prizes) => walledLevel({ name, prizesAt: [10, 12, 14].slice(0, prizes) });
const [ONE, TWO, THREE] = [mazeOf("One", 1), mazeOf("Two", 2), mazeOf("Three", 3)];

const gameWith = (mazes, store, setup) =>
  mockGame({ seed: 1, speed: 1, mazes: mazes && packLevels(mazes), store, ...setup });

function recordsOf({ parts: { session, profile } }) {
  const classic = session.modes[0].open();
  const records = classic.slots.map((slot, index) => [classic.records()[index], profile.record(0, slot)]);
  return Object.fromEntries(records.filter(([, record]) => record));
}

/** A save with a record on each of these mazes. */
const playedOn = (mazes) =>
  mazes.reduce(
    (store, _, index) =>
      gameWith(mazes, store, { maze: 8 + index })
        .press("action")
        .until("over").store,
    undefined,
  );

test("a record stays with its maze when mazes are moved, renamed, changed, removed and put back", () => {
  const store = playedOn([ONE, TWO]);
  expect(recordsOf(gameWith([ONE, TWO], store))).toEqual({ ONE: 1, TWO: 2 });
  expect(recordsOf(gameWith([THREE, { ...TWO, name: "Deux" }, ONE], store))).toEqual({ DEUX: 2, ONE: 1 });
  expect(recordsOf(gameWith([{ ...THREE, name: "One" }], store))).toEqual({});

  const plain = gameWith(undefined, store, { maze: 7 });
  plain.parts.profile.setRecord(0, 6, 77);
  plain.press("action").until("over");
  expect(recordsOf(gameWith([TWO], store))).toEqual({ COMB: 77, TWO: 2 });
});

test("two mazes with one map have a record each", () => {
  const twins = [ONE, { ...ONE, name: "Twin" }];
  expect(recordsOf(gameWith(twins, playedOn([ONE])))).toEqual({ ONE: 1 });
});

test("a game that is paused on a maze resumes without it, and its record waits for it", () => {
  const { store } = gameWith([TWO], undefined, { maze: 8 }).press("action").step(5).press("action").settle();
  const over = gameWith([THREE], store).press("action").until("over");
  over.wait(1100);
  expect([recordsOf(over), recordsOf(gameWith([TWO], store))]).toEqual([{}, { TWO: 2 }]);
});

test("an added maze has medals in both modes, and a smaller one takes less", () => {
  const half = { ...ONE, tiles: ONE.tiles.map((tile, cell) => (cell % 32 > 15 ? 1 : tile)) };
  const { modes } = gameWith([ONE, half], undefined, { modes: ["classic", "rush"] }).parts.session;
  const medals = modes
    .map((entry) => entry.open())
    .map((mode) => mode.slots.slice(7).map((slot) => medalScores(mode, slot)));
  expect(medals.flat().join(" ")).toBe("156,351,624 76,171,304 105,210,350 90,180,300");
});
