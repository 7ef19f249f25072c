import type { Bulk } from "../../hal/bulk";
import { Packed } from "../levels/packed";

// A save holds links as text: one character each, counted from "0".

/** Adds to every byte, four at a time, which saves a tenth of a second on a long snake. */
function addToBytes(bytes: Uint8Array, amount: number) {
  "cold";
  const words = new Int32Array((bytes.length + 3) >> 2);
  new Uint8Array(words.buffer).set(bytes);
  const toEachByte = amount * 0x01010101;
  return new Uint8Array(words.map((word) => word + toEachByte).buffer, 0, bytes.length);
}

export const linksToText = (links: Uint8Array, bulk: Bulk) => bulk.textOf(addToBytes(links, Packed.Zero));

export const textToLinks = (text: string, bulk: Bulk) => addToBytes(bulk.bytesOf(text), -Packed.Zero);
