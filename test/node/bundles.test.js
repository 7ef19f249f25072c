import { describe, expect, test, vi } from "vitest";
import { assertSamePixels } from "../../hal/mock/pixels";
import { MODES } from "../../targets/edition/modes";
import { packPath } from "../../targets/node/build/levels";
import { nodeRealm } from "../../targets/node/realm";
import { Handheld } from "../../targets/simulator/handheld";
import { bundleFor, configOf, handheldFor } from "../support/handheld";
import { BUTTON, mockGame } from "../support/mock-game";
import { THOROUGH } from "../support/needs";
import { playFor, scriptFor } from "../support/scripts";
import { seeded } from "../support/seeded";

const FULLY_FITTED = {
  bus: "spi",
  display: "sh1106",
  "pins.reset": 4,
  "pins.buzzer": 13,
  "pins.rivalLeft": 14,
  "pins.rivalRight": 16,
};

test("a maze of the user's own, whose records go by a checksum, builds beside every mode", async () => {
  const mazes = packPath("src/levels/campaign/05-brackets.txt");
  expect(await bundleFor({ ...configOf({ modes: MODES.join() }), mazes })).toContain('"COMB","BRACKETS"');
});

describe("budgets", () => {
  test.each([{ board: "esp32" }, ...(THOROUGH ? [FULLY_FITTED] : [])])(
    "the bundle for %o is ASCII",
    async (wiring) => {
      const bundle = await bundleFor(configOf(wiring));
      expect(bundle).toMatch(/^[\t -~]+\n$/);
    },
  );

  describe.each([
    ["I2C", 48, {}, true],
    ["I2C, with no status to read", 64, {}, false],
    ["SPI", 64, { bus: "spi" }, false],
  ])("on %s, a mean step puts at most %d bytes on the bus", (_, most, wiring, tellsStatus) => {
    test.each(["classic", "blockade-2p", "demo"])("in %s", async (mode) => {
      const handheld = await handheldFor({ mode, seed: 1 }, wiring);
      const { display } = handheld.board;
      display.tellsStatus = tellsStatus;
      handheld.switchOn();
      const { events, endsAt } = scriptFor({ mode, seed: 1 }, mode === "blockade-2p" ? 20 : 3000);
      while (["title", "pause"].includes(handheld.snake.status().screen)) handheld.apply(events.shift());
      const before = display.busBytes;
      for (const event of [...events, { at: endsAt, kind: "end" }]) handheld.apply(event);
      const mean = (display.busBytes - before) / handheld.snake.status().steps;
      expect(mean).toBeLessThanOrEqual(most);
    });
  });

  test("a move in the menu sends only the pages that it changes", async () => {
    const handheld = (await handheldFor()).switchOn();
    handheld.press("up");
    const pages = [];
    handheld.board.panel.onRegion = ({ page }) => pages.push(page);
    handheld.press("down");
    expect([...new Set(pages)]).toEqual([0, 1, 2]);
  });
});

test.skipIf(!THOROUGH)("a bundle holds nothing of the modes that are left out", async () => {
  const words = ["CLASSIC", "LEVEL CLEAR", "MEADOW", "CPU", "BOWTIE", "DEMO", "NO KEY", "BANQUET", "TIME UP"];
  const marks = (bundle) => words.filter((word) => bundle.includes(word));
  expect(marks(await bundleFor(configOf()))).toEqual(words);
  expect(marks(await bundleFor(configOf({ modes: "classic" })))).toEqual(["CLASSIC"]);
});

test.skipIf(!THOROUGH)("a bundle holds only the driver that it uses", async () => {
  const marks = (bundle) =>
    ["I2C1", "SPI", "Pixl", "141,20", "173,139", "analogWrite"].filter((mark) =>
      bundle.replace(/atob\("[^"]*"/g, "").includes(mark),
    );
  expect(marks(await bundleFor(configOf()))).toEqual(["I2C1", "141,20"]);
  expect(marks(await bundleFor(configOf(FULLY_FITTED)))).toEqual(["SPI", "173,139", "analogWrite"]);
  expect(marks(await bundleFor(configOf({ board: "pixl" })))).toEqual(["Pixl"]);
});

// This is the test of the optimiser on the whole game: the bundle against the source that it was made from.
test.each([
  [{ board: "esp32" }, {}],
  // The mocks have no radio to open, and so no row for it in the menu.
  [{ board: "pixl" }, { "pins.buzzer": 2, radios: "on" }],
  [{ board: "esp32" }, { address: "0x3D", rotation: 180, polarity: "3v3", "pins.reset": 4 }],
  [{ board: "esp32" }, { display: "sh1106", rotation: 180 }],
  [{ board: "esp32" }, { bus: "spi", "pins.cs": "none" }],
  [{ board: "esp32", rival: true }, FULLY_FITTED],
])("the bundle for %o wired %o shows what the source shows on the mocks", async (device, wiring) => {
  // A Pixl.js with a buzzer has no room for every mode.
  const { modes } = (await handheldFor(device, wiring)).switchOn();
  expect(modes).toEqual(expect.arrayContaining(MODES.filter((mode) => mode !== "rush")));
  for (const [index, mode] of [...modes, "classic"].entries()) {
    const setup = { ...device, modes, mode, seed: index, maze: index === modes.length ? 2 : 1 };
    const [game, handheld, dice] = [
      mockGame(setup),
      (await handheldFor(setup, wiring)).switchOn(),
      seeded(index),
    ];
    const buttons = Object.keys(BUTTON).filter((name) => game.buttons.has(BUTTON[name]));
    if (index < 5 && mode !== "campaign" && !device.rival) playFor(game, 300);
    for (let turn = 0; turn < 250; turn++) {
      game.press(dice.pick(buttons)).wait(dice.below(900));
      for (const event of game.events.splice(0)) handheld.apply(event);
      handheld.apply({ at: game.settle().now(), kind: "end" });
      expect(handheld.snake.status()).toEqual(game.status());
      assertSamePixels(handheld.board.panel.pixels(), game.display.pixels, `${mode}, turn ${turn}`);
    }
    expect(handheld.printed).toEqual([]);
  }
});

describe("a display that comes and goes", () => {
  test("the driver finds it at 0x3D by itself", async () => {
    const handheld = new Handheld(
      configOf({ address: "0x3D" }),
      await bundleFor(configOf()),
      nodeRealm,
    ).switchOn();
    assertSamePixels(handheld.board.panel.pixels(), mockGame().display.pixels, "the title");
  });

  test("absent at boot, it is reported once and picked up later", async () => {
    const handheld = await handheldFor();
    handheld.board.display.plug(false);
    handheld.switchOn().wait(10_000);
    handheld.board.display.plug(true);
    handheld.wait(1000);
    expect(handheld.printed).toEqual(["snake: the display does not answer; check its wires"]);
    const game = mockGame();
    game.wait(handheld.now);
    assertSamePixels(handheld.board.panel.pixels(), game.display.pixels, "the title");
  });

  test.each([{}, { display: "sh1106", "pins.reset": 4 }])(
    "unplugged in play (%o), the game pauses, says so once, and repaints whole",
    async (wiring) => {
      const handheld = (await handheldFor({ seed: 1 }, wiring)).switchOn();
      handheld.press("action");
      handheld.apply({ at: 1300, kind: "unplug" });
      handheld.apply({ at: 5000, kind: "press", button: "action" });
      handheld.apply({ at: 20_000, kind: "plug" });
      handheld.wait(1000);
      expect([
        handheld.snake.status().screen,
        handheld.snake.status().steps,
        handheld.printed.length,
      ]).toEqual(["pause", 5, 1]);
      assertSamePixels(
        handheld.board.panel.pixels(),
        mockGame({ seed: 1 }).press("action").step(5).press("action").display.pixels,
        "the pause",
      );
    },
  );

  test.each([
    ["I2C", 500, {}, true],
    ["I2C, with no status to read", 9000, {}, false],
    ["SPI", 6000, { bus: "spi" }, false],
  ])(
    "reset between two writes on %s, it is back in play within %d ms",
    async (_, ms, wiring, tellsStatus) => {
      for (let at = 1010; at < 3000; at += 370) {
        const [handheld, twin] = await Promise.all(
          [0, 1].map(() => handheldFor({ seed: 1, maze: 2 }, wiring)),
        );
        handheld.board.display.tellsStatus = tellsStatus;
        for (const each of [handheld, twin]) each.switchOn().press("action");
        handheld.apply({ at, kind: "unplug" });
        handheld.apply({ at: at + 10, kind: "plug" });
        for (const each of [handheld, twin]) each.runUntil(at + ms);
        expect([handheld.snake.status().screen, handheld.board.panel.brightness() > 0]).toEqual([
          "play",
          true,
        ]);
        assertSamePixels(handheld.board.panel.pixels(), twin.board.panel.pixels(), `reset at ${at} ms`);
      }
    },
  );

  test("a bus that is held low leaves most of the time to the console, and is used again when free", async () => {
    const handheld = (await handheldFor({ seed: 1 })).switchOn();
    const { timers, display } = handheld.board;
    const stall = vi.spyOn(timers, "stall");
    handheld.press("action");
    display.jam(true);
    handheld.wait(50_000);
    expect(stall.mock.calls.reduce((sum, [ms]) => sum + ms, 0)).toBeLessThan(10_000);
    display.jam(false);
    handheld.wait(17_000);
    expect([handheld.snake.status().screen, handheld.printed.length]).toEqual(["pause", 1]);
    expect(handheld.board.panel.pixels().includes(1)).toBe(true);
  });

  test("an exception that is not the bus's is not blamed on a wire", async () => {
    const handheld = (await handheldFor({ seed: 1 })).switchOn();
    handheld.press("action");
    handheld.board.panel.onRegion = () => {
      throw new Error("a bug");
    };
    expect(() => handheld.wait(1000)).toThrow("a bug");
    expect(handheld.printed).toEqual([]);
  });

  test("noise is never shown: the RAM is written before the display goes on", async () => {
    const handheld = await handheldFor();
    const { panel } = handheld.board;
    const brightness = [];
    panel.onRegion = () => brightness.push(panel.brightness());
    handheld.switchOn();
    expect(brightness).toEqual(Array(8).fill(0));
  });
});
