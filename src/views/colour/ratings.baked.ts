import { times } from "../picture";
import { MOST_STARS } from "../view";
import { type Drawing, plot, sheetOf, sideBySide } from "./art/drawing";

const SMALL = sideBySide(`
  ..Y.. ..sss..
  ..Y.. .s...s.
  yYYYy .s...s.
  .yYy. sssssss
  .yyy. sss.sss
  oo.oo sss.sss
  ..... sssssss
`);

const LARGE = sideBySide(`
  ....Y.... ...sssss...
  ....Y.... ..ss...ss..
  ...YYy... ..s.....s..
  YYYYYyyyy ..s.....s..
  .yYYYyyo. .sssssssss.
  ..yYyyo.. .sssssssss.
  ..yyyyo.. .ssss.ssss.
  .yyyoyyo. .sss...sss.
  .yo...yo. .ssss.ssss.
  ......... .ssss.ssss.
  ......... .sssssssss.
`);

/** Three stars in a triangle, with each count of them lit; and then the lock. */
function ratings([star, lock]: Drawing[], size: number) {
  const spare = size - star[0].length;
  const places = [
    [0, size >> 1],
    [spare, size >> 1],
    [spare >> 1, 0],
  ];
  const starsAt = (lit: number) => (x: number, y: number) => {
    const letters = places.map(([left, top]) => star[y - top]?.[x - left] ?? ".");
    const which = letters.findIndex((letter) => letter !== ".");
    if (which < 0) return ".";
    return which < lit ? letters[which] : "s";
  };
  const inset = (size - lock.length) >> 1;
  const locked = plot(size, size, (x, y) => (lock[y - inset]?.[x - inset] === "s" ? "u" : "."));
  return sheetOf([...times(MOST_STARS + 1, (lit) => plot(size, size, starsAt(lit))), locked]);
}

export const SMALL_RATINGS = ratings(SMALL, 12);
export const LARGE_RATINGS = ratings(LARGE, 21);
