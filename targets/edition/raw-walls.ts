import { Part } from "../../src/levels/packed";

/** The mark between a level's parts, and the bytes that take ten each among Espruino's tokens. */
const UNFIT = /[|\n\r\xa0\xd2]/;

/** A bundled level for a bundle of tokens, where a byte takes a byte: its walls are not in base 64, if they can do without. */
export function withRawWalls(level: string) {
  const parts = level.split("|");
  const bytes = atob(parts[Part.Walls]);
  return UNFIT.test(bytes) ? level : parts.with(Part.Walls, bytes).join("|");
}
