import type { Bulk } from "../../hal/bulk";
import { COLUMNS, ROWS } from "../engine/grid";
import { Direction } from "../engine/link";
import { Bundled, isRaw, numberAt, Packed, Part } from "./packed";

/** Adds neighbouring bits, then pairs, then fours, and last the four bytes. */
function countBits(word: number) {
  const twos = word - ((word >> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >> 2) & 0x33333333);
  return ((fours + (fours >> 4)) & 0x0f0f0f0f) % 255;
}

/** One level, unpacked. The last one asked for is kept, so a screen that waits can unpack the next game's. */
export function createPlan(bulk: Bulk) {
  const rows = new Int32Array(ROWS);
  const walls = new Uint8Array(rows.buffer);
  let sketched = "";
  let isUnpacked = false;

  /** The same few native calls for any level. */
  const readKinds = (text: string) => {
    "inline";
    const bytes = bulk.bytesOf(isRaw(text) ? text : atob(text));
    bulk.translate(
      bytes,
      rows,
      new Int32Array(bytes.buffer, Bundled.Kinds, (bytes.length - Bundled.Kinds) >> 2),
      4,
    );
  };

  const readRuns = (numbers: string) => {
    for (let at = Packed.Runs; at < numbers.length; at += 3) {
      const flags = numberAt(numbers, at + 1);
      let cell = (flags & Packed.Row) * COLUMNS + numberAt(numbers, at);
      const stride = flags & Packed.Vertical ? COLUMNS : 1;
      for (const end = cell + numberAt(numbers, at + 2) * stride; cell < end; cell += stride) {
        if (flags & Packed.Prizes) plan.prizes.push(cell);
        else walls[cell >> 3] |= 128 >> (cell & 7);
      }
    }
  };

  const readRest = (level: string) => {
    "cold";
    isUnpacked = true;
    plan.heading = numberAt(level, Packed.Heading);
    plan.prizes = [];
    readRuns(level.split("|")[Part.Numbers]);
    plan.emptyInRow.set(rows.map((row) => COLUMNS - countBits(row)));
    plan.empty = bulk.sum(plan.emptyInRow) | 0;
  };

  const plan = {
    /** A bit for each cell, the first one highest. */
    walls,
    /** How many cells are no wall, in all and in each row. */
    empty: 0,
    emptyInRow: new Uint8Array(ROWS),
    /** The cells of its prizes, some perhaps twice. */
    prizes: [] as number[],
    /** Where the snake starts, and which way it faces. */
    head: 0,
    heading: Direction.Right,
    /** Only what a small map of a bundled level shows: `walls` and `head`. */
    sketch(level: string) {
      "warm";
      if (level === sketched) return;
      sketched = level;
      isUnpacked = false;
      plan.head = numberAt(level, Packed.StartY) * COLUMNS + numberAt(level, Packed.StartX);
      const kinds = level.split("|")[Part.Walls];
      if (kinds) readKinds(kinds);
      else rows.fill(0);
    },
    unpack(level: string) {
      "inline";
      // `sketch` asks this too, but the call would cost a start nearly a millisecond.
      if (level !== sketched) plan.sketch(level);
      if (!isUnpacked) readRest(level);
    },
  };
  return plan;
}

export type Plan = ReturnType<typeof createPlan>;
