import type { Bulk } from "../../../hal/bulk";
import type { Display } from "../../../hal/display";
import type { Power } from "../../../hal/power";
import { Sign } from "../signs";
import { Font } from "./font";
import { FONT } from "./font.baked";

/** From one line of words to the next, in pixels. */
export const LINE = Font.Height + 1;

/** Words on the display, whose font this sets. */
export function createText({ canvas, width }: Display, bulk: Bulk, power: Power) {
  const glyphs = bulk.textOf(FONT);
  const useFont = () => canvas.setFont(glyphs, Font.FirstCode, Font.Width, Font.Height);
  useFont();

  return {
    /** Call after drawing in another font. */
    useFont,
    drawCentred(text: string, y: number) {
      "warm";
      canvas.drawText(text, width / 2 - text.length * (Font.Width / 2), y);
    },
    /** Words at both ends of a line. */
    drawRow(label: string, value: string, y: number, right: number) {
      "warm";
      canvas.drawText(label, 2, y);
      canvas.drawText(value, right - value.length * Font.Width, y);
    },
    /** Marks the top right corner while the battery is nearly empty. */
    drawBatteryWarning() {
      if (!power.isLow()) return;
      canvas.clearRect(width - 8, 0, width - 1, Font.Height - 1);
      canvas.drawText(Sign.LowBattery, width - Font.Width, 0);
    },
  };
}

export type Text = ReturnType<typeof createText>;
