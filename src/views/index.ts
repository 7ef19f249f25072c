import type { Board } from "../../hal/board";
import type { ColourDisplay } from "../../hal/colour-display";
import type { MonoDisplay } from "../../hal/mono-display";
import type { Edition } from "../edition";
import type { World } from "../world";
import { createColourView } from "./colour";
import { layoutOf } from "./colour/layout";
import { NIGHT } from "./colour/theme";
import { DARK_WATCH, LIGHT_WATCH } from "./colour/watch-themes";
import { createMonoView } from "./mono";
import type { View } from "./view";

function themeOf({ host }: Board) {
  "inline";
  if (!host) return NIGHT;
  return host.isDark ? DARK_WATCH : LIGHT_WATCH;
}

function inColour(board: Board, world: World) {
  const display = board.display as ColourDisplay;
  return createColourView(display, board, world, layoutOf(display), themeOf(board));
}

const inOneBit = (board: Board, world: World) => createMonoView(board.display as MonoDisplay, board, world);

/** The edition is a constant in a bundle, so only the view that suits the board's display is there. */
export function createView(board: Board, edition: Edition, world: World): View {
  const create = edition.isInColour ? inColour : inOneBit;
  return create(board, world);
}
