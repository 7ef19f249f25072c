import { COLUMNS } from "../../engine/grid";
import { Direction, Link } from "../../engine/link";
import { times } from "../picture";

// The title's snake crawls round the logo: along the top of the field, down, back and up. These are in cells.
const ACROSS = COLUMNS - 3;
const DOWN = 6;

const ways = [
  ...times(ACROSS, () => Direction.Right),
  ...times(DOWN, () => Direction.Down),
  ...times(ACROSS, () => Direction.Left),
  ...times(DOWN, () => Direction.Up),
];

const linkAt = (step: number) => (ways[(step || ways.length) - 1] << Link.InShift) + ways[step];

/** A character for each cell of the lap, from the top left: its link, as a letter from "@" on. */
export const LAP = String.fromCharCode(...times(ways.length, (step) => 64 + linkAt(step)));
export const LAP_STEPS = ways.length;
