import { type Canvas, Colour, type Image } from "../display";
import { drawingOf } from "./pixels";

const bitAt = (bytes: string, bit: number) => (bytes.charCodeAt(bit >> 3) >> (7 - (bit & 7))) & 1;

/** Refuses all that a real canvas would clip or skip in silence. */
export class MockCanvas implements Canvas {
  private colour: number = Colour.Foreground;
  /** The bits of a colour that a pixel keeps. */
  private readonly mask: number;
  private face = { glyphs: "", firstCode: 0, width: 0, height: 0 };

  constructor(
    private readonly width: number,
    private readonly height: number,
    readonly pixels: Uint8Array | Uint16Array = new Uint8Array(width * height),
  ) {
    this.mask = pixels instanceof Uint16Array ? 0xffff : 1;
  }

  clear() {
    this.pixels.fill(0);
  }

  setColour(colour: number) {
    this.colour = colour;
  }

  fillRect(left: number, top: number, right: number, bottom: number, colour = this.colour) {
    if (right < left || bottom < top) this.fail(`a fill from (${left}, ${top}) to (${right}, ${bottom})`);
    this.set(left, top, colour);
    this.set(right, bottom, colour);
    for (let row = top; row <= bottom; row++)
      this.pixels.fill(colour & this.mask, row * this.width + left, row * this.width + right + 1);
  }

  clearRect(left: number, top: number, right: number, bottom: number) {
    this.fillRect(left, top, right, bottom, Colour.Background);
  }

  drawImage(image: Image, x: number, y: number, scale = 1) {
    if (!image) this.fail("there is no such image");
    if (this.colour !== Colour.Foreground) this.fail("an image in the background colour");
    const [width, height] = [image.charCodeAt(0), image.charCodeAt(1)];
    for (let row = 0; row < height * scale; row++) {
      for (let column = 0; column < width * scale; column++)
        this.set(
          x + column,
          y + row,
          -bitAt(image, 24 + ((row / scale) | 0) * width + ((column / scale) | 0)),
        );
    }
  }

  drawImageDoubled(image: Image, x: number, y: number) {
    this.drawImage(image, x, y, 2);
  }

  setFont(glyphs: string, firstCode: number, width: number, height: number) {
    this.face = { glyphs, firstCode, width, height };
  }

  drawText = (value: string | number, x: number, y: number) =>
    String(value)
      .split("\n")
      .forEach((line, row) => this.line(line, x, y + row * this.face.height));

  drawTextBefore(text: string, right: number, y: number) {
    const { width, height } = this.face;
    text.split("\n").forEach((line, row) => this.line(line, right - line.length * width, y + row * height));
  }

  /** It leaves no font, as a board's may not. */
  drawBitsDoubled(bits: string, width: number, height: number, x: number, y: number) {
    for (let at = 0; at < width * height; at++) {
      const [left, top] = [x + 2 * (at % width), y + 2 * Math.floor(at / width)];
      if (bitAt(bits, at)) this.fillRect(left, top, left + 1, top + 1);
    }
    this.setFont("", 0, 0, 0);
  }

  private line(text: string, x: number, y: number) {
    const { glyphs, firstCode, width, height } = this.face;
    if (text.includes("\0")) this.fail("Espruino takes code 0 for the start of an image");
    for (let letter = 0; letter < text.length; letter++) {
      const first = (text.charCodeAt(letter) - firstCode) * width * height;
      if (first >= glyphs.length * 8) this.fail(`the font lacks a letter of "${text}"`);
      for (let at = 0; first >= 0 && at < width * height; at++) {
        if (bitAt(glyphs, first + at))
          this.set(x + letter * width + Math.floor(at / height), y + (at % height), this.colour);
      }
    }
  }

  private set(x: number, y: number, colour: number) {
    if (x !== (x | 0) || y !== (y | 0) || x < 0 || y < 0 || x >= this.width || y >= this.height)
      this.fail(`pixel (${x}, ${y}) is out of bounds`);
    this.pixels[y * this.width + x] = colour & this.mask;
  }

  private fail(fault: string): never {
    throw new Error(`${fault}\n${drawingOf(this.pixels, this.width)}`);
  }
}
