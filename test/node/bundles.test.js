import { describe, expect, test } from "vitest";
import { assertSamePixels } from "../../hal/mock/display";
import { MODES } from "../../targets/formats/replay";
import { nodeRealm } from "../../targets/node/realm";
import { Handheld } from "../../targets/simulator/handheld";
import { bundleFor, configOf, handheldFor } from "../support/handheld";
import { BUTTON, mockGame } from "../support/mock-game";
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

describe("budgets", () => {
  test.each([{ board: "esp32" }, { board: "pixl" }, FULLY_FITTED])(
    "the bundle for %o is ASCII, and at most 24 KB",
    async (wiring) => {
      const bundle = await bundleFor(configOf(wiring));
      expect(bundle.length).toBeLessThanOrEqual(24 * 1024);
      expect(bundle).toMatch(/^[\t -~]+\n$/);
    },
  );

  test.each(["classic", "blockade-2p", "demo"])(
    "a mean step of %s puts at most 48 bytes on the bus",
    async (mode) => {
      const handheld = (await handheldFor({ mode, seed: 1 })).switchOn();
      const { events, endsAt } = scriptFor({ mode, seed: 1 }, mode === "blockade-2p" ? 20 : 3000);
      handheld.apply(events[0]);
      const before = handheld.board.display.busBytes;
      for (const event of [...events.slice(1), { at: endsAt, kind: "end" }]) handheld.apply(event);
      expect((handheld.board.display.busBytes - before) / handheld.snake.status().steps).toBeLessThanOrEqual(
        mode === "blockade-2p" ? 48 : 34,
      );
    },
  );

  test("a move in the menu sends only the pages that it changes", async () => {
    const handheld = (await handheldFor()).switchOn();
    handheld.press("up");
    const pages = [];
    handheld.board.panel.onRegion = ({ page }) => pages.push(page);
    handheld.press("down");
    expect(pages).toEqual([0, 1, 2]);
  });
});

test("a bundle holds only the driver that it uses", async () => {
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
  [{ board: "pixl" }, { "pins.buzzer": 2 }],
  [{ board: "esp32" }, { address: "0x3D", rotation: 180, polarity: "3v3", "pins.reset": 4 }],
  [{ board: "esp32" }, { display: "sh1106", rotation: 180 }],
  [{ board: "esp32" }, { bus: "spi", "pins.cs": "none" }],
  [{ board: "esp32", rival: true }, FULLY_FITTED],
])("the bundle for %o wired %o shows what the source shows on the mocks", async (device, wiring) => {
  for (const [index, mode] of [...MODES, "classic"].entries()) {
    const setup = { ...device, mode, seed: index, maze: index === 5 ? 2 : 1 };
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
      handheld.runUntil(game.now());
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
    assertSamePixels(handheld.board.panel.pixels(), mockGame().display.pixels, "the title");
  });

  test.each([{}, { display: "sh1106", "pins.reset": 4 }])(
    "unplugged in play (%o), the game pauses, says so once, and repaints whole",
    async (wiring) => {
      const handheld = (await handheldFor({ seed: 1 }, wiring)).switchOn();
      handheld.press("action");
      handheld.apply({ at: 700, kind: "unplug" });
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

  test("reset by a glitch that no write noticed, it is back at the next change of screen", async () => {
    const handheld = (await handheldFor({ seed: 1 }, { bus: "spi" })).switchOn();
    for (const kind of ["unplug", "plug"]) handheld.apply({ at: 10, kind });
    handheld.press("up");
    assertSamePixels(handheld.board.panel.pixels(), mockGame().press("up").display.pixels, "the menu");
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
