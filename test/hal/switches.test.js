import { describe, expect, test } from "vitest";
import { Button } from "../../hal/buttons";
import { controlsOn } from "../support/controls";

describe.each(["ground", "3v3"])("switches to %s", (polarity) => {
  /** Each edge is [ms, pin, "close" | "open" | "again"]. */
  async function pressesFrom(edges) {
    const { board } = await controlsOn({ polarity });
    const presses = [];
    board.globals.presses = { push: (button) => presses.push([board.timers.now, button]) };
    for (const [at, pin, what] of edges) {
      board.timers.runUntil(at);
      if (what === "again") board.pins.interrupt(pin);
      else board.pins.drive(pin, what === "close" ? polarity === "3v3" : undefined);
    }
    return presses;
  }
  const bouncing = (from, pin, last) =>
    [0, 1, 2, 4, 7].map((ms, index) => [
      from + ms,
      pin,
      (index % 2 === 0) === (last === "close") ? "close" : "open",
    ]);

  test("a bouncing press and release is one press, at its first edge", async () => {
    const edges = [
      ...bouncing(100, 32, "close"),
      ...bouncing(200, 32, "open"),
      ...bouncing(240, 32, "close"),
    ];
    expect(await pressesFrom(edges)).toEqual([
      [100, Button.Up],
      [240, Button.Up],
    ]);
  });

  test("duplicate edges add no press and lose none", async () => {
    const edges = [
      [99, 27, "again"],
      [100, 27, "close"],
      [150, 27, "again"],
      [200, 27, "open"],
      [299, 27, "again"],
      [300, 27, "close"],
    ];
    expect(await pressesFrom(edges)).toEqual([
      [100, Button.Action],
      [300, Button.Action],
    ]);
  });

  test("a held button is one press, even if its contact flickers", async () => {
    expect(
      await pressesFrom([
        [100, 25, "close"],
        [3000, 25, "open"],
        [3002, 25, "close"],
        [9000, 25, "open"],
      ]),
    ).toEqual([[100, Button.Left]]);
  });

  test("two at once are two presses, in order", async () => {
    const edges = [...bouncing(100, 33, "close"), ...bouncing(101, 26, "close")].sort((a, b) => a[0] - b[0]);
    expect(await pressesFrom(edges)).toEqual([
      [100, Button.Down],
      [101, Button.Right],
    ]);
  });
});

describe("holds and releases", () => {
  const [HOLD, RELEASE] = [`hold ${Button.Up}`, `release ${Button.Up}`];

  /** What is reported, and when, of a switch that closes at the first time, opens at the second, and so on. */
  async function reportsOf(times) {
    const { board } = await controlsOn();
    const reports = [];
    board.globals.later = { push: (what) => reports.push([Math.round(board.timers.now), what]) };
    times.forEach((at, index) => {
      board.timers.runUntil(at);
      board.pins.drive(32, index % 2 ? undefined : false);
    });
    board.timers.runUntil(10_000);
    return reports;
  }

  test("bounce makes no release of its own", async () => {
    expect(await reportsOf([100, 101, 103, 200, 202, 205])).toEqual([[225, RELEASE]]);
  });

  test("a contact that flickers, even just as the hold is due, is held once and not released", async () => {
    expect(await reportsOf([100, 300, 302, 599, 603, 900, 902, 2000])).toEqual([
      [603, HOLD],
      [2020, RELEASE],
    ]);
  });

  test("taps that came while the interpreter was busy are taps, however long that was", async () => {
    const { board, later, presses, wait } = await controlsOn();
    board.pins.drive(32, false);
    board.timers.stall(2000);
    for (const [index, at] of [100, 200, 300].entries())
      board.pins.drive(32, index % 2 ? false : undefined, at);
    wait(1000);
    expect([presses(), later()]).toEqual([
      [Button.Up, Button.Up],
      [RELEASE, RELEASE],
    ]);
  });
});
