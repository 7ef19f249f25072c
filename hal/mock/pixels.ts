import { Mono } from "../mono-display";

/** One-bit pixels, row by row, as lines of `#` and `.`. */
export const drawingOf = (pixels: ArrayLike<number>, width: number = Mono.Width) =>
  Array.from(pixels, (lit, at) => (lit ? "#" : ".") + (at % width === width - 1 ? "\n" : "")).join("");

/** Throws with both pictures, and where they differ, as text. */
export function assertSamePixels(actual: Uint8Array, expected: Uint8Array, what: string, width?: number) {
  if (Buffer.compare(actual, expected) === 0) return;
  const difference = actual.map((lit, at) => lit ^ expected[at]);
  const drawings = Object.entries({ actual, expected, difference }).map(
    ([name, pixels]) => `${name}:\n${drawingOf(pixels, width)}`,
  );
  throw new Error(`${what}\n${drawings.join("")}`);
}
