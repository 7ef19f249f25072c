import { assertSamePixels } from "../../hal/mock/pixels";
import { TFT_SIZES } from "../../hal/espruino/tft/chips";

/** Each size of glass once, with a chip that has it. */
export const PANELS = [
  ...new Map(
    Object.entries(TFT_SIZES).flatMap(([display, sizes]) => sizes.map((size) => [size, { display, size }])),
  ).values(),
];

/** The part of `mockGame`'s set-up that gives it that panel. */
export const onPanel = ({ size }) => ({ size: size.split("x").map(Number), colour: true });

/** The bar is painted this soon after a step, in ms. */
export const BAR_DELAY = 15;

/** Throws with a drawing of the pixels that differ. */
export function assertSameColours(actual, expected, what, width) {
  if (Buffer.compare(...[actual, expected].map(({ buffer }) => Buffer.from(buffer))) === 0) return;
  const differences = Uint8Array.from(actual, (colour, at) => colour !== expected[at]);
  assertSamePixels(differences, new Uint8Array(actual.length), what, width);
}
