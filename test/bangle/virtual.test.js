import { describe, expect, test } from "vitest";
import { APP_SAVES } from "../../hal/espruino/bangle/files";
import { Direction } from "../../src/engine/link";
import { createStroke } from "../../src/steering/stroke";
import { exportSave, importSave, keptOf, saveIn } from "../../targets/simulator/kept-save";
import { handheldFor } from "../support/handheld";
import { seeded } from "../support/seeded";

async function watchWith(setup = {}, prepare = () => {}) {
  const handheld = await handheldFor({ board: "banglejs2", seed: 1, ...setup });
  const { display, storage } = handheld.board;
  const buzzes = [];
  display.onBuzz = (ms) => buzzes.push(ms);
  prepare(storage);
  const apply = (kind, more) => handheld.apply({ at: handheld.now, kind, ...more });
  return Object.assign(handheld.switchOn(), {
    buzzes,
    status: () => handheld.snake.status(),
    touch: (x, y) => display.touch(x, y),
    lift: () => display.lift(),
    setButton: (isDown) => apply(isDown ? "hold" : "release", { button: "action" }),
    /** Does what these do on a pad. */
    use(...buttons) {
      handheld.press(...buttons);
      handheld.finishMoves();
      handheld.wait(1);
    },
  });
}

describe("a stroke", () => {
  const { Right, Down, Left, Up } = Direction;
  /** The ways that are read from a finger that makes each move so many times. */
  function waysOf(...legs) {
    const stroke = createStroke();
    let [x, y] = [0, 0];
    stroke.begin(x, y);
    return legs.flatMap(([right, down, times]) =>
      Array.from({ length: times }).flatMap(() =>
        stroke.follow((x += right), (y += down)) ? [stroke.way] : [],
      ),
    );
  }

  test.each([
    [
      "a tremble is none",
      [
        [2, 1, 4],
        [-2, -1, 6],
      ],
      [],
    ],
    ["a long one is one way", [[3, 0, 40]], [Right]],
    [
      "a corner is two",
      [
        [0, -3, 7],
        [-3, 0, 5],
      ],
      [Up, Left],
    ],
    [
      "a slant is one, and no staircase",
      [
        [3, 2, 8],
        [2, 3, 20],
      ],
      [Right],
    ],
    [
      "a quick one may be seen only twice",
      [
        [2, 40, 1],
        [35, 4, 1],
      ],
      [Down, Right],
    ],
  ])("%s", (_, legs, ways) => expect(waysOf(...legs)).toEqual(ways));
});

describe("the game on a virtual watch", () => {
  test("one stroke turns twice before it lifts, and a finger that rests does not pause", async () => {
    const watch = await watchWith();
    watch.use("action");
    const [x, y] = watch.status().head;
    watch.touch(90, 160);
    watch.touch(90, 140);
    watch.touch(70, 140);
    while (watch.status().steps < 2) watch.wait(10);
    expect(watch.status().head).toEqual([x - 1, y - 1]);
    watch.touch(70, 160);
    watch.wait(700);
    expect(watch.status().screen).toBe("play");
  });

  test("the button pauses as it goes down, and the long press that leaves starts nothing", async () => {
    const watch = await watchWith();
    watch.use("action");
    watch.setButton(true);
    expect(watch.status().screen).toBe("pause");
    watch.wait(100);
    watch.setButton(false);
    watch.wait(100);
    watch.setButton(true);
    watch.wait(1500);
    expect(watch.status()).toMatchObject({ screen: "pause", steps: 0 });
  });

  test("in the menu a tap or a stroke changes the row under it, and the button plays", async () => {
    const watch = await watchWith();
    const SPEED_ROW = 100;
    watch.use("up");
    watch.touch(90, SPEED_ROW);
    watch.lift();
    const speeds = [watch.snake.setting("speed")];
    watch.touch(90, SPEED_ROW);
    watch.touch(60, SPEED_ROW);
    watch.touch(10, SPEED_ROW);
    watch.lift();
    expect([...speeds, watch.snake.setting("speed")]).toEqual([4, 3]);
    watch.setButton(true);
    watch.setButton(false);
    watch.wait(50);
    expect(watch.status().screen).toBe("play");
  });

  test.each([
    [0, [50, 300]],
    [1, []],
  ])("with muted at %i, a meal and a crash run the motor for %j ms", async (muted, buzzes) => {
    const watch = await watchWith({ speed: 1 });
    watch.snake.setting("muted", muted);
    watch.use("action");
    const { head, food } = watch.status();
    watch.use(food[1] < head[1] ? "up" : "down");
    while (watch.status().head[1] !== food[1]) watch.wait(10);
    watch.use(food[0] < head[0] ? "left" : "right");
    watch.wait(30_000);
    expect([watch.status().screen, watch.status().score, watch.buzzes]).toEqual(["over", 1, buzzes]);
  });

  test("under any input it is held unlocked only while the snake moves, and at rest no timer runs", async () => {
    const watch = await watchWith();
    const { display, timers } = watch.board;
    const { below } = seeded(22);
    const screens = new Set();
    const acts = [
      () => watch.touch(below(176), below(176)),
      () => watch.lift(),
      () => watch.apply({ at: watch.now, kind: "tap", x: below(176), y: below(176) }),
      () => watch.use(["up", "down", "left", "right", "action"][below(5)]),
      () => watch.wait(below(900)),
    ];
    for (let turn = 1; turn <= 1500; turn++) {
      acts[below(acts.length)]();
      watch.finishMoves();
      watch.wait(1);
      const { screen } = watch.status();
      screens.add(screen);
      expect(display.options.lockTimeout).toBe(["play", "demo"].includes(screen) ? 0 : 10_000);
      if (turn % 25) continue;
      display.setLocked(true);
      watch.wait(2000);
      expect([timers.pending, display.options.lockTimeout]).toEqual([0, 10_000]);
      display.setLocked(false);
    }
    expect([...screens]).toEqual(expect.arrayContaining(["title", "menu", "records", "play", "pause"]));
    expect(watch.printed).toEqual([]);
  });
});

describe("the app's save", () => {
  const saveSpeed = (watch, speed) => (watch.snake.setting("speed", speed), watch.snake.pause());

  test("a power cut at any point of a change of files leaves the old save or the new", async () => {
    const watch = await watchWith();
    const { storage, flash } = watch.board;
    const used = () => flash.bytes.subarray(0, 1 << 16);
    let before;
    let speed = 0;
    while (!storage.read(APP_SAVES[1])) {
      before = used().slice();
      speed = (speed + 1) % 9;
      saveSpeed(watch, speed);
    }
    expect(storage.list(/save/)).toEqual([APP_SAVES[1]]);
    const found = new Set();
    for (let bytes = 0; bytes < 90; bytes += 4) {
      used().set(before);
      watch.board.powerCycle();
      flash.cutAt = flash.operations + bytes;
      watch.board.guard(() => saveSpeed(watch, speed));
      watch.board.powerCycle();
      found.add(watch.snake.setting("speed"));
      saveSpeed(watch, (speed + 3) % 9);
      watch.board.powerCycle();
      expect(watch.snake.setting("speed")).toBe((speed + 3) % 9);
    }
    expect([...found]).toEqual([(speed + 8) % 9, speed]);
  });

  test("with Storage full of waste it goes unsaved, and moves nobody's files", async () => {
    const watch = await watchWith({}, (storage) => {
      storage.write("waste", "x", 0, storage.getFree() - 3000);
      storage.write("other.json", "{}");
      storage.erase("waste");
    });
    const { storage } = watch.board;
    const before = storage.hash(/./);
    saveSpeed(watch, 7);
    expect(storage.hash(/./)).toBe(before);
  });

  test("passes to and from the simulator's shelf", async () => {
    const watch = await watchWith({}, (storage) => importSave(storage, keptOf("[1,[0,6],[[412]]]")));
    expect(watch.snake.setting("speed")).toBe(6);
    saveSpeed(watch, 2);
    expect(saveIn(exportSave(watch.board.storage))).toBe("[3,[0,2],[[412]]]");
  });
});
