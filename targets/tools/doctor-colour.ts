// Runs in the RAM of a board with a colour panel, for `doctor`. targets/link/doctor-panel.ts says how to read it.
import { type Box, rgb565, type Shape } from "../../hal/colour-display";
import { Light } from "../../hal/display";
import { createGpioButtons } from "../../hal/espruino/gpio-buttons";
import { createTft } from "../../hal/espruino/tft/tft";
import { layoutOf } from "../../src/views/colour/layout";
import { Font } from "../../src/views/mono/font";
import { Sign } from "../../src/views/signs";

const BLACK = 0;
const WHITE = rgb565(0xffffff);
const BLINK_MS = 1500;

const display = createTft(WIRING);
const buttons = createGpioButtons(WIRING);
const { width, height } = display;
const { type } = layoutOf(display);
const font = {
  glyphs: type.glyphs(),
  firstCode: Font.FirstCode,
  width: type.width,
  height: type.height,
  scale: 1,
};

/** Inside a frame of one pixel and a gap, the pattern has four bands. */
const INSET = 3;
const bandHeight = (height - 2 * INSET) >> 2;

const band = (index: number, x = INSET, across = width - 2 * INSET): Box => ({
  x,
  y: INSET + index * bandHeight,
  width: across,
  height: bandHeight,
});

function label(box: Box, text: string, ground: number, colour: number) {
  const across = text.length * font.width;
  const x = box.x + ((box.width - across) >> 1);
  const y = box.y + ((box.height - font.height) >> 1);
  const words: Shape = { x, y, width: across, height: font.height, colour, font, text };
  display.paint(box, ground, [words]);
}

const third = Math.floor((width - 2 * INSET) / 3);
display.paint({ x: 0, y: 0, width, height }, WHITE, []);
display.paint({ x: 1, y: 1, width: width - 2, height: height - 2 }, BLACK, []);
label(band(0), Sign.Up + " THIS SIDE UP", BLACK, WHITE);
label(band(1, INSET, third), "RED", rgb565(0xff0000), WHITE);
label(band(1, INSET + third, third), "GREEN", rgb565(0x00ff00), BLACK);
label(band(1, INSET + 2 * third, third), "BLUE", rgb565(0x0000ff), WHITE);
label(band(2), "WHITE ON BLACK", BLACK, WHITE);
display.setLight(Light.On);

if (WIRING.backlight >= 0) {
  let isDim = true;
  const blink = () => {
    isDim = !isDim;
    label(band(3), isDim ? "LIGHT: DIM" : "LIGHT: FULL", BLACK, WHITE);
    display.setLight(isDim ? Light.Dim : Light.On);
  };
  blink();
  setInterval(blink, BLINK_MS);
}

const { finger } = buttons;
if (finger) {
  const side = width >> 3;
  label(band(0, INSET, side), "1", WHITE, BLACK);
  label(band(0, width - INSET - side, side), "2", WHITE, BLACK);
  finger.onMove(() => {
    const dot = { x: Math.min(finger.x, width - 2), y: Math.min(finger.y, height - 2), width: 2, height: 2 };
    display.paint(dot, rgb565(0xff00ff), []);
  });
  global.snakeTool = { finger: () => [finger.x, finger.y] };
}

buttons.listen((button) => global.snakePressed?.(button));
