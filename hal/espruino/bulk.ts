import type { Bulk } from "../bulk";

// Bound, they are never handed this object as their `this`, so the build may shorten its names.
export const createBulk = (): Bulk => ({
  bytesOf: E.toUint8Array.bind(E),
  textOf: E.toString.bind(E),
  sum: E.sum.bind(E),
  translate: E.mapInPlace.bind(E),
});
