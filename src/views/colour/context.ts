import type { Board } from "../../../hal/board";
import type { ColourDisplay } from "../../../hal/colour-display";
import type { World } from "../../world";
import type { Painter } from "./painter";
import type { Kit } from "./kit";
import type { Layout } from "./layout";
import type { Theme } from "./theme";

/** What each part of the colour view is given. */
export interface ColourContext {
  display: ColourDisplay;
  board: Board;
  world: World;
  layout: Layout;
  theme: Theme;
  kit: Kit;
  painter: Painter;
}
