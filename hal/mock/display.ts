import { type Art, Contact, type Display, Font, Glass, Light, Sheet } from "../display";
import { blankPixels, type Pixels, pixelsToText } from "../virtual/screen";

/** Throws with both screens, and where they differ, as text. */
export function assertSamePixels(actual: Pixels, expected: Pixels, what: string) {
  if (Buffer.compare(actual, expected) === 0) return;
  const difference = actual.map((lit, at) => lit ^ expected[at]);
  throw new Error(
    `${what}\nactual:\n${pixelsToText(actual)}expected:\n${pixelsToText(expected)}difference:\n${pixelsToText(difference)}`,
  );
}

/** Refuses all that a real display would let pass in silence. */
export class MockDisplay implements Display {
  /** What is on the glass. */
  pixels = blankPixels();
  level = Light.On;
  /** The cells of each blit, for a test to read and empty. */
  blitted: number[][] = [];
  private readonly sprites: string[] = [];
  private font = "";
  private painting = false;
  private plugged = true;
  private lost = false;
  private onLost = () => {};

  start({ sprites, font }: Art, onLost: () => void) {
    for (let at = 0; at < sprites.length;) {
      const count = sprites.charCodeAt(at++);
      this.sprites.push(
        count >= Sheet.Repeat ? this.sprites[count - Sheet.Repeat] : sprites.slice(at, (at += count)),
      );
    }
    this.font = font;
    this.onLost = onLost;
    this.talk();
  }

  plug(plugged: boolean) {
    this.plugged = plugged;
  }

  frame(paint: () => void) {
    this.pixels = this.painted(paint);
    this.talk();
  }

  /** What `frame` would show, without showing it. */
  painted(paint: () => void): Pixels {
    const shown = this.pixels;
    this.pixels = blankPixels();
    this.painting = true;
    try {
      paint();
      return this.pixels;
    } finally {
      this.pixels = shown;
      this.painting = false;
    }
  }

  fill(x: number, y: number, width: number, height: number, lit: boolean) {
    this.check(this.painting, "fill outside a frame");
    this.check(width > 0 && height > 0, `a fill of ${width} x ${height}`);
    this.set(x, y, lit);
    this.set(x + width - 1, y + height - 1, lit);
    for (let row = y; row < y + height; row++)
      this.pixels.fill(+lit, row * Glass.Width + x, row * Glass.Width + x + width);
  }

  text(text: string, x: number, y: number, lit: boolean) {
    this.check(this.painting, "text outside a frame");
    for (let column = 0; column < text.length * Font.Width; column++) {
      const code = text.charCodeAt(Math.floor(column / Font.Width));
      const bits = this.font.charCodeAt((code - Font.FirstCode) * Font.Width + (column % Font.Width));
      if (!(bits >= 0)) this.fail(`the font lacks a letter of "${text}"`);
      for (let row = 0; row < Font.Height; row++) if (bits & (128 >> row)) this.set(x + column, y + row, lit);
    }
  }

  sprite(sprite: number, cell: number) {
    this.check(this.painting, "sprite outside a frame");
    this.draw(sprite, cell);
  }

  blit(sprite: number, cell: number) {
    this.show(sprite, cell, cell < -Glass.Columns ? Glass.Columns : 0);
  }

  blitPair(sprite: number, cell: number, tall: number) {
    this.check(cell >= 0, "a pair in the score bar");
    this.show(sprite, cell, tall ? Glass.Columns : 1);
  }

  light(level: Light) {
    this.level = level;
    this.talk();
  }

  poll() {
    this.talk();
    if (!this.plugged) return Contact.Lost;
    const wasLost = this.lost;
    this.lost = false;
    return wasLost ? Contact.Back : Contact.Steady;
  }

  /** `reach` is from the first cell to the last, as the caller says it is. */
  private show(sprite: number, cell: number, reach: number) {
    this.check(!this.painting, "blit inside a frame");
    const { width, height } = this.draw(sprite, cell);
    const span = width / Glass.Cell - 1 + (height / Glass.Cell - 1) * Glass.Columns;
    if (reach !== span) this.fail(`sprite ${sprite} has a reach of ${span}, not ${reach}`);
    this.blitted.push([cell, cell + reach]);
    this.talk();
  }

  private talk() {
    if (this.plugged || this.lost) return;
    this.lost = true;
    this.onLost();
  }

  private draw(sprite: number, cell: number) {
    const image = this.sprites[sprite] || this.fail(`there is no sprite ${sprite}`);
    const [width, height] = [image.charCodeAt(0), image.charCodeAt(1)];
    const [x, y] = [(cell & 31) * Glass.Cell, (cell >> 5) * Glass.Cell + Glass.BarHeight];
    for (let at = 0; at < width * height; at++) {
      this.set(
        x + (at % width),
        y + Math.floor(at / width),
        (image.charCodeAt(3 + (at >> 3)) & (128 >> (at & 7))) !== 0,
      );
    }
    return { width, height };
  }

  private set(x: number, y: number, lit: boolean) {
    if ((x & (Glass.Width - 1)) !== x || (y & (Glass.Height - 1)) !== y)
      this.fail(`pixel (${x}, ${y}) is out of bounds`);
    this.pixels[y * Glass.Width + x] = +lit;
  }

  private check(holds: boolean, fault: string) {
    if (!holds) this.fail(fault);
  }

  private fail(fault: string): never {
    throw new Error(`${fault}\n${pixelsToText(this.pixels)}`);
  }
}
