import type { Bulk } from "../../hal/bulk";
import { COLUMNS, ROWS, rowOf } from "../engine/grid";
import { Bundled, isRaw, Packed, Part } from "./packed";

/** One level, unpacked. The last one asked for is kept, so a screen that waits can unpack the next game's. */
export function createPlan(bulk: Bulk) {
  const rows = new Int32Array(ROWS);
  const walls = new Uint8Array(rows.buffer);
  const emptyInRow = new Uint8Array(ROWS);
  let unpacked = "";

  /** The same few native calls for any level. */
  const readKinds = (text: string) => {
    const bytes = bulk.bytesOf(isRaw(text) ? text : atob(text));
    const kinds = (bytes.length - Bundled.Kinds) / (COLUMNS / 8 + 1);
    bulk.translate(bytes, rows, new Int32Array(bytes.buffer, Bundled.Kinds, kinds), 4);
    bulk.translate(bytes, emptyInRow, new Uint8Array(bytes.buffer, bytes.length - kinds), 4);
  };

  const addWall = (cell: number) => {
    const bit = 128 >> (cell & 7);
    // Runs overlap where they meet.
    if (!(walls[cell >> 3] & bit)) emptyInRow[rowOf(cell)]--;
    walls[cell >> 3] |= bit;
  };

  const readRuns = (numbers: Uint8Array) => {
    for (let at = Packed.Runs; at < numbers.length; at += 3) {
      const flags = numbers[at + 1] - Packed.Zero;
      let cell = (flags & Packed.Row) * COLUMNS + numbers[at] - Packed.Zero;
      const stride = flags & Packed.Vertical ? COLUMNS : 1;
      for (const end = cell + (numbers[at + 2] - Packed.Zero) * stride; cell < end; cell += stride) {
        if (flags & Packed.Prizes) plan.prizes.push(cell);
        else addWall(cell);
      }
    }
  };

  const read = (level: string) => {
    const parts = level.split("|");
    unpacked = level;
    plan.prizes = [];
    if (parts[Part.Walls]) readKinds(parts[Part.Walls]);
    else {
      rows.fill(0);
      emptyInRow.fill(COLUMNS);
    }
    readRuns(bulk.bytesOf(parts[Part.Numbers]));
  };

  const plan = {
    /** A bit for each cell, the first one highest. */
    walls,
    /** How many cells of each row are no wall. */
    emptyInRow,
    /** The cells of its prizes, some perhaps twice. */
    prizes: [] as number[],
    unpack(level: string) {
      "warm";
      if (level !== unpacked) read(level);
    },
  };
  return plan;
}

export type Plan = ReturnType<typeof createPlan>;
