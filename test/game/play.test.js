import { describe, expect, test } from "vitest";
import { MockStore } from "../../hal/mock/store";
import { Tune } from "../../src/sound/tunes";
import { packLevels } from "../../targets/formats/level-pack";
import { mockGame } from "../support/mock-game";
import { bonusCountOf } from "../support/scripts";
import { walledLevel } from "../support/scripts";

const started = (setup) => mockGame({ seed: 1, ...setup }).press("action");
const head = (game) => game.status().head;
const eatingAt = (...prizesAt) =>
  started({ mode: "campaign", campaign: packLevels([walledLevel({ prizesAt, goal: 99 })]) });

test("Action on the title of a fresh device starts walled Classic", () => {
  const game = mockGame({ seed: 1 });
  expect(game.status().screen).toBe("title");
  expect(game.press("action").status()).toEqual({
    screen: "play",
    steps: 0,
    score: 0,
    length: 3,
    head: [6, 7],
    food: [4, 9],
  });
  expect(game.handle.map.filter((tile) => tile === 1).length).toBe(2 * 32 + 2 * 12);
});

test("the time of the press seeds the game", () => {
  const foodAfter = (ms) => {
    const game = mockGame();
    game.wait(ms);
    return String(game.press("action").status().food);
  };
  expect(foodAfter(500)).toBe(foodAfter(500));
  expect(new Set(Array.from({ length: 20 }, (_, ms) => foodAfter(500 + ms))).size).toBeGreaterThan(16);
});

describe("turns", () => {
  test("two quick presses make two turns on two steps", () => {
    const game = started().press("up", "left");
    expect([head(game.step()), head(game.step())]).toEqual([
      [6, 6],
      [5, 6],
    ]);
  });

  test("a reversal or a repeat takes no step of its own", () => {
    expect(head(started().press("left", "right", "down", "up").step())).toEqual([6, 8]);
  });

  test("on the Pixl.js the left buttons turn left and the top right one right", () => {
    expect(head(started({ board: "pixl" }).press("up", "down", "right").step(3))).toEqual([5, 5]);
  });
});

describe("speed", () => {
  test.each([
    [1, 300],
    [5, 134],
    [9, 60],
  ])("speed %i steps every %i ms without drift, and a meal is worth as much", (speed, period) => {
    const game = started({ speed, maze: 2 });
    game.wait(600 + 150 * period);
    expect(game.status().steps).toBe(150);
    const meal = started({ speed });
    expect(meal.playWell(() => meal.status().length === 3).status().score).toBe(speed);
  });

  test("a step draws the two ends and nothing else", () => {
    const game = started();
    game.wait(600);
    game.display.shown.length = 0;
    expect(game.step().display.shown).toEqual([
      [16, 36, 8, 4],
      [24, 36, 8, 4],
    ]);
  });
});

describe("death", () => {
  const atTheWall = () => started().step(24);

  test("a turn in the grace saves the snake", () => {
    const game = atTheWall();
    game.wait(200);
    expect(game.status()).toMatchObject({ screen: "play", head: [30, 7] });
    expect(head(game.press("up").step())).toEqual([30, 6]);
  });

  test("so does taking back a turn into the wall, but not a reversal", () => {
    const turnedIn = () => {
      const game = started().press("up").step(6).press("right").step().press("up");
      game.wait(200);
      return game;
    };
    expect(head(turnedIn().press("right").step())).toEqual([8, 1]);
    expect(head(turnedIn().press("down").step())).toEqual([7, 2]);
    expect(turnedIn().press("left").step().status().screen).toBe("over");
  });

  test.each(["right", "left"])("a press of %s, which is no turn, does not spend it", (idle) => {
    const game = atTheWall();
    game.wait(200);
    expect(head(game.press(idle, idle, idle, idle, "up").step())).toEqual([30, 6]);
  });

  test("nor does one in Blockade", () => {
    const game = started({ mode: "blockade-1p" }).press("up").step(5);
    game.wait(200);
    expect(head(game.press("up", "down", "right").step())).toEqual([5, 1]);
  });

  test("the grace lasts one beat", () => {
    const game = atTheWall();
    game.wait(2 * 164);
    game.settle();
    expect([game.status().screen, game.parts.session.verdict.message]).toEqual(["over", "HIT WALL"]);
  });

  test("the cause can be the snake itself", () => {
    const game = eatingAt(7, 8).step(3).press("up", "left", "down").step(3);
    expect(game.parts.session.verdict.message).toBe("HIT SELF");
  });

  test("presses just after it are ignored", () => {
    const game = started().until("over").press("up", "action");
    game.wait(900);
    expect(game.press("action").status().screen).toBe("over");
    game.wait(200);
    expect(game.press("action").status()).toMatchObject({ screen: "play", steps: 0 });
  });
});

describe("pause", () => {
  test("turns before and in it are dropped, and play resumes after a beat", () => {
    const game = started().step(2).press("up", "action", "down", "left", "left", "up");
    game.wait(5000);
    expect(game.status()).toMatchObject({ screen: "pause", steps: 2 });
    game.press("action").wait(600);
    expect(game.status()).toMatchObject({ screen: "play", steps: 2 });
    expect(head(game.step())).toEqual([9, 7]);
  });

  test.each([
    ["esp32", "left"],
    ["pixl", "right"],
  ])("on %s, three presses of %s quit", (board, back) => {
    const game = started({ board }).press("action", back, back, back);
    expect([game.status().screen, game.powerCut().status().screen]).toEqual(["title", "title"]);
  });
});

describe("the bonus creature", () => {
  const prizes = (game) => [...game.handle.map.keys()].filter((cell) => game.handle.map[cell] === 2);
  const visited = () => {
    const game = eatingAt(7, 8, 9, 10, 11, 12).step(8);
    return { game, cell: prizes(game).find((cell) => cell !== game.parts.snake.food) };
  };

  test("comes after six meals, counts down in the score bar, and leaves", () => {
    const { game, cell } = visited();
    const counts = new Set();
    for (let lap = 0; lap < 3; lap++) {
      for (const way of ["up", "left", "down", "right"]) {
        counts.add(bonusCountOf(game.press(way).step(4)));
        game.checkRepaint();
      }
    }
    expect([...counts]).toEqual([5, 4, 3, 2, 1, 0]);
    expect([cell > 0, prizes(game).length]).toEqual([true, 1]);
  });

  test("is worth more than a meal", () => {
    const { game, cell } = visited();
    const { score } = game.status();
    const [x, y] = [cell % 32, cell >> 5];
    game
      .press(y < 7 ? "up" : "down")
      .step(Math.abs(y - 7))
      .press(x < 14 ? "left" : "right")
      .step(Math.abs(x - 14));
    expect(head(game)).toEqual([x, y]);
    expect(game.status().score - score).toBeGreaterThan(2);
    expect(game.sound.played.at(-1)).toBe("PTW\\");
  });
});

test("passing the record sounds once; a death, a record, a level and the end each have a tune", () => {
  const game = mockGame({
    seed: 1,
    store: Object.assign(new MockStore(), { text: "[1,[0,3],[[6]]]" }),
  }).press("action");
  game
    .playWell(() => game.status().length < 8)
    .until("over")
    .wait(1100);
  const level = walledLevel({ prizesAt: [7], goal: 1 });
  const campaign = started({ mode: "campaign", campaign: packLevels([level, level]) });
  campaign.until("pause").press("action").until("won");
  expect([...game.sound.played, ...campaign.sound.played].filter((tune) => tune !== Tune.Eat)).toEqual([
    Tune.Ahead,
    Tune.Crash,
    Tune.Record,
    Tune.Clear,
    Tune.Win,
  ]);
});

test("the crash mark is there in every frame of a death", () => {
  const game = started().until("over");
  const markAt = () =>
    [36, 37].map((y) => game.display.pixels.slice(y * 128 + 120, y * 128 + 124).join("")).join();
  const marks = new Set(Array.from({ length: 24 }, () => (game.wait(50), markAt())));
  expect([...marks]).toEqual(["1001,0110"]);
});

test("meals and deaths sound, unless muted", () => {
  expect(eatingAt(7).until("between").sound.played).toHaveLength(2);
  const muted = eatingAt(7);
  muted.handle.setting("muted", 1);
  expect(muted.until("between").sound.played).toEqual([]);
});

test("a perfect game ends on the win screen, with a record", () => {
  const game = started().playWell();
  expect(game.status()).toMatchObject({ screen: "won", length: 360, food: [-1, -1] });
  expect(game.powerCut().parts.profile.record(0, 0)).toBe(game.status().score);
});
