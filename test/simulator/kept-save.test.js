import { describe, expect, test } from "vitest";
import { keepSave, keptOf, putAway, saveIn } from "../../targets/simulator/kept-save";
import { mergeSaves } from "../../targets/simulator/merge-saves";
import { handheldFor } from "../support/handheld";

describe("two saves made from one", () => {
  const base = [1, [0, 3, 0, 0, 0, 2], [[5]], ["old"]];
  const numbered = [5, ...Array(23).fill(null)];
  const changed = (changes) => Object.assign([...base], changes).filter(Boolean);

  test.each([
    [
      "keep the better of each record",
      { 2: [[9], null, [1]] },
      { 2: [[7, null, 4], [3]] },
      { 2: [[9, null, 4], [3], [1]] },
    ],
    [
      "keep the better record of each of the user's own levels",
      { 2: [[...numbered, "a", 4, "b", 30]] },
      { 2: [[...numbered, "c", 20, "a", 9]] },
      { 2: [[...numbered, "a", 9, "c", 20, "b", 30]] },
    ],
    [
      "keep the furthest level of Adventure open",
      { 1: [0, 3, 0, 0, 0, 2, 0, 0, 0, 0, 2] },
      { 1: [0, 3, 0, 0, 0, 2, 0, 0, 0, 0, 9] },
      { 1: [0, 3, 0, 0, 0, 2, 0, 0, 0, 0, 9] },
    ],
    ["keep a game that this edition cannot resume", { 4: ["kept"] }, { 2: [[6]] }, { 2: [[6]], 4: ["kept"] }],
    [
      "keep the setting that each changed",
      { 1: [1, 3, 0, 0, 0, 2] },
      { 1: [2, 8, 0, 0, 0, 2, 1] },
      { 1: [1, 8, 0, 0, 0, 2, 1] },
    ],
    [
      "keep the furthest level",
      { 1: [0, 3, 0, 0, 0, 3] },
      { 1: [0, 3, 0, 0, 0, 7] },
      { 1: [0, 3, 0, 0, 0, 7] },
    ],
    [
      "keep the other's paused game when this one's is over",
      { 3: null },
      { 3: ["theirs"] },
      { 3: ["theirs"] },
    ],
    ["forget a paused game that was finished here", { 3: null }, { 2: [[6]] }, { 2: [[6]], 3: null }],
    ["keep the later of two paused games", { 3: ["mine"] }, { 3: ["theirs"] }, { 3: ["mine"] }],
    ["keep a paused game with its own version", { 0: 2, 3: null }, { 3: ["theirs"] }, { 0: 2, 3: null }],
  ])("%s", (_, mine, theirs, merged) => {
    const texts = [base, changed(mine), changed(theirs)].map((save) => JSON.stringify(save));
    expect(JSON.parse(mergeSaves(...texts))).toEqual(changed(merged));
  });
});

function shelfWith(kept) {
  const shelf = { kept, read: () => shelf.kept, write: (text) => (shelf.kept = text) };
  return shelf;
}

async function sitting(shelf, setup) {
  const handheld = await handheldFor({ seed: 1, ...setup });
  const sync = keepSave(handheld.board.storage, shelf);
  return Object.assign(handheld.switchOn(), { sync });
}

/** Steers for the food until one is eaten, and then into a wall. */
function scoreAndCrash(handheld) {
  handheld.press("action");
  for (let status; (status = handheld.snake.status()).screen === "play"; handheld.wait(20)) {
    const [dx, dy] = status.food.map((place, axis) => place - status.head[axis]);
    if (!status.score) handheld.press(dy ? (dy > 0 ? "down" : "up") : dx > 0 ? "right" : "left");
  }
  handheld.wait(3000);
  handheld.sync();
  return handheld.snake.status().score;
}

test("two simulators on one shelf keep both records, and a third's paused game", async () => {
  const shelf = shelfWith();
  const [first, second, third] = await Promise.all(
    [{ maze: 1 }, { maze: 6 }, {}].map((each) => sitting(shelf, each)),
  );
  third.press("action");
  third.wait(700);
  putAway(third);
  third.sync(true);
  const scores = [first, second].map(scoreAndCrash);
  const [classic] = JSON.parse(saveIn(shelf.kept))[2];
  expect([classic[0], classic[5], scores.includes(0)]).toEqual([...scores, false]);
  expect((await sitting(shelf)).snake.status()).toEqual(third.snake.status());
  expect(third.snake.status().screen).toBe("pause");
});

test("a save is read past a torn or damaged line", () => {
  const kept = keptOf("[1,[],[]]").replace('\\n"', '\\n\\t5 [2]\\n\\t12 [1,"');
  expect(saveIn(kept)).toBe("[1,[],[]]");
});

test.each(["", "null", '{"version":2,"files":[]}'])(
  "%j is unreadable, and is never written over",
  async (kept) => {
    const shelf = shelfWith();
    const handheld = await sitting(shelf, { speed: 2 });
    shelf.kept = kept;
    putAway(handheld);
    expect(handheld.sync).toThrow("cannot read");
    expect([(await sitting(shelf)).sync, shelf.kept]).toEqual([undefined, kept]);
  },
);
