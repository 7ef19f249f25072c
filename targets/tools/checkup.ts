import type { Buttons } from "../../hal/buttons";
import { type Display, Light } from "../../hal/display";
import { Font } from "../../src/views/mono/font";
import { FONT } from "../../src/views/mono/font.baked";

/** What `doctor` does on any board, in its RAM. `lines` go inside a frame with a thick left side. */
export function startCheckup(display: Display, buttons: Buttons, lines: string[]) {
  const { canvas, width, height } = display;
  canvas.setFont(FONT, Font.FirstCode, Font.Width, Font.Height);
  canvas.fillRect(0, 0, width - 1, height - 1);
  canvas.clearRect(2, 1, width - 1, height - 2);
  lines.forEach((line, row) => canvas.drawText(line, 7, 5 + row * 11));
  display.show(0, 0, width, height);
  display.setLight(Light.On);
  buttons.listen((button) => global.snakePressed?.(button));
}
