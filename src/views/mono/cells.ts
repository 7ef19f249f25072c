import type { Bulk } from "../../../hal/bulk";
import type { MonoDisplay } from "../../../hal/mono-display";
import { ROW_SHIFT } from "../../engine/grid";
import { Link } from "../../engine/link";
import { CELL, CELL_SHIFT, GAME_HEIGHT, type Layout } from "./layout";
import { PAIR_FRAMES, PAIR_OFFSETS, SPRITES, TALL_PAIRS, WIDE_PAIRS } from "./sheet.baked";

/** Sprites on the cells of the field. */
export function createCells(display: MonoDisplay, { top, xOf, yOf }: Layout, bulk: Bulk) {
  const pairFrames = bulk.bytesOf(bulk.textOf(PAIR_FRAMES));
  const pairOffsets = bulk.bytesOf(bulk.textOf(PAIR_OFFSETS));

  const drawSprite = (sprite: number, cell: number) => {
    "inline";
    display.drawFrame(SPRITES, sprite, xOf(cell), yOf(cell));
  };

  const drawPairAt = (pair: number, link: number, x: number, y: number) => {
    "inline";
    display.drawFrame(link & Link.CameVertically ? TALL_PAIRS : WIDE_PAIRS, pairFrames[pair], x, y);
  };

  /** Draws and shows a segment and the cell behind it, in one sprite. They must not lie across an edge. */
  const showPairInline = (pair: number, cell: number, link: number) => {
    "inline";
    const corner = cell + pairOffsets[link];
    const x = xOf(corner);
    // Its row times `CELL`.
    const y = ((corner >> (ROW_SHIFT - CELL_SHIFT)) & (GAME_HEIGHT - CELL)) + top;
    drawPairAt(pair, link, x, y);
    // Two calls, so that the build knows each one's size.
    if (link & Link.CameVertically) display.showPatch(x, y, CELL, 2 * CELL);
    else display.showPatch(x, y, 2 * CELL, CELL);
  };

  return {
    draw(sprite: number, cell: number) {
      "warm";
      drawSprite(sprite, cell);
    },
    /** Draws one cell, and shows it at once. */
    show(sprite: number, cell: number) {
      "warm";
      drawSprite(sprite, cell);
      display.showPatch(xOf(cell), yOf(cell), CELL, CELL);
    },
    /** @param corner the pair's top left cell */
    drawPair: (pair: number, corner: number, link: number) =>
      drawPairAt(pair, link, xOf(corner), yOf(corner)),
    showPairInline,
    /** The same as a call, where a copy would cost more bytes than it saves time. */
    showPair(pair: number, cell: number, link: number) {
      "warm";
      showPairInline(pair, cell, link);
    },
  };
}

export type Cells = ReturnType<typeof createCells>;
