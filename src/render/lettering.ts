import { type Display, Font, Glass } from "../../hal/display";

const enum Panel {
  Line = 9,
  /** The first cell of the field in the lower half of the screen. */
  MiddleCell = 6 * 32,
}

/** Words on the screens around the game. */
export function createLettering(display: Display) {
  const centred = (text: string, y: number) =>
    display.text(text, (Glass.Width - text.length * Font.Width) / 2, y, true);

  return {
    centred,
    /** A framed box of centred lines, in the half of the screen that leaves a cell of the field in view. */
    panel(lines: string[], keepClear: number) {
      const height = lines.length * Panel.Line + 4;
      const top = keepClear < Panel.MiddleCell ? 63 - height : 32 - height;
      display.fill(0, top - 1, Glass.Width, height + 2, false);
      display.fill(0, top, Glass.Width, height, true);
      display.fill(1, top + 1, Glass.Width - 2, height - 2, false);
      lines.forEach((line, row) => centred(line, top + 3 + row * Panel.Line));
    },
    /** A row of a list, with its value at the right. */
    row(label: string, value: string, index: number, chosen: boolean) {
      const y = index * Panel.Line + 1;
      if (chosen) display.fill(0, y - 1, Glass.Width, Panel.Line, true);
      display.text(label, 2, y, !chosen);
      display.text(value, Glass.Width - 1 - value.length * Font.Width, y, !chosen);
    },
  };
}
