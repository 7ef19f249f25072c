import { COLUMNS } from "../../engine/grid";
import { Tile } from "../../engine/tiles";
import type { TitleView } from "../view";
import type { Banner } from "./banner";
import type { ColourContext } from "./context";
import { Frame } from "./frames";
import { Page, Part } from "./glass";
import type { Lawn } from "./lawn";
import { LOGO, LOGO_ROWS, MEAL_PATH } from "./logo.baked";

/** Snakes spell the name on the lawn, and a meal travels down one after another. */
export function createTitleView(context: ColourContext, lawn: Lawn, banner: Banner): TitleView {
  const { display, board, layout, theme, kit, glass } = context;
  const { frames } = lawn;
  /** The logo's first cell. */
  let corner = 0;
  /** Where the meal is, as a place in its path; negative until it has set out. */
  let meal = -1;

  const paintLawn = (rows: number) => {
    corner = ((rows - LOGO_ROWS) >> 1) * COLUMNS;
    meal = -1;
    frames.fill(Tile.Empty).set(board.bulk.bytesOf(LOGO), corner);
    lawn.paintEdge();
    lawn.showRows(0, rows);
    if (!banner.fitsFooter) display.paint(lawn.footer, theme.backdrop, []);
  };

  const showBody = (place: number, first: Frame) => {
    const cell = corner + MEAL_PATH.charCodeAt(place);
    lawn.show(first + frames[cell] - Frame.Body, cell);
  };

  return {
    draw(game, status, hint) {
      const isNew = glass.turnTo(Page.Title);
      const heading = banner.withWarning(game.substr(0, Math.floor(display.width / layout.type.width) - 1));
      const lines = [status, hint];
      const rows = banner.findRows(lines, []);
      if (glass.update(Part.Heading, heading))
        kit.paintLine(heading, lawn.header, theme.backdrop, theme.text, 1);
      if (isNew) paintLawn(rows[0]);
      banner.paint(lines, rows);
    },
    showFrame() {
      if (meal >= 0) showBody(meal, Frame.Body);
      meal = (meal + 1) % MEAL_PATH.length;
      showBody(meal, Frame.Meal);
    },
  };
}
