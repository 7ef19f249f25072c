import type { Board } from "../../../hal/board";
import type { MonoDisplay } from "../../../hal/mono-display";
import { Sign } from "../signs";
import { Font } from "./font";
import { FONT } from "./font.baked";

/** From one line of words to the next, in pixels. */
export const LINE = Font.Height + 1;

/** Words on the display, whose font this sets. */
export function createText(display: MonoDisplay, { power, radio }: Board) {
  const { canvas, width } = display;
  const useFont = () => {
    "warm";
    canvas.setFont(FONT, Font.FirstCode, Font.Width, Font.Height);
  };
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
      "inline";
      canvas.drawText(label, 2, y);
      if (value) canvas.drawText(value, right - value.length * Font.Width, y);
    },
    /** A small picture at twice its size, as the display's `drawDoubled` takes it. */
    drawEmblem(bits: string, columns: number, rows: number, x: number, y: number) {
      "warm";
      display.drawDoubled(bits, columns, rows, x, y);
      useFont();
    },
    /** Marks the top right corner while the radio is open, or the battery nearly empty. */
    drawStatusSigns() {
      "warm";
      const signs = (radio && radio.isOpen ? Sign.Radio : "") + (power.isLow() ? Sign.LowBattery : "");
      if (!signs) return;
      const x = width - signs.length * Font.Width;
      canvas.clearRect(x - 2, 0, width - 1, Font.Height - 1);
      canvas.drawText(signs, x, 0);
    },
  };
}

export type Text = ReturnType<typeof createText>;
