import type { Board } from "../../hal/board";
import type { World } from "../world";
import { createColourView } from "./colour";
import { layoutOf } from "./colour/layout";
import { NIGHT } from "./colour/theme";
import { createMonoView } from "./mono";
import type { View } from "./view";

/** The view that suits the board's display. In a bundle the display's depth is a constant, so only that one is there. */
export function createView(board: Board, world: World): View {
  const { display } = board;
  if (display.depth === 1) return createMonoView(display, board, world);
  return createColourView(display, board, world, layoutOf(display), NIGHT);
}
