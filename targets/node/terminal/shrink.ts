import { type Colour, fromRgb565, type Picture } from "../../../hal/virtual/picture";

/** A colour picture at another size, row by row. Each dot is the mean of the pixels that it covers. */
export function shrink({ width, height, pixels }: Picture, toWidth: number, toHeight: number): Colour[] {
  const span = (index: number, from: number, to: number) => {
    const first = Math.floor((index * from) / to);
    return [first, Math.max(first + 1, Math.floor(((index + 1) * from) / to))];
  };
  return Array.from({ length: toWidth * toHeight }, (_, at) => {
    const [left, right] = span(at % toWidth, width, toWidth);
    const [top, bottom] = span(Math.floor(at / toWidth), height, toHeight);
    const covered: Colour[] = [];
    for (let y = top; y < bottom; y++)
      for (let x = left; x < right; x++) covered.push(fromRgb565(pixels[y * width + x]));
    return mean(covered);
  });
}

export function mean(colours: readonly Colour[]): Colour {
  const of = (part: number) =>
    Math.round(colours.reduce((sum, each) => sum + each[part], 0) / colours.length);
  return [of(0), of(1), of(2)];
}
