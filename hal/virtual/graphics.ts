import { toBytes } from "./bytes";
import { TINY_FONT } from "./tiny-font";

type Image = string | { width: number; height: number; bpp?: number; transparent?: number; buffer: unknown };

export interface Box {
  x1: number;
  y1: number;
  x2: number;
  y2: number;
}

const bitAt = (bytes: ArrayLike<number>, index: number) => (bytes[index >> 3] >> (7 - (index & 7))) & 1;

/** Espruino's Graphics at one bit a pixel: the calls that programs for these displays commonly make. */
export class Graphics {
  readonly buffer: ArrayBuffer;
  private readonly bytes: Uint8Array;
  private colour = 1;
  private background = 0;
  private font = TINY_FONT;
  private align = [-1, -1];
  private pen = [0, 0];
  private modified: Box | undefined;

  constructor(
    private readonly width: number,
    private readonly height: number,
    private readonly layout: { vertical_byte?: boolean; msb?: boolean } = {},
  ) {
    const length = Math.ceil((width * height) / 8);
    // On Espruino an ArrayBuffer has a length, and display drivers read it.
    this.buffer = Object.assign(new ArrayBuffer(length), { length });
    this.bytes = new Uint8Array(this.buffer);
  }

  static createArrayBuffer(width: number, height: number, bpp: number, layout?: Graphics["layout"]) {
    if (bpp !== 1) throw new Error("the virtual board's Graphics has one bit a pixel only");
    return new Graphics(width, height, layout);
  }

  getWidth = () => this.width;
  getHeight = () => this.height;
  getColor = () => this.colour;
  getFontHeight = () => this.font.height * this.font.scale;

  reset() {
    return this.setColor(1).setBgColor(0).setFontBitmap().setFontAlign(-1, -1);
  }

  setColor(colour: number) {
    this.colour = colour & 1;
    return this;
  }

  setBgColor(colour: number) {
    this.background = colour & 1;
    return this;
  }

  getModified(reset?: boolean) {
    const box = this.modified;
    if (reset) this.modified = undefined;
    return box;
  }

  getPixel(x: number, y: number) {
    const bit = this.bitOf(x | 0, y | 0);
    return bit < 0 ? 0 : bitAt(this.bytes, bit);
  }

  setPixel(x: number, y: number, colour = this.colour) {
    const bit = this.bitOf((x |= 0), (y |= 0));
    if (bit < 0) return this;
    if (colour & 1) this.bytes[bit >> 3] |= 128 >> (bit & 7);
    else this.bytes[bit >> 3] &= ~(128 >> (bit & 7));
    const box = (this.modified ??= { x1: x, y1: y, x2: x, y2: y });
    if (x < box.x1) box.x1 = x;
    if (x > box.x2) box.x2 = x;
    if (y < box.y1) box.y1 = y;
    if (y > box.y2) box.y2 = y;
    return this;
  }

  clear(reset?: boolean) {
    if (reset) this.reset();
    this.bytes.fill(this.background * 255);
    this.modified = { x1: 0, y1: 0, x2: this.width - 1, y2: this.height - 1 };
    return this;
  }

  fillRect(x1: number, y1: number, x2: number, y2: number) {
    return this.fillBox(x1, y1, x2, y2, this.colour);
  }

  clearRect(x1: number, y1: number, x2: number, y2: number) {
    return this.fillBox(x1, y1, x2, y2, this.background);
  }

  drawRect(x1: number, y1: number, x2: number, y2: number) {
    return this.drawPoly([x1, y1, x2, y1, x2, y2, x1, y2], true);
  }

  drawLine(x1: number, y1: number, x2: number, y2: number) {
    const steps = Math.max(Math.abs((x2 |= 0) - (x1 |= 0)), Math.abs((y2 |= 0) - (y1 |= 0)), 1);
    for (let step = 0; step <= steps; step++) {
      this.setPixel(Math.round(x1 + ((x2 - x1) * step) / steps), Math.round(y1 + ((y2 - y1) * step) / steps));
    }
    return this;
  }

  moveTo(x: number, y: number) {
    this.pen = [x, y];
    return this;
  }

  lineTo(x: number, y: number) {
    return this.drawLine(this.pen[0], this.pen[1], x, y).moveTo(x, y);
  }

  drawPoly(points: number[], closed?: boolean) {
    this.moveTo(points[0], points[1]);
    for (let at = 2; at < points.length; at += 2) this.lineTo(points[at], points[at + 1]);
    return closed ? this.lineTo(points[0], points[1]) : this;
  }

  drawCircle(x: number, y: number, radius: number) {
    return this.fillRing(x, y, radius - 0.5, radius + 0.5);
  }

  fillCircle(x: number, y: number, radius: number) {
    return this.fillRing(x, y, -1, radius + 0.5);
  }

  drawImage(image: Image, x: number, y: number) {
    const bytes = toBytes(typeof image === "string" ? image : image.buffer);
    const header =
      typeof image === "string"
        ? bytes.splice(0, bytes[2] & 128 ? 4 : 3)
        : [image.width, image.height, image.bpp ?? 1, image.transparent];
    const [width = 0, height = 0, bpp = 1, transparent] = header;
    if ((bpp & 63) !== 1) throw new Error("the virtual board's Graphics draws one-bit images only");
    for (let at = 0; at < width * height; at++) {
      const bit = bitAt(bytes, at);
      if (bit !== transparent)
        this.setPixel(x + (at % width), y + Math.floor(at / width), bit ? this.colour : this.background);
    }
    return this;
  }

  setFontCustom(bitmap: string, firstCode: number, widths: number | string, height: number) {
    this.font = { bitmap, firstCode, widths, height: height & 255, scale: (height >> 8) & 255 || 1 };
    return this;
  }

  setFontBitmap() {
    return this.setFont();
  }

  /** Every named font is the tiny one, scaled. */
  setFont(name = "", scale = Number(name.split(":")[1]) || 1) {
    this.font = { ...TINY_FONT, scale };
    return this;
  }

  setFontVector(height: number) {
    return this.setFont("", Math.max(1, Math.round(height / TINY_FONT.height)));
  }

  setFontAlign(x: number, y = -1) {
    this.align = [x, y];
    return this;
  }

  stringWidth(text: unknown) {
    const widthOf = (line: string) => toBytes(line).reduce((sum, code) => sum + this.glyph(code).width, 0);
    return Math.max(...String(text).split("\n").map(widthOf)) * this.font.scale;
  }

  drawString(text: unknown, x = 0, y = 0, solid = false) {
    const { height, scale } = this.font;
    const bitmap = toBytes(this.font.bitmap);
    const lines = String(text).split("\n");
    y -= ((this.align[1] + 1) * lines.length * height * scale) >> 1;
    for (const line of lines) {
      let left = x - (((this.align[0] + 1) * this.stringWidth(line)) >> 1);
      for (const { start, width } of toBytes(line).map((code) => this.glyph(code))) {
        for (let at = 0; at < width * height; at++) {
          const lit = bitAt(bitmap, start * height + at);
          const [px, py] = [left + Math.floor(at / height) * scale, y + (at % height) * scale];
          if (lit || solid)
            this.fillBox(px, py, px + scale - 1, py + scale - 1, lit ? this.colour : this.background);
        }
        left += width * scale;
      }
      y += height * scale;
    }
    return this;
  }

  /** A letter's first column in the font, and its number of columns. */
  private glyph(code: number) {
    const { firstCode, widths } = this.font;
    const index = code - firstCode;
    if (index < 0) return { start: 0, width: 0 };
    if (typeof widths === "number") return { start: index * widths, width: widths };
    return {
      start: toBytes(widths.slice(0, index)).reduce((sum, width) => sum + width, 0),
      width: widths.charCodeAt(index) || 0,
    };
  }

  /** Where a pixel is in the buffer, counting bits from the high one of each byte; -1 if outside. */
  private bitOf(x: number, y: number) {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return -1;
    const bit = this.layout.vertical_byte ? ((y >> 3) * this.width + x) * 8 + (y & 7) : y * this.width + x;
    return this.layout.msb ? bit : bit ^ 7;
  }

  private fillBox(x1: number, y1: number, x2: number, y2: number, colour: number) {
    const [right, bottom] = [Math.min(Math.max(x1, x2), this.width), Math.min(Math.max(y1, y2), this.height)];
    for (let y = Math.max(Math.min(y1, y2) | 0, 0); y <= bottom; y++) {
      for (let x = Math.max(Math.min(x1, x2) | 0, 0); x <= right; x++) this.setPixel(x, y, colour);
    }
    return this;
  }

  private fillRing(centreX: number, centreY: number, inner: number, outer: number) {
    for (let at = 0; at < this.width * this.height; at++) {
      const [x, y] = [at % this.width, Math.floor(at / this.width)];
      const distance = Math.hypot(x - centreX, y - centreY);
      if (distance >= inner && distance < outer) this.setPixel(x, y);
    }
    return this;
  }
}
