import type { Buttons } from "../../hal/buttons";
import { type Display, Glass } from "../../hal/display";
import { FONT } from "../../src/render/font.baked";

/** What `doctor` does on any board, in its RAM. `lines` go inside a frame with a thick left side. */
export function startCheckup(display: Display, buttons: Buttons, lines: string[]) {
  display.start({ sprites: "", font: FONT }, () => {});
  display.frame(() => {
    display.fill(0, 0, Glass.Width, Glass.Height, true);
    display.fill(2, 1, Glass.Width - 2, Glass.Height - 2, false);
    lines.forEach((line, row) => display.text(line, 7, 5 + row * 11, true));
  }, true);
  buttons.listen((button) => print("button " + button));
}
