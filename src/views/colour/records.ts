import { RECORDS_A_PAGE, type RecordsView } from "../view";
import type { ColourContext } from "./context";
import { Page, Part } from "./painter";
import { box } from "./layout";

/** Of each column of scores. */
const SCORE_LETTERS = 5;

/** A table under a heading, in stripes. */
export function createRecordsView({ display, layout, theme, kit, painter }: ColourContext): RecordsView {
  const { width, height } = display;
  const { type, padding } = layout;
  const rowHeight = Math.floor((height - 1) / (RECORDS_A_PAGE + 1));
  const headingHeight = height - RECORDS_A_PAGE * rowHeight;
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

  /** @param next missing or empty in a mode without medals */
  const shapesOf = (name: string, best: string, award: string, next: string | undefined, y: number) => {
    "warm";
    const columns = next ? 2 : 1;
    const shapes = [
      kit.plainWords(fitted(name, columns), padding, y, theme.text),
      kit.plainWords(best, startOf(best, columns - 1), y, theme.text),
    ];
    if (next) shapes.push(kit.plainWords(next, startOf(next, 0), y, theme.muted));
    if (next && award !== " ")
      shapes.push(kit.icon(award, right - (columns * SCORE_LETTERS + 1) * type.width, y));
    return shapes;
  };

  return {
    draw(table) {
      const { heading, names } = table;
      const [bests, awards, nexts] = [table.bests, table.awards, table.nexts].map((column) =>
        column.split("\n"),
      );
      painter.turnTo(Page.Records);
      paintHeading(heading, table.nexts !== "");
      for (let at = 0; at < RECORDS_A_PAGE; at++) {
        const isRow = at < names.length;
        if (painter.update(Part.Row + at, isRow ? heading + names[at] + bests[at] : "")) {
          const y = headingHeight + at * rowHeight;
          const wordsY = y + ((rowHeight + 1 - type.height) >> 1);
          const shapes = isRow ? shapesOf(names[at], bests[at], awards[at], nexts[at], wordsY) : [];
          display.paint(
            box(0, y, width, rowHeight),
            isRow && at & 1 ? theme.floor[0] : theme.backdrop,
            shapes,
          );
        }
      }
    },
  };
}
