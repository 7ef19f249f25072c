import { expect, test } from "vitest";
import { HOLD_MS } from "../../hal/buttons";
import { Light } from "../../hal/display";
import { BUTTON, mockGame } from "../support/mock-game";

function twoButtons(setup) {
  const game = mockGame({ controls: "two-buttons", seed: 1, speed: 1, ...setup });
  return Object.assign(game, {
    screen: () => game.settle().status().screen,
    hold(name, ms = HOLD_MS) {
      game.buttons.hold(BUTTON[name]);
      game.wait(ms);
      game.buttons.release(BUTTON[name]);
      return game;
    },
  });
}

test.each(["left", "right"])("%s alone starts, pauses, resumes, quits and opens the menu", (name) => {
  const game = twoButtons({ maze: 2 });
  const screens = ["press", "hold", "press", "hold", "hold", "hold", "hold", "hold"].map((move) =>
    game[move](name).screen(),
  );
  expect(screens).toEqual(["play", "pause", "play", "pause", "pause", "pause", "title", "menu"]);
});

test.each([
  ["left", -1],
  ["right", 1],
])("%s turns the snake as it goes down, and not again as it comes up", (name, rows) => {
  const game = twoButtons({ speed: 9 }).press("right").step();
  const [x, y] = game.status().head;
  game.buttons.hold(BUTTON[name]);
  expect(game.step().status().head).toEqual([x, y + rows]);
  game.buttons.release(BUTTON[name]);
  expect(game.step().status().head).toEqual([x, y + 2 * rows]);
});

test("in the menu taps move the cursor, and holds change a value either way", () => {
  const game = twoButtons().hold("right").press("right", "right", "right", "right", "left");
  const speeds = ["right", "right", "left"].map((name) => game.hold(name).handle.setting("speed"));
  expect(speeds).toEqual([1, 2, 1]);
});

test("the records are reached, paged and left", () => {
  const game = twoButtons().hold("right").press("left").hold("left");
  const page = () => game.settle().display.pixels.join("");
  const first = page();
  expect([game.screen(), game.press("right").screen(), page() === first]).toEqual([
    "records",
    "records",
    false,
  ]);
  expect(game.press("left").screen()).toBe("menu");
});

test("a press that wakes the display, or ends the demo, does nothing more as it is held and let go", () => {
  const game = twoButtons().until("demo");
  expect(game.hold("left").screen()).toBe("title");
  game.wait(200_000);
  expect([game.display.level, game.hold("left").screen(), game.display.level]).toEqual([
    Light.Off,
    "title",
    Light.On,
  ]);
});

test("a turn that is still held after the crash neither starts a game nor opens the menu", () => {
  const game = twoButtons({ speed: 9 }).press("right").step();
  while (game.status().head[0] < 29) game.step();
  game.press("left");
  while (game.status().head[1] > 2) game.step();
  expect(game.hold("right", 3000).screen()).toBe("over");
});

test("two players have a button each, which turns toward the side with more room", () => {
  const game = twoButtons({ mode: "blockade-2p" }).press("left", "left");
  const { one, two } = game.parts.trails;
  // Each starts nearer one wall than the other, and after a turn is near the wall behind it.
  const toMiddle = (rider) => (rider.head >> 5 < 7 ? 32 : -32);
  const expected = [one, two].map(toMiddle);
  game.press("left", "right").step();
  expect([one.stride, two.stride]).toEqual(expected);
  game.press("left", "right").step();
  expect([one.stride, two.stride]).toEqual([1, -1]);
  expect(game.hold("left").screen()).toBe("pause");
});

test("Adventure's map is walked, left and played from, and a level's first step can be a turn", () => {
  const game = twoButtons({ mode: "adventure", level: 2 }).press("right", "left");
  expect([game.screen(), game.handle.setting("level"), game.hold("left").screen()]).toEqual([
    "map",
    0,
    "title",
  ]);
  game.press("left").hold("right");
  while (game.screen() === "ready") game.press("right");
  const [x, y] = game.status().head;
  game.wait(400);
  expect(game.press("left").step().status().head).toEqual([x, y - 1]);
});

test.each(["campaign", "rush"])("in %s, the hint to pause leaves no trace in the bar", (mode) => {
  const [withHint, without] = [
    twoButtons({ mode }).press("right"),
    mockGame({ mode, seed: 1 }).press("action"),
  ];
  for (const game of [withHint, without]) game.settle().wait(620);
  const barOf = (game) => game.display.pixels.slice(0, 128 * 8);
  expect(barOf(withHint)).toEqual(barOf(without));
});
