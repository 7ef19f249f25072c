import type { RecordsView } from "../view";
import type { MonoContext } from "./context";
import { Font } from "./font";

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
        const scores = (best || "-") + (hasMedals ? ("" + (next || "-")).padStart(5) : "");
        text.drawRow(hasMedals ? name.padEnd(9) + awards : name, scores, y, width);
      }
    },
  };
}
