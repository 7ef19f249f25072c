import { Tile } from "../../src/engine/tiles";
import { Dose, Thing } from "../../src/engine/things";

export interface TileKind {
  tile: number;
  /** How a map draws it. */
  sign: string;
  name: string;
  /** What it does, as a sentence. */
  effect: string;
}

const PORTAL = "The snake goes into one of the pair, and comes out beyond the other.";
const HAZARD = "at half the snake's speed. It must not touch any part of the snake.";

/** Every tile that a level can hold. */
export const TILE_KINDS: readonly TileKind[] = [
  { tile: Tile.Empty, sign: ".", name: "Empty", effect: "The snake moves through it." },
  { tile: Tile.Wall, sign: "#", name: "Wall", effect: "The snake crashes into it." },
  { tile: Tile.Prize, sign: "*", name: "Prize", effect: "Food that makes the snake 1 longer." },
  { tile: Thing.PortalA, sign: "A", name: "Portal A", effect: PORTAL },
  { tile: Thing.PortalB, sign: "B", name: "Portal B", effect: PORTAL },
  { tile: Thing.Key, sign: "K", name: "Key", effect: "It opens any one door." },
  { tile: Thing.Door, sign: "D", name: "Door", effect: "A wall, until the snake brings a key." },
  { tile: Thing.Feast, sign: "F", name: "Feast", effect: `Food that makes the snake ${Dose.Feast} longer.` },
  {
    tile: Thing.Shrinker,
    sign: "S",
    name: "Shrinker",
    effect: `It makes the snake ${Dose.Shrinker} shorter.`,
  },
  {
    tile: Thing.Poison,
    sign: "P",
    name: "Poison",
    effect: `The snake cannot turn for ${Dose.Poison} steps.`,
  },
  { tile: Thing.HazardAcross, sign: "H", name: "Hazard across", effect: `It goes right and left ${HAZARD}` },
  { tile: Thing.HazardDown, sign: "U", name: "Hazard up and down", effect: `It goes down and up ${HAZARD}` },
];

export const LAST_TILE = Thing.HazardDown;

export const isThing = (tile: number) => tile >= Thing.PortalA;
export const isPortal = (tile: number) => tile === Thing.PortalA || tile === Thing.PortalB;
export const isHazard = (tile: number) => tile >= Thing.HazardAcross;
/** What must all be eaten to clear an Adventure level. */
export const isFood = (tile: number) => tile === Tile.Prize || tile === Thing.Feast;
