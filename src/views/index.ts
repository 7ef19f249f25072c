import type { Board } from "../../hal/board";
import type { World } from "../world";
import { createMonoView } from "./mono";
import type { View } from "./view";

/** The view that suits the board's display. In a bundle the display's depth is a constant, so only that one is there. */
export function createView(board: Board, world: World): View {
  return createMonoView(board.display, board, world);
}
