import { crc32 } from "../../hal/virtual/crc32";
import { Part } from "../../src/levels/packed";
import type { Level } from "../formats/level";
import { levelsOf } from "../formats/level-pack";

// The records of the user's own levels go by what is on them. A level that is renamed or moved keeps its record, and
// one that is changed starts anew. Only levels that are the very same go by their order.

function slotsOf(contents: Uint8Array[]) {
  const sums = contents.map((bytes) => crc32(bytes).toString(36));
  return sums.map((sum, index) => {
    const twins = sums.slice(0, index).filter((other) => other === sum).length;
    return twins ? `${sum}-${twins}` : sum;
  });
}

export const mazeSlots = (mazes: Level[]) =>
  slotsOf(mazes.map(({ tiles, head, heading }) => Uint8Array.of(...tiles, head >> 8, head, heading)));

const withoutName = (packed: string) =>
  packed
    .split("|")
    .filter((_, part) => part !== Part.Name)
    .join("|");

export const adventureSlots = (pack: string) =>
  slotsOf(levelsOf(pack).map((level) => new TextEncoder().encode(withoutName(level))));
