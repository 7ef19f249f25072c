import type { Board } from "../../../hal/board";
import type { MonoDisplay } from "../../../hal/mono-display";
import type { World } from "../../world";
import type { View } from "../view";
import { createAdventureView } from "./adventure";
import { createBarView } from "./bar";
import { createCells } from "./cells";
import { createFieldView } from "./field";
import type { MonoContext } from "./context";
import { createLayout } from "./layout";
import { createMenuView } from "./menu";
import { createOverlayView } from "./overlay";
import { createRecordsView } from "./records";
import { createSnakeView } from "./snake";
import { createText } from "./text";
import { createTitleView } from "./title";
import { createTrailsView } from "./trails";

/** The one-bit look, with cells of 4 pixels, for a display of 128 x 64 or larger. */
export function createMonoView(display: MonoDisplay, board: Board, world: World): View {
  const { bulk } = board;
  const layout = createLayout(display);
  const text = createText(display, board);
  const cells = createCells(display, layout, bulk);
  const context: MonoContext = { display, bulk, world, layout, text, cells };
  const field = createFieldView(context);

  return {
    field,
    snake: createSnakeView(context),
    trails: createTrailsView(context),
    adventure: createAdventureView(context, field.setAside),
    bar: createBarView(context),
    overlay: createOverlayView(context, field.setAside),
    title: createTitleView(context),
    menu: createMenuView(context),
    records: createRecordsView(context),
    present() {
      "inline";
      display.show(0, 0, display.width, display.height);
    },
  };
}
