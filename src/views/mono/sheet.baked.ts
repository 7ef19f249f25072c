// A "baked" module runs in the build, and only the strings that it exports reach the board.
import { Direction, entryOf, Link } from "../../engine/link";
import { Tile } from "../../engine/tiles";
import { drawn, imageOf, packBits, type Picture, times, transposed } from "../picture";
import { Sprite } from "./sprites";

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

const facing = ([right, left]: Picture[], direction: Direction) => {
  const picture = direction < Direction.Left ? right : left;
  return direction & 1 ? transposed(picture) : picture;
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

const sheet: Picture[] = [];
for (const [tile, picture] of Object.entries(tiles)) sheet[Sprite.Tile + Number(tile)] = picture;
sheet[Sprite.Crash] = crash;
sheet[Sprite.Bulge] = bulge;
[mouse, fish, snail].forEach((creature, kind) => (sheet[Sprite.Creature + kind] = creature));
for (let bend = 0; bend <= Link.Bend; bend++) {
  const out = bend & Link.Out;
  const isReversal = (entryOf(bend) ^ out) === 2;
  if (isReversal) continue;
  sheet[Sprite.Head + out] = facing(heads, out);
  sheet[Sprite.OpenHead + out] = facing(openHeads, out);
  sheet[Sprite.Tail + out] = facing(tails, out);
  sheet[Sprite.Body + bend] = bent(bodies, bend);
  sheet[Sprite.RivalPair + bend] = pair(bent(rivalBodies, bend), facing(rivalHeads, out), out);
  for (const link of [bend, bend | Link.Swallowed]) {
    const neck = segment(link);
    sheet[Sprite.TailPair + link] = pair(blank, facing(tails, out), entryOf(bend));
    sheet[Sprite.HeadPair + link] = pair(neck, facing(heads, out), out);
    sheet[Sprite.OpenHeadPair + link] = pair(neck, facing(openHeads, out), out);
  }
}

// Each image once, and the busiest first, since Espruino walks an array from its start.
const all = times(sheet.length, (sprite) => imageOf(sheet[sprite] ?? sheet[0]));
const images = all.filter((image, at) => all.indexOf(image) === at);

/** The images in one string, between a byte that none of them has: the board cuts it up in one native call. */
export const SEPARATOR = [..."~!,;"].filter((sign) => !images.join("").includes(sign))[0];
export const SPRITE_SHEET = images.join(SEPARATOR);
/** By sprite, its place among the images. */
export const SPRITE_PLACES = String.fromCharCode(...all.map((image) => images.indexOf(image)));

export const TILE_FONT = [edge, wall, ...times(Link.Wrapped, segment)]
  .map((glyph) => packBits(transposed(glyph)))
  .join("");
