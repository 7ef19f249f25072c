import { describe, expect, test } from "vitest";
import { Button, HOLD_MS } from "../../hal/buttons";
import { parseReplay } from "../../targets/formats/replay";
import { createHandheld } from "../../targets/node/library";
import { replayConfig } from "../../targets/simulator/playback";
import { configOf } from "../support/handheld";
import { mockGame } from "../support/mock-game";
import { played } from "../support/replays";

function touchGame(setup) {
  const game = mockGame({ controls: "touch", colour: true, size: [320, 240], seed: 1, speed: 1, ...setup });
  const touch = (x, y, ms) => {
    game.buttons.touch(x, y);
    game.wait(ms);
    game.buttons.release(Button.Finger);
    return game.settle();
  };
  const { left, top, cellSize } = game.parts.view.field.place;
  return Object.assign(game, {
    screen: () => game.status().screen,
    tap: (x = 160, y = 120) => touch(x, y, 0),
    hold: (x = 160, y = 120) => touch(x, y, HOLD_MS),
    /** The pixel so many cells to the right of the head, and below it. */
    near(right, below) {
      const [column, row] = game.status().head;
      return [left + (column + right + 0.5) * cellSize, top + (row + below + 0.5) * cellSize].map(Math.floor);
    },
    rowY: (row) =>
      Array.from({ length: 240 }, (_, y) => y).find((y) => game.parts.view.menu.rowAt(160, y) === row),
    /** How the head moves in each of so many steps. */
    moves: (count) =>
      Array.from({ length: count }, () => {
        const [x, y] = game.status().head;
        const [toX, toY] = game.step().status().head;
        return [toX - x, toY - y];
      }),
  });
}

const [RIGHT, DOWN, LEFT, UP] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

test("taps and holds start, pause, resume, quit and open the menu", () => {
  const game = touchGame({ maze: 2 });
  const screens = ["tap", "hold", "tap", "hold", "hold", "hold", "hold", "hold"].map((move) =>
    game[move]().screen(),
  );
  expect(screens).toEqual(["play", "pause", "play", "pause", "pause", "pause", "title", "menu"]);
});

describe.each(["classic", "blockade-1p"])("in %s, heading right", (mode) => {
  test.each([
    ["above", [0, -3], UP],
    ["far ahead, and a little below", [15, 1], DOWN],
    ["behind and above", [-2, -2], UP],
    ["off the field", [0, 10], DOWN],
    ["straight ahead, on a panel that is half a cell off", [9, 0.5], RIGHT],
    ["straight behind", [-2, 0], RIGHT],
  ])("a tap %s", (_, offset, move) => {
    const game = touchGame({ mode }).tap().step();
    game.buttons.touch(...game.near(...offset));
    expect(game.moves(1)).toEqual([move]);
  });

  test("two taps within a step make a U-turn", () => {
    const game = touchGame({ mode }).tap().step();
    const place = game.near(-2, -2);
    expect(
      game
        .tap(...place)
        .tap(...place)
        .moves(2),
    ).toEqual([UP, LEFT]);
  });
});

test("at the edge of the glass it can still be sent across the edge", () => {
  const game = touchGame({ maze: 2 }).tap();
  while (game.status().head[0] !== 31) game.step();
  game.tap(319, 239).step();
  expect(game.tap(314, 100).moves(1)).toEqual([[-31, 0]]);
});

test("two players each turn by their own two corners", () => {
  const game = touchGame({ mode: "blockade-2p" }).tap().tap().step();
  const { one, two } = game.parts.trails;
  const strides = (x1, y1, x2, y2) => (game.tap(x1, y1).tap(x2, y2).step(), [one.stride, two.stride]);
  expect([strides(9, 9, 300, 230), strides(9, 230, 300, 9)]).toEqual([
    [-32, 32],
    [1, -1],
  ]);
});

test("a tap on a row of the menu changes it at once, and a hold changes it back", () => {
  const game = touchGame().hold();
  const speeds = ["tap", "tap", "hold"].map((move) => game[move](160, game.rowY(3)).handle.setting("speed"));
  expect(speeds).toEqual([1, 2, 1]);
  expect(game.tap(160, game.rowY(5)).screen()).toBe("records");
  expect([game.tap(160, 20).screen(), game.tap(160, 200).screen()]).toEqual(["records", "menu"]);
  expect(game.tap(160, game.rowY(0)).screen()).toBe("play");
});

test("a finger that slides as it lifts counts where it landed", () => {
  const game = touchGame().hold();
  game.buttons.touch(160, game.rowY(3));
  game.buttons.touch(160, game.rowY(0));
  game.buttons.release(Button.Finger);
  expect([game.screen(), game.handle.setting("speed")]).toEqual(["menu", 1]);
});

test("on Adventure's map a tap plays an open level and not a locked one, and the level is steered by taps", () => {
  const game = touchGame({ mode: "adventure", level: 3 }).tap();
  const placeOf = (level) => [
    Array.from({ length: 320 }, (_, x) => x).find(
      (x) => game.parts.view.adventure.levelAt(x, 40) === level - 1,
    ),
    40,
  ];
  expect([game.tap(...placeOf(6)).screen(), game.handle.setting("level")]).toEqual(["map", 2]);
  expect([game.tap(...placeOf(1)).screen(), game.handle.setting("level")]).toEqual(["ready", 0]);
  while (game.screen() === "ready") game.tap();
  expect(game.tap(...game.near(0, -3)).moves(1)).toEqual([UP]);
});

describe.each(["cyd", "t-display"])("the bundle for a %s", (board) => {
  test("is played by the library's buttons, and its replay plays the same", async () => {
    const handheld = await createHandheld({ board, seed: 1, speed: 1, maze: 2 });
    const screens = (...buttons) =>
      buttons.map((button) => (handheld.press(button), handheld.status().screen));
    expect(screens("up", "up", "action", "action", "action")).toEqual([
      "menu",
      "menu",
      "records",
      "menu",
      "play",
    ]);
    const [x, y] = handheld.step().head;
    handheld.press("down");
    expect(handheld.step().head).toEqual([x, y + 1]);
    if (board === "cyd") handheld.tap(0, 120);
    else handheld.press("right");
    expect(handheld.step().head).toEqual([x - 1, y + 1]);
    expect(screens("action", "up", "up", "up")).toEqual(["pause", "pause", "pause", "title"]);
    expect((await played(handheld.replay())).handheld.snake.status()).toEqual(handheld.status());
    expect(() => handheld.tap(320, 0)).toThrow(board === "cyd" ? "0, 0 to 319, 239" : "no touch screen");
  });
});

describe("a replay", () => {
  const setupOf = (text) => parseReplay(Buffer.from(text), "a.replay").setup;
  const flag = (key, value) => [{ key, value, where: "flag" }];

  test("is played on the panel that its taps were made on, unless a flag names another", () => {
    const setup = setupOf("board esp32\ndisplay st7735\nsize 160x80\ncontrols touch\n");
    const own = configOf({ controls: "touch" });
    const heights = [[], flag("display", "st7789")].map(
      (flags) => replayConfig(setup, "a.replay", own, flags).wiring.height,
    );
    expect(heights).toEqual([80, 240]);
  });

  test("from a colour panel plays on an OLED, with its pictures unchecked", async () => {
    const text =
      "snake-replay 3\nboard t-display\n9 action\n200 expect screen play\n200 expect picture 00000000";
    const { playback } = await played(text, configOf());
    expect(playback.remark).toBe(
      "1 picture was not checked: the replay was drawn at 240x135, and this display is 128x64",
    );
  });

  test.each([
    ["board cyd\n5 tap 10", "a.replay:2: a tap needs x and y"],
    ["board cyd\n5 touch -1 4", "x must be a whole number"],
    ["board cyd\n5 lift 1", "one word too many"],
    ["snake-replay 3\n5 tap 1 1", "a.replay:2: these controls have no touch screen"],
  ])("%j is refused", (text, message) => expect(played(text)).rejects.toThrow(message));
});
