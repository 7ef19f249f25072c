import type { Board } from "../../../hal/board";
import type { ColourDisplay } from "../../../hal/colour-display";
import type { World } from "../../world";
import type { View } from "../view";
import { createAdventureView } from "./adventure";
import { createBanner } from "./banner";
import { createBar } from "./bar";
import type { ColourContext } from "./context";
import { createPainter } from "./painter";
import { createKit } from "./kit";
import { createLawn } from "./lawn";
import type { Layout } from "./layout";
import { createMenuView } from "./menu";
import { createRecordsView } from "./records";
import { createScene } from "./scene";
import { createSnakeView } from "./snake";
import type { Theme } from "./theme";
import { createTitleView } from "./title";
import { createTrailsView } from "./trails";

/** The colour look. All of its places and sizes are in `layout`, and all of its colours in `theme`. */
export function createColourView(
  display: ColourDisplay,
  board: Board,
  world: World,
  layout: Layout,
  theme: Theme,
): View {
  const kit = createKit(display, board.bulk, layout, theme);
  const context: ColourContext = { display, board, world, layout, theme, kit, painter: createPainter() };
  const lawn = createLawn(context);
  const banner = createBanner(context, lawn);
  const bar = createBar(context, lawn, banner.fitsFooter);
  const scene = createScene(context, lawn, banner, bar);

  return {
    field: scene.field,
    snake: createSnakeView(context, lawn),
    trails: createTrailsView(context, lawn),
    adventure: createAdventureView(context, lawn, bar),
    bar,
    overlay: scene.overlay,
    title: createTitleView(context, lawn, banner),
    menu: createMenuView(context),
    records: createRecordsView(context),
    present: scene.present,
  };
}
