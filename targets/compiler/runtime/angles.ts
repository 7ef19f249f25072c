import { $sqrt } from "./numbers";

// A Pixl.js's sine is wrong from the sixth digit, and its arc tangent from the second. On every board the cosine,
// the tangent, the arc sine and the arc cosine are made from those two in ways that lose digits.

/** The sine of `angle` plus some quarter turns, by Taylor's series within an eighth of a turn from one. */
const sine = (angle: number, quarters: number) => {
  const rest = angle % (2 * Math.PI);
  const near = Math.round(rest / (Math.PI / 2));
  // A quarter turn in three parts: its first 33 bits, the rest of what a number holds of it, and what that lacks.
  const high = 6746518852 / 4294967296;
  const rough = rest - near * high - near * (Math.PI / 2 - high);
  const lacked = ((angle - rest) / (Math.PI / 2) + near) * 6.123233995736766e-17;
  const x = rough - lacked;
  const tail = rough - x - lacked;
  const square = x * x;
  const isCosine = (near + quarters) & 1;
  let series = 1;
  for (let term = 17 + isCosine; term > 4; term -= 2) series = 1 - (square * series) / (term * term - term);
  const start = 1 - square / 2;
  const size = isCosine
    ? start + (1 - start - square / 2 + ((square * square * series) / 24 - x * tail))
    : x + (tail * start - (x * square * series) / 6);
  return (near + quarters) & 2 ? -size : size;
};
export const $sin = (angle: number) => sine(angle, 0);
export const $cos = (angle: number) => sine(angle, 1);
export const $tan = (angle: number) => sine(angle, 0) / sine(angle, 1);

/** The board's own is right up to 0.42. */
export const $atan = (slope: number) => {
  const size = Math.abs(slope);
  if (!(size > 0.42)) return Math.atan(slope);
  const angle =
    size > 2.4 ? Math.PI / 2 - Math.atan(1 / size) : Math.PI / 4 + Math.atan((size - 1) / (size + 1));
  return slope < 0 ? -angle : angle;
};

export const $atan2 = (y: number, x: number) => {
  const rise = Math.abs(y);
  const run = Math.abs(x);
  // Zero over zero is flat, and infinity over infinity a diagonal. Only its reciprocal tells -0 from 0.
  const acute = $atan(rise === run ? rise && 1 : rise / run);
  const angle = x < 0 || 1 / x < 0 ? Math.PI - acute : acute;
  return y < 0 || 1 / y < 0 ? angle / -1 : angle;
};
export const $asin = (height: number) => $atan(height / $sqrt((1 - height) * (1 + height)));
export const $acos = (width: number) => 2 * $atan($sqrt((1 - width) / (1 + width)));
