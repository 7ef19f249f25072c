import type { Box } from "../../../hal/colour-display";
import { rowOf, ROWS } from "../../engine/grid";
import { Sign } from "../signs";
import type { ColourContext } from "./context";
import { Part } from "./painter";
import { Align } from "./kit";
import type { Lawn } from "./lawn";
import { box } from "./layout";

/** The most lines that a banner has. */
export const MOST_LINES = 3;

/** Rows of the lawn, from the first to just before the second. */
export type Rows = [first: number, end: number];

/** A few centred lines: a headline, perhaps more, and a hint. They go below the lawn if there is room, or else over it. */
export function createBanner({ display, board, layout, theme, kit, painter }: ColourContext, lawn: Lawn) {
  const { type, cells } = layout;
  const { edge } = layout.field;

  /** With a rule above and below. */
  const heightOf = (lines: number) => lines * type.line + 2 * edge;

  const colourOf = (index: number, count: number) => {
    if (index === 0 && count > 1) return theme.gold;
    return index === count - 1 && count > 1 ? theme.muted : theme.text;
  };

  /** Spreads the lines over a box, and keeps them from drifting far apart in a tall one. */
  const paintLines = (lines: string[], { x, y, width, height }: Box, ground: number) => {
    const pitch = Math.min(Math.floor(height / lines.length), (3 * type.line) >> 1);
    const spare = (height - pitch * lines.length) >> 1;
    for (let index = 0; index < lines.length; index++) {
      const line = box(x, y + spare + index * pitch, width, pitch);
      const top = index ? line.y : y;
      const bottom = index < lines.length - 1 ? line.y + pitch : y + height;
      const colour = colourOf(index, lines.length);
      display.paint(
        box(x, top, width, bottom - top),
        ground,
        kit.words(lines[index], line, Align.Centre, colour, 1),
      );
    }
  };

  /** In a box of its own, between two rules. */
  const paintRibbon = (lines: string[], { x, y, width, height }: Box) => {
    if (!painter.update(Part.Banner, y + lines.join("\n"))) return;
    display.paint(box(x, y, width, edge), theme.edge, []);
    paintLines(lines, box(x, y + edge, width, height - 2 * edge), theme.backdrop);
    display.paint(box(x, y + height - edge, width, edge), theme.edge, []);
  };

  const fitsFooter = lawn.footer.height >= MOST_LINES * type.line;

  return {
    fitsFooter,
    heightOf,
    /** The first line tells of a battery that is nearly empty. */
    withWarning: (line: string) => (board.power.isLow() ? line + Sign.LowBattery : line),
    /** The lowest rows that hold the lines and none of the heads. If there are none, it drops lines from the start. */
    findRows(lines: string[], heads: number[]): Rows {
      if (fitsFooter) return [ROWS, ROWS];
      for (; lines.length > 0; lines.shift()) {
        const count = Math.ceil(heightOf(lines.length) / cells.size);
        let end = ROWS;
        // Twice over, since moving off one head may land on the other.
        for (const head of heads.concat(heads))
          if (rowOf(head) < end && rowOf(head) >= end - count) end = rowOf(head);
        if (end >= count) return [end - count, end];
      }
      return [ROWS, ROWS];
    },
    /** In the rows that `findRows` gave. */
    paint(lines: string[], rows: Rows) {
      if (!fitsFooter) paintRibbon(lines, lawn.rowsBox(rows[0], rows[1]));
      else if (painter.update(Part.Footer, lines.join("\n"))) {
        painter.forget(Part.Meter);
        paintLines(lines, lawn.footer, theme.backdrop);
      }
    },
    /** For a page whose foot is kept for it. */
    paintIn(lines: string[], place: Box, ground: number) {
      if (painter.update(Part.Banner, lines.join("\n")))
        paintLines(lines.length ? lines : [""], place, ground);
    },
  };
}

export type Banner = ReturnType<typeof createBanner>;
