// A "baked" module runs in the build, and only the strings that it exports reach the board.
import { COLUMNS } from "../../engine/grid";
import { Direction, entryOf, Link } from "../../engine/link";
import { Tile } from "../../engine/tiles";
import { drawn, facing, imageOf, packBits, type Picture, sheetOf, times, transposed } from "../picture";
import { BAR_HEIGHT, CELL } from "./layout";
import { Pair, Sprite } from "./sprites";

// A body is three pixels thick, with a gap below and to the right, so that a coil shows its way. What goes
// down is what goes right with rows for columns; and so is up of left, which keeps the gap where it is.

/** Each facing right, and then left. */
const heads = drawn(`
  ###.  .###
  #.##  ##.#
  ####  ####
  .##.  .##.
`);
const openHeads = drawn(`
  ####  ####
  #.#.  .#.#
  ##..  ..##
  ####  ####
`);
const tails = drawn(`
  ...#  ##..
  ####  ####
  ..##  #...
  ....  ....
`);
const rivalHeads = drawn(`
  .##.  .##.
  #..#  #..#
  #..#  #..#
  .##.  .##.
`);

/** Straight; and the bends, by the sides that they join: left and down, left and up, right and down, right and up. */
const bodies = drawn(`
  ##.#  ##..  ###.  .###  ####
  ####  ###.  ###.  ####  ####
  .###  ###.  ##..  ####  .###
  ....  ###.  ....  ###.  ....
`);
const rivalBodies = drawn(`
  .#..  .#..  .#..  .#..  .#..
  ####  ###.  ###.  ####  ####
  .#..  .#..  .#..  .#..  .#..
  ....  .#..  ....  .#..  ....
`);

const [bulge, blank, crash, wall, edge] = drawn(`
  ####  ....  #..#  #.#.  ....
  ####  ....  .##.  .#.#  ....
  ####  ....  .##.  #.#.  ....
  .##.  ....  #..#  .#.#  .#..
`);

const [prize] = drawn(`
  ..#.
  .##.
  ####
  .##.
`);

/** Nearly solid, so that they stand out from a wall. */
const [mouse, fish, snail] = drawn(`
  #..#  #.##  ##.#
  ####  ####  ##.#
  ####  ####  ####
  .##.  #.##  ####
`);

/** A snake's cells are drawn from its links, and not from here. */
const tiles: Record<Tile, Picture> = {
  [Tile.Empty]: blank,
  [Tile.Wall]: wall,
  [Tile.Prize]: prize,
  [Tile.Snake]: bulge,
};

const bent = ([straight, ...bends]: Picture[], link: number) => {
  const sides = [entryOf(link) ^ 2, link & Link.Out];
  if (!((sides[0] ^ sides[1]) & 1)) return link & 1 ? transposed(straight) : straight;
  return bends[(sides.includes(Direction.Right) ? 2 : 0) + (sides.includes(Direction.Up) ? 1 : 0)];
};

/** Two cells as one picture, `front` being one step from `back`. */
const pair = (back: Picture, front: Picture, direction: Direction): Picture => {
  const [first, second] = direction < Direction.Left ? [back, front] : [front, back];
  return direction & 1 ? [...first, ...second] : first.map((row, y) => [...row, ...second[y]]);
};

const segment = (link: number) => (link & Link.Swallowed ? bulge : bent(bodies, link));

const sprites: Picture[] = [];
const pairs: Picture[] = [];
for (const [tile, picture] of Object.entries(tiles)) sprites[Sprite.Tile + Number(tile)] = picture;
sprites[Sprite.Crash] = crash;
sprites[Sprite.Bulge] = bulge;
[mouse, fish, snail].forEach((creature, kind) => {
  sprites[Sprite.Creature + kind] = creature;
});
for (let bend = 0; bend <= Link.Bend; bend++) {
  const out = bend & Link.Out;
  const isReversal = (entryOf(bend) ^ out) === 2;
  if (isReversal) continue;
  sprites[Sprite.Head + out] = facing(heads, out);
  sprites[Sprite.OpenHead + out] = facing(openHeads, out);
  sprites[Sprite.Tail + out] = facing(tails, out);
  sprites[Sprite.Body + bend] = bent(bodies, bend);
  pairs[Pair.Rival + bend] = pair(bent(rivalBodies, bend), facing(rivalHeads, out), out);
  for (const link of [bend, bend | Link.Swallowed]) {
    const neck = segment(link);
    pairs[Pair.Tail + link] = pair(blank, facing(tails, out), entryOf(bend));
    pairs[Pair.Head + link] = pair(neck, facing(heads, out), out);
    pairs[Pair.OpenHead + link] = pair(neck, facing(openHeads, out), out);
  }
}

export const SPRITES = sheetOf(times(sprites.length, (sprite) => sprites[sprite] ?? blank));

const isTall = (picture: Picture) => picture.length > picture[0].length;
const imagesOfPairs = times(pairs.length, (at) => imageOf(pairs[at] ?? pairs[0]));
const distinct = pairs.filter((picture, at) => imagesOfPairs.indexOf(imageOf(picture)) === at);
const [wide, tall] = [distinct.filter((picture) => !isTall(picture)), distinct.filter(isTall)];

/** Pairs that lie side by side, and those that stand one above the other. */
export const WIDE_PAIRS = sheetOf(wide);
export const TALL_PAIRS = sheetOf(tall);
/** By `Pair`, its frame in the one sheet or the other. */
export const PAIR_FRAMES = String.fromCharCode(
  ...imagesOfPairs.map((image) =>
    Math.max(wide.map(imageOf).indexOf(image), tall.map(imageOf).indexOf(image)),
  ),
);

/** How many cells the score bar would hold. */
const BAR_CELLS = (BAR_HEIGHT / CELL) * COLUMNS;
/** By the way that it was entered: how far a pair's first cell lies before a segment's own. */
const CELLS_BACK = [1, COLUMNS, 0, 0];
/** By a segment's link: from its cell to the top left cell of its pair, with the bar's cells counted in. */
export const PAIR_OFFSETS = String.fromCharCode(
  ...times(Link.Wrapped, (link) => BAR_CELLS - CELLS_BACK[entryOf(link)]),
);

export const TILE_FONT = [prize, edge, wall, ...times(Link.Wrapped, segment)]
  .map((glyph) => packBits(transposed(glyph)))
  .join("");
