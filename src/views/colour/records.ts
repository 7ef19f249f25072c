import type { RecordRow, RecordsView } from "../view";
import type { ColourContext } from "./context";
import { Page, Part } from "./painter";
import { box } from "./layout";

/** As on every other display, so that a replay's presses turn the same pages. */
const ROWS_PER_PAGE = 7;

/** Of each column of scores. */
const SCORE_LETTERS = 5;

/** A table under a heading, in stripes. */
export function createRecordsView({ display, layout, theme, kit, painter }: ColourContext): RecordsView {
  const { width, height } = display;
  const { type, padding } = layout;
  const rowHeight = Math.floor((height - 1) / (ROWS_PER_PAGE + 1));
  const headingHeight = height - ROWS_PER_PAGE * rowHeight;
  const letters = Math.floor((width - 2 * padding) / type.width);
  const right = width - padding;

  /** Where words start that end at the right of a column. Columns count from the right. */
  const startOf = (text: string, column: number) => {
    "inline";
    return right - (column * SCORE_LETTERS + text.length) * type.width;
  };

  /** What a row has room for beside so many columns of scores and a medal. */
  const fitted = (name: string, columns: number) => {
    "inline";
    return name.substr(0, letters - columns * SCORE_LETTERS - 1);
  };

  const paintHeading = (heading: string, hasMedals: boolean) => {
    if (!painter.update(Part.Heading, heading + hasMedals)) return;
    const y = (headingHeight + 1 - type.height) >> 1;
    const titles = hasMedals ? "BEST NEXT" : "BEST";
    const shapes = [
      kit.plainWords(heading, padding, y, theme.gold),
      kit.plainWords(titles, right - titles.length * type.width, y, theme.muted),
    ];
    display.paint(box(0, 0, width, headingHeight), theme.panel, shapes);
  };

  const shapesOf = ({ name, awards, best, next }: RecordRow, y: number, columns: number) => {
    "warm";
    const bestText = "" + (best || "-");
    const nextText = "" + (next || "-");
    const shapes = [
      kit.plainWords(fitted(name, columns), padding, y, theme.text),
      kit.plainWords(bestText, startOf(bestText, columns - 1), y, theme.text),
    ];
    if (columns > 1) shapes.push(kit.plainWords(nextText, startOf(nextText, 0), y, theme.muted));
    if (awards) shapes.push(kit.icon(awards, right - (columns * SCORE_LETTERS + 1) * type.width, y));
    return shapes;
  };

  return {
    rowsPerPage: ROWS_PER_PAGE,
    draw(heading, rows) {
      const hasMedals = rows.some((row) => row.next !== undefined);
      painter.turnTo(Page.Records);
      paintHeading(heading, hasMedals);
      for (let at = 0; at < ROWS_PER_PAGE; at++) {
        const row = rows[at];
        if (painter.update(Part.Row + at, row ? heading + row.name + row.best : "")) {
          const y = headingHeight + at * rowHeight;
          const shapes = row
            ? shapesOf(row, y + ((rowHeight + 1 - type.height) >> 1), hasMedals ? 2 : 1)
            : [];
          display.paint(box(0, y, width, rowHeight), row && at & 1 ? theme.floor[0] : theme.backdrop, shapes);
        }
      }
    },
  };
}
