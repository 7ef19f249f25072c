import { COLUMNS, ROWS } from "../../engine/grid";
import type { TitleView } from "../view";
import type { Banner } from "./banner";
import type { ColourContext } from "./context";
import { Frame } from "./frames";
import { Page, Part } from "./painter";
import type { Lawn } from "./lawn";
import { LOGO, LOGO_ROWS, MEAL_PATH } from "./logo.baked";

/** Snakes spell the name on the lawn, and a meal travels down one after another. */
export function createTitleView(context: ColourContext, lawn: Lawn, banner: Banner): TitleView {
  const { display, board, layout, theme, kit, painter } = context;
  /** The logo is in the middle if the words fit below, and else at the top. */
  const firstRow = banner.fitsFooter ? (ROWS - LOGO_ROWS) >> 1 : 0;
  const endRow = firstRow + LOGO_ROWS;
  const corner = firstRow * COLUMNS;
  /** Where the meal is, as a place in its path; negative until it has set out. */
  let meal = -1;

  const paintLawn = () => {
    meal = -1;
    lawn.frames.set(board.bulk.bytesOf(LOGO), corner);
    lawn.paintRules(firstRow, endRow);
    lawn.showRows(firstRow, endRow);
  };

  const showBody = (place: number, first: Frame) => {
    const cell = MEAL_PATH.charCodeAt(place);
    lawn.show(first + LOGO.charCodeAt(cell) - Frame.Body, corner + cell);
  };

  return {
    draw(game, status, hint) {
      const isNew = painter.turnTo(Page.Title);
      const heading = banner.withWarning(game.substr(0, Math.floor(display.width / layout.type.width) - 1));
      if (painter.update(Part.Heading, heading))
        kit.paintLine(heading, lawn.above(firstRow), theme.backdrop, theme.text, 1);
      if (isNew) paintLawn();
      banner.paintIn([status, hint], lawn.below(endRow), theme.backdrop);
    },
    showFrame() {
      if (meal >= 0) showBody(meal, Frame.Body);
      meal = (meal + 1) % MEAL_PATH.length;
      showBody(meal, Frame.Meal);
    },
  };
}
