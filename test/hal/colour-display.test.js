import { describe, expect, test } from "vitest";
import { rgb565 } from "../../hal/colour-display";
import { Colour, Light } from "../../hal/display";
import { MockColourDisplay } from "../../hal/mock/colour-display";
import { link } from "../../targets/compiler/compile";
import { nodeRealm } from "../../targets/node/realm";
import { Handheld } from "../../targets/simulator/handheld";
import { assertSameColours, onPanel, PANELS } from "../support/colour";
import { configOf } from "../support/handheld";
import { seeded } from "../support/seeded";

const program = await link("test/hal/colour-display.firmware.js", {});

function driven(settings) {
  const config = configOf(settings);
  const code = `var WIRING = ${JSON.stringify(config.wiring)};${program}`;
  const { board } = new Handheld(config, code, nodeRealm).switchOn();
  board.globals.display.setLight(Light.On);
  return board;
}

/** Does the same to the driver and to the mock, each with the same dice. */
function expectSame(settings, draw) {
  const board = driven(settings);
  const mock = new MockColourDisplay(...onPanel(settings).size);
  for (const display of [board.globals.display, mock]) draw(display, seeded(mock.width + mock.height));
  assertSameColours(board.panel.pixels(), mock.pixels, "the driver and the mock differ", mock.width);
}

const textOf = (length, code) => String.fromCharCode(...Array.from({ length }, code));

function sheetOn(display, { below, pick }, size, frames) {
  const palette = Uint16Array.from({ length: 256 }, () => below(65536));
  const pixels = textOf(frames * size * size, () => pick([46, 46, 1, 97, 255]));
  return display.createSheet(pixels, size, size, palette);
}

const whole = ({ width, height }) => ({ x: 0, y: 0, width, height });

describe.each([...PANELS, { display: "st7789", size: "240x240", rotation: 90, mirror: "yes" }])(
  "the driver draws what the mock does, on %j",
  (settings) => {
    test("boxes, with shapes that reach out of them", () => {
      expectSame(settings, (display, dice) => {
        const { below, pick } = dice;
        const sheet = sheetOn(display, dice, 6, 3);
        const glyphs = textOf(24, () => below(256) & 0x0f);
        display.paint(whole(display), 0, []);
        for (let count = 0; count < 30; count++) {
          const [x, y] = [below(display.width), below(display.height)];
          const box = { x, y, width: below(display.width - x + 1), height: below(display.height - y + 1) };
          const place = () => ({ x: x - 8 + below(box.width + 9), y: y - 8 + below(box.height + 9) });
          const scale = pick([1, 2, 4]);
          const font = { glyphs, firstCode: 65, width: 4, height: 8, scale };
          const shapes = [
            { ...place(), width: 1 + below(40), height: 1 + below(40), colour: below(65536) },
            { ...place(), width: 6 * scale, height: 6 * scale, sheet, frame: below(3), scale },
            { ...place(), x, width: 12 * scale, height: 8 * scale, colour: below(65536), font, text: "F A" },
          ];
          // Espruino leaves out a letter that starts in a box's last column.
          if ([0, 8 * scale].includes(box.width - 1)) continue;
          display.paint(box, below(65536), shapes.slice(below(4)));
        }
      });
    });

    test("a tile map, with more kinds of cell than the driver has memory for", () => {
      expectSame(settings, (display, dice) => {
        const { below } = dice;
        const [columns, rows, size, count] = [14, 7, 10, 60];
        const sheet = sheetOn(display, dice, size, count);
        const grid = {
          left: display.width - 141,
          top: 3,
          columns,
          rows,
          size,
          sheet,
          grounds: [31, 2016],
          margin: 1,
        };
        const tiles = display.createTileMap(grid);
        display.paint(whole(display), 0, []);
        tiles.showRows(
          Uint8Array.from({ length: columns * rows }, () => below(count)),
          1,
          rows,
        );
        const cell = () => [1 + below(columns - 2), 1 + below(rows - 2)];
        for (const move of tiles.moves) move(below(count), below(count), ...cell());
        for (const isDown of [false, true]) tiles.showAlong(below(count), ...cell(), isDown);
        tiles.show(below(count), columns - 1, 0);
      });
    });

    test("the canvas, with text over whatever is there", () => {
      expectSame(settings, ({ canvas, width, height }, { below, pick }) => {
        const image = `\x05\x03\x01${textOf(2, () => below(256))}`;
        const place = () => [below(width - 30), below(height - 30)];
        const box = ([x, y]) => [x, y, x + below(30), y + below(30)];
        const inColour = (draw) => () => {
          canvas.setColour(pick([Colour.Foreground, Colour.Background, rgb565(0xff8000)]));
          draw();
          canvas.setColour(Colour.Foreground);
        };
        const calls = [
          inColour(() => canvas.fillRect(...box(place()))),
          inColour(() => canvas.drawText(pick(["AB", "B A\nAA"]), ...place())),
          () => canvas.clearRect(...box(place())),
          () => canvas.drawImage(image, ...place()),
          () => canvas.drawImageDoubled(image, ...place()),
        ];
        canvas.setFont(
          textOf(8, () => below(256)),
          65,
          4,
          8,
        );
        for (const count of [10, 60, 12]) {
          canvas.clear();
          for (let call = 0; call < count; call++) pick(calls)();
          canvas.fillRect(2, 2, 28, 12);
          inColour(() => canvas.drawText("AB", 3, 3))();
          inColour(() => canvas.drawText("AB", 24, 6))();
        }
      });
    });
  },
);

describe("the canvas", () => {
  const settings = { display: "st7735", size: "160x80" };
  const litIn = (board) => [...board.panel.pixels()].flatMap((colour, at) => (colour ? [at] : []));

  test("starts blank, and clips what lies off the glass", () => {
    const board = driven(settings);
    const { canvas } = board.globals.display;
    canvas.fillRect(1.5, 0, -4, -4);
    canvas.fillRect(170, 0, 180, 10);
    canvas.drawImage("\x02\x02\x01\xf0", 159, 79);
    expect(litIn(board)).toEqual([0, 1, 160 * 80 - 1]);
  });

  test("clears only what was drawn, so that a game can clear it for each frame", () => {
    const board = driven(settings);
    const { canvas } = board.globals.display;
    canvas.fillRect(10, 10, 13, 13);
    const before = board.display.busBytes;
    canvas.clear();
    expect([litIn(board), board.display.busBytes - before]).toEqual([[], 11 + 2 * 16]);
  });
});
