import type { RecordRow, RecordsView } from "../view";
import type { ColourContext } from "./context";
import { Page, Part } from "./glass";
import { Align } from "./kit";
import { box } from "./layout";

/** As on every other display, so that a replay's presses turn the same pages. */
const ROWS_PER_PAGE = 7;

/** Of each column of scores. */
const SCORE_LETTERS = 5;

/** A table under a heading, in stripes. */
export function createRecordsView({ display, layout, theme, kit, glass }: ColourContext): RecordsView {
  const { width, height } = display;
  const { type, padding } = layout;
  const rowHeight = Math.floor((height - 1) / (ROWS_PER_PAGE + 1));
  const headingHeight = height - ROWS_PER_PAGE * rowHeight;
  const letters = Math.floor((width - 2 * padding) / type.width);

  /** `colours` are the ground's, the name's and the best score's. */
  const paintRow = (part: Part, y: number, tall: number, cells: string[], colours: number[]) => {
    if (!glass.update(part, cells.join("\n"))) return;
    const [name, best, next] = cells;
    const line = box(padding, y, width - 2 * padding, tall);
    const last = kit.words(next, line, Align.Right, theme.muted, 1);
    const reserved = next ? SCORE_LETTERS : 0;
    line.width -= reserved * type.width;
    const first = kit.words(
      name.substr(0, letters - reserved - best.length),
      line,
      Align.Left,
      colours[1],
      1,
    );
    display.paint(
      box(0, y, width, tall),
      colours[0],
      first.concat(kit.words(best, line, Align.Right, colours[2], 1), last),
    );
  };

  const cellsOf = ({ name, awards, best, next }: RecordRow, hasMedals: boolean) => [
    name,
    (awards || " ") + ("" + (best || "-")).padStart(SCORE_LETTERS),
    hasMedals ? "" + (next || "-") : "",
  ];

  return {
    rowsPerPage: ROWS_PER_PAGE,
    draw(heading, rows) {
      const hasMedals = rows.some((row) => row.next !== undefined);
      glass.turnTo(Page.Records);
      paintRow(
        Part.Heading,
        0,
        headingHeight,
        [heading, "BEST", hasMedals ? "NEXT" : ""],
        [theme.panel, theme.gold, theme.muted],
      );
      for (let at = 0; at < ROWS_PER_PAGE; at++) {
        const row = rows[at];
        const ground = row && at & 1 ? theme.floor[0] : theme.backdrop;
        const cells = row ? cellsOf(row, hasMedals) : ["", "", ""];
        paintRow(Part.Row + at, headingHeight + at * rowHeight, rowHeight, cells, [
          ground,
          theme.text,
          theme.text,
        ]);
      }
    },
  };
}
