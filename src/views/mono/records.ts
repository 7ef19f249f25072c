import type { RecordsView } from "../view";
import type { MonoContext } from "./context";
import { Font } from "./font";

const SCORE_WIDTH = 5 * Font.Width;
const FIRST_ROW_TOP = Font.Height + 1;

/** Each column is one text of several lines. */
export function createRecordsView({ display, text }: MonoContext): RecordsView {
  const { canvas, width, height } = display;
  const awardsLeft = width - 2 * SCORE_WIDTH - Font.Width;

  return {
    draw({ heading, names, bests, awards, nexts }) {
      "inline";
      const hasMedals = awards !== "";
      canvas.clear();
      text.drawRow(heading, hasMedals ? "BEST NEXT" : "BEST", 0, width);
      canvas.drawText(names.join("\n"), 2, FIRST_ROW_TOP);
      if (hasMedals) {
        // This cuts long names short.
        canvas.clearRect(awardsLeft, FIRST_ROW_TOP, width - 1, height - 1);
        canvas.drawText(awards, awardsLeft, FIRST_ROW_TOP);
        display.drawTextBefore(nexts, width, FIRST_ROW_TOP);
      }
      display.drawTextBefore(bests, hasMedals ? width - SCORE_WIDTH : width, FIRST_ROW_TOP);
    },
  };
}
