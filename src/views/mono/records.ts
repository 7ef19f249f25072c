import type { RecordsView } from "../view";
import type { MonoContext } from "./context";
import { Font } from "./font";

/** What a row has room for beside a medal and two scores. */
const NAME_LETTERS = 10;

export function createRecordsView({ display, text }: MonoContext): RecordsView {
  const { canvas, width, height } = display;

  return {
    rowsPerPage: Math.floor(height / Font.Height) - 1,
    draw(heading, rows) {
      const hasMedals = rows.some((row) => row.next !== undefined);
      canvas.clear();
      text.drawRow(heading, hasMedals ? "BEST NEXT" : "BEST", 0, width);
      let y = 1;
      for (const { name, awards, best, next } of rows) {
        y += Font.Height;
        const scores = awards + ("" + (best || "-")).padStart(5);
        if (hasMedals)
          text.drawRow(name.substr(0, NAME_LETTERS), scores + ("" + (next || "-")).padStart(5), y, width);
        else text.drawRow(name, scores, y, width);
      }
    },
  };
}
