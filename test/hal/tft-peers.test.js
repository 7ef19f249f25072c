import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { nodeRealm } from "../../targets/node/realm";
import { Handheld } from "../../targets/simulator/handheld";
import { configOf } from "../support/handheld";
import { ESPRUINO_DOCS } from "../support/needs";

const [RED, GREEN, BLUE] = [0xf800, 0x07e0, 0x001f];

/**
 * Runs one of EspruinoDocs' modules on a virtual board. `connect` starts it, and has `ready` called,
 * which draws a blue picture with a red pixel in its first corner and a green one in its last.
 */
function drawnBy(name, settings, connect, colours = [BLUE, RED, GREEN]) {
  const config = configOf(settings);
  const { sck, mosi, dc, cs, reset, backlight } = config.wiring;
  const source = readFileSync(join(ESPRUINO_DOCS, `devices/${name}.js`), "latin1");
  const program = `
    // Espruino allows a view that reaches past its buffer's end, and the ST7735's module makes one.
    var Bytes = Uint8Array;
    Uint8Array = function (buffer, at, length) { return new Bytes(buffer, at, Math.min(length, buffer.byteLength - at)); };
    Modules.addCached("chip", ${JSON.stringify(source)});
    var chip = require("chip"), dc = D${dc}, cs = D${cs}, rst = D${reset};
    D${backlight}.set();
    SPI1.setup({ sck: D${sck}, mosi: D${mosi}, baud: 1000000 });
    function ready() {
      var right = g.getWidth() - 1, bottom = g.getHeight() - 1;
      g.setColor(${colours[0]}).fillRect(0, 0, right, bottom);
      g.setPixel(0, 0, ${colours[1]}).setPixel(right, bottom, ${colours[2]});
      if (g.flip) g.flip();
    }
    var g = ${connect};`;
  const handheld = new Handheld(config, program, nodeRealm).switchOn();
  handheld.runUntil(1000);
  const { panel } = handheld.board;
  return [...panel.pixels()].flatMap((colour, at) =>
    colour === BLUE ? [] : [[at % panel.width, Math.floor(at / panel.width), colour]],
  );
}

/** The modules draw a portrait, and the glass lies on its side: turned a quarter anticlockwise. */
const cornersOf = (width, height) => [
  [width - 1, 0, GREEN],
  [0, height - 1, RED],
];

describe.skipIf(!ESPRUINO_DOCS)("the chip models show what EspruinoDocs' own modules draw", () => {
  test("ST7789, on a T-Display's glass", () => {
    const marks = drawnBy(
      "ST7789",
      { display: "st7789", size: "240x135" },
      "chip.connect(SPI1, dc, cs, rst, ready)",
    );
    expect(marks).toEqual(cornersOf(240, 135));
  });

  test("ILI9341", () => {
    expect(drawnBy("ILI9341", { display: "ili9341" }, "chip.connect(SPI1, dc, cs, rst, ready)")).toEqual(
      cornersOf(320, 240),
    );
  });

  test("ST7735, which sets the blue-first bit and sends its palette low byte first", () => {
    const connect = `chip.connect({ palette: new Uint16Array([0x1f00, 0x00f8]), spi: SPI1, dc, cs, rst, height: 160 }, ready)`;
    const marks = drawnBy(
      "ST7735",
      { display: "st7735", size: "160x128", swapRedBlue: "yes" },
      connect,
      [0, 1, 1],
    );
    expect(marks).toEqual(cornersOf(160, 128).map(([x, y]) => [x, y, RED]));
  });
});
