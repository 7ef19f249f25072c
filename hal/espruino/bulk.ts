import type { Bulk } from "../bulk";

export const createBulk = (): Bulk => ({
  bytesOf: E.toUint8Array,
  textOf: E.toString,
  sum: E.sum,
  translate: E.mapInPlace,
});
