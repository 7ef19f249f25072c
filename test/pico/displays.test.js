import { describe, expect, test } from "vitest";
import { assertSamePixels } from "../../hal/mock/pixels";
import { Film } from "../support/film";
import { PICO } from "../support/needs";
import { firstPresses, played } from "../support/sessions";
import { bootGame, judge, picoDevice } from "./judge";

/** Every chip on each of its buses. A build takes seconds, so the other settings are shared out among them. */
const WIRINGS = [
  { display: "ssd1306", bus: "i2c" },
  { display: "ssd1306", bus: "spi" },
  { display: "sh1106", bus: "i2c", address: "0x3D", polarity: "3v3" },
  { display: "sh1106", bus: "spi", "pins.cs": "none", rotation: 180 },
  { display: "ssd1309", bus: "i2c", "pins.reset": 8 },
  { display: "ssd1309", bus: "spi", "pins.sck": 18, "pins.mosi": 19 },
  { display: "st7735", size: "160x80" },
  { display: "st7789", size: "240x135", "pins.cs": "none" },
  { display: "ili9341", size: "320x240" },
];

describe.skipIf(!PICO)("on the Pico's own firmware", () => {
  describe("the pictures are those of the virtual board", () => {
    test.each(WIRINGS)("in play, with %j", async (wiring) => {
      const film = played(await picoDevice(wiring), "classic", 12)
        .press("action", "pause")
        .wait(1000);
      expect(film.shots.filter(({ kind, pixels }) => kind === "step" && pixels).length).toBeGreaterThan(10);
      judge(film);
    });

    test("in the menu", async () => {
      judge(
        firstPresses(await picoDevice())
          .press("action", "pause")
          .wait(1000),
      );
    });
  });

  test("a loose wire on I2C pauses the game, is reported once, and the picture returns with it", async () => {
    const device = await picoDevice();
    const pico = bootGame(device).press("action");
    pico.wait(1200).display.plug(false);
    pico.wait(3000).display.plug(true);
    const { screen, steps } = pico.wait(1500).ask("snake.status()");
    expect([screen, pico.said.match(/does not answer|Uncaught/g)]).toEqual(["pause", ["does not answer"]]);

    const virtual = new Film(device).press("action");
    while (virtual.status.steps < steps - 1) virtual.wait(10);
    virtual.handheld.board.display.plug(false);
    virtual.wait(3000).handheld.board.display.plug(true);
    assertSamePixels(pico.pixels(), virtual.wait(1500).pixels, "the pause");
  });

  test.each([
    ["i2c", 500],
    ["spi", 3100],
  ])("an OLED on %s that is reset in the menu is back in %d ms", async (bus, ms) => {
    const pico = bootGame(await picoDevice({ bus })).press("up");
    const menu = pico.pixels();
    pico.display.glitch();
    expect(pico.pixels()).not.toEqual(menu);
    assertSamePixels(pico.wait(ms).pixels(), menu, "the menu");
  });
});
