import { Link } from "../../engine/link";
import { Look, Thing } from "../../engine/things";
import { Tile } from "../../engine/tiles";
import { MOST_LEVELS } from "../../levels/extras";
import {
  drawn,
  facing,
  glyphOf,
  imageOf,
  packBits,
  type Picture,
  sheetOf,
  times,
  transposed,
} from "../picture";
import { emblemOf, LEVELS_IN_WORLD } from "../view";
import { CELL } from "./layout";
import { SPRITES } from "./sheet.baked";
import { Sprite } from "./sprites";

// Doors and poison stand in gaps of the dithered walls, so one is solid and the other is mostly blank.
const [portalA, portalB, key, door, feast, shrinker, poison, hazard] = drawn(`
  .##.  ####  ##..  ####  .##.  ....  ....  #..#
  #..#  #..#  ####  ####  ####  ####  .##.  ####
  #..#  #..#  ##.#  ####  ####  ....  .##.  ####
  .##.  ####  ....  ####  .##.  ....  ....  #..#
`);

/** Facing right, and then left. */
const dazedHeads = drawn(`
  ###.  .###
  #..#  #..#
  #..#  #..#
  ###.  .###
`);

/** The snake and the prize are the other modes'. */
function spriteOf(sprite: number): Picture {
  const bits = SPRITES.substr(3 + 2 * sprite, 2);
  const isLit = (at: number) => !!(bits.charCodeAt(at >> 3) & (128 >> (at & 7)));
  return times(CELL, (y) => times(CELL, (x) => isLit(y * CELL + x)));
}

const things: Record<Thing, Picture> = {
  [Thing.PortalA]: portalA,
  [Thing.PortalB]: portalB,
  [Thing.Key]: key,
  [Thing.Door]: door,
  [Thing.Feast]: feast,
  [Thing.Shrinker]: shrinker,
  [Thing.Poison]: poison,
  [Thing.HazardAcross]: hazard,
  [Thing.HazardDown]: transposed(hazard),
};

function pictureOf(look: number) {
  const direction = look & Link.Out;
  if (look >= Look.Tail) return spriteOf(Sprite.Tail + direction);
  if (look >= Look.DazedHead) return facing(dazedHeads, direction);
  if (look >= Look.Head) return spriteOf(Sprite.Head + direction);
  if (look >= Look.Body)
    return spriteOf(look & Link.Swallowed ? Sprite.Bulge : Sprite.Body + (look & Link.Bend));
  const tile = look - Look.Tile;
  return things[tile as Thing] ?? spriteOf(Sprite.Tile + (tile === Tile.Prize ? tile : Tile.Empty));
}

const pictures = times(Look.End - Look.Tile, (at) => pictureOf(Look.Tile + at));

/** From the prize on. Walls are on the field already. */
export const LOOK_FONT = pictures
  .slice(Tile.Prize)
  .map((picture) => packBits(transposed(picture)))
  .join("");

export const LOOKS = sheetOf(pictures);

export const KEY = imageOf(
  drawn(`
    ###.....
    #.######
    #.#..#.#
    ###..#.#
  `)[0],
);

/** A level on the map: with no star, one, two and three; and locked. */
export const MAP_FONT = drawn(`
  ...............  ...............  ...............  .......#.......  ...............
  ...............  ...............  ...............  .......#.......  ...............
  .......#.......  .......#.......  .......#.......  .....#####.....  ......###......
  ...............  ...............  ...............  ......###......  .....#...#.....
  ...............  ...............  ...............  ......#.#......  .....#...#.....
  ...............  ....#..........  ....#.....#....  ....#.....#....  ....#######....
  ...............  ....#..........  ....#.....#....  ....#.....#....  ....###.###....
  ....#.....#....  ..#####...#....  ..#####.#####..  ..#####.#####..  ....###.###....
  ...............  ...###.........  ...###...###...  ...###...###...  ....#######....
  ...............  ...#.#.........  ...#.#...#.#...  ...#.#...#.#...  ...............
`)
  .map((picture) => glyphOf(picture, 20, picture.length))
  .join("");

/** An emblem and the gap below it, before they are doubled. */
export const EMBLEM_ROWS = 7;

/** Those of the worlds, one below the other. */
export const EMBLEMS = packBits(
  times((MOST_LEVELS / LEVELS_IN_WORLD) * EMBLEM_ROWS, (y) => {
    const emblem = pictures[emblemOf(Math.floor(y / EMBLEM_ROWS))];
    return times(CELL, (x) => !!emblem[y % EMBLEM_ROWS]?.[x]);
  }),
);
