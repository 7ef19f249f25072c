import { rgb565 } from "../colour-display";
import { indexed } from "./arrays";
import { Bitmap, type Box, CallbackBitmap, type Callbacks, type Layout } from "./bitmap";
import { drawImage, type Image, type ImageOptions, type Ink } from "./images";
import { drawLetters, type Font, lineWidth } from "./lettering";
import { ellipse, line, type Run } from "./shapes";
import { TINY_FONT } from "./tiny-font";
import { unmodelled } from "./unmodelled";

type Colour = [value: number | string, green?: number, blue?: number];
type Rectangle = [
  first: number | Partial<Box & Record<"x" | "y" | "w" | "h" | "r", number>>,
  ...rest: number[],
];

const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value | 0, least), most);

/**
 * A number's low bits; or "#rgb", "#rrggbb" or three fractions in RGB565, and at one bit whether that is at least
 * half bright.
 */
function toPixel(bpp: number, ...[value, green, blue]: Colour) {
  let parts = [Number(value), Number(green), Number(blue)];
  if (typeof value === "string") {
    const digits = /^#(?:(\w)(\w)(\w)|(\w\w)(\w\w)(\w\w))$/.exec(value)?.slice(1).filter(Boolean) ?? [""];
    parts = digits.map((hex) => Number(`0x${hex}`) / (16 ** hex.length - 1));
    if (parts.some(isNaN))
      throw new Error("If Color is a String, it must be of the form '#rrggbb' or '#rgb'");
  }
  if (parts.some(isNaN)) return parts[0] & (2 ** bpp - 1);
  const [r, g, b] = parts.map((part) => clamp(part * 256, 0, 255));
  return bpp === 1 ? Number(r + g + b >= 384) : rgb565((r << 16) | (g << 8) | b);
}

function corners(call: string, [first, ...rest]: Rectangle): [number, number, number, number] {
  if (typeof first !== "object") return [first | 0, rest[0] | 0, rest[1] | 0, rest[2] | 0];
  const { x = 0, y = 0, x1 = x, y1 = y, x2 = 0, y2 = 0, w = -1, h = -1, r } = first;
  if (r) throw unmodelled(`${call} with round corners`);
  return [x1 | 0, y1 | 0, w < 0 ? x2 | 0 : (x1 | 0) + (w | 0), h < 0 ? y2 | 0 : (y1 | 0) + (h | 0)];
}

/** Espruino's Graphics at 1 or 16 bits a pixel. A call lights the pixels that Espruino's does, or throws. */
export class Graphics {
  /** See `Ink`. */
  static readonly cosine: number = 1;
  // Programs hang properties of their own on a Graphics, so these are out of their way.
  readonly #bitmap: Bitmap;
  readonly #ink: Ink;
  #font: Font = TINY_FONT;
  #align = [-1, -1];
  #pen = [0, 0];
  #hasWarned = false;

  constructor(bitmap: Bitmap) {
    this.#bitmap = bitmap;
    this.#ink = { colour: toPixel(bitmap.bpp, -1), background: 0, cosine: new.target.cosine };
  }

  get buffer() {
    return indexed(this.#bitmap.bytes.buffer);
  }

  /** Espruino looks it up at each call, so a program may put another in its place. */
  set buffer(other: ArrayBuffer) {
    if (other.byteLength !== this.#bitmap.bytes.length)
      throw unmodelled("a buffer of another size in a Graphics");
    this.#bitmap.bytes = new Uint8Array(other);
  }

  static createArrayBuffer(width: number, height: number, bpp: number, layout: Layout = {}) {
    if (bpp !== 1 && bpp !== 16) throw unmodelled(`Graphics.createArrayBuffer at ${bpp} bpp`);
    if (!(width > 0 && height > 0)) throw new Error("Invalid Size");
    const known = bpp === 1 ? ["msb", "vertical_byte"] : ["msb", "buffer"];
    for (const [option, value] of Object.entries(layout))
      if (value && !known.includes(option)) throw unmodelled(`Graphics.createArrayBuffer with ${option}`);
    if (bpp === 16 && layout.msb === false)
      throw unmodelled("Graphics.createArrayBuffer with the low byte first");
    return new this(new Bitmap(width, height, bpp, layout));
  }

  static createCallback(width: number, height: number, bpp: number, to: Callbacks | Callbacks["setPixel"]) {
    if (bpp !== 1 && bpp !== 16) throw unmodelled(`Graphics.createCallback at ${bpp} bpp`);
    return new this(new CallbackBitmap(width, height, bpp, typeof to === "function" ? { setPixel: to } : to));
  }

  getWidth = () => this.#bitmap.width;
  getHeight = () => this.#bitmap.height;
  getBPP = () => this.#bitmap.bpp;
  getColor = () => this.#ink.colour;
  getBgColor = () => this.#ink.background;
  getFontHeight = () => this.#font.height * this.#font.scale;
  getModified = (reset?: boolean) => this.#bitmap.changes(reset);
  getPixel = (x: number, y: number) => this.#bitmap.read(x | 0, y | 0);

  reset() {
    this.#bitmap.clip = this.#bitmap.whole;
    return this.setColor(-1).setBgColor(0).setFontBitmap().setFontAlign(-1, -1).moveTo(0, 0);
  }

  setColor(...colour: Colour) {
    this.#ink.colour = toPixel(this.#bitmap.bpp, ...colour);
    return this;
  }

  setBgColor(...colour: Colour) {
    this.#ink.background = toPixel(this.#bitmap.bpp, ...colour);
    return this;
  }

  /** Only the setting that exchanges x and y, and only at 16 bits. */
  setRotation(quarterTurns: number, isMirrored?: boolean) {
    if (quarterTurns !== 3 || !isMirrored || this.#bitmap.bpp !== 16) throw unmodelled("setRotation");
    this.#bitmap.transpose();
    return this;
  }

  setClipRect(xa: number, ya: number, xb: number, yb: number) {
    const { whole } = this.#bitmap;
    const [x1, x2] = [xa, xb].map((x) => clamp(x, 0, whole.x2)).sort((a, b) => a - b);
    const [y1, y2] = [ya, yb].map((y) => clamp(y, 0, whole.y2)).sort((a, b) => a - b);
    this.#bitmap.clip = { x1, y1, x2, y2 };
    return this;
  }

  setPixel(x: number, y: number, colour: number | string = this.#ink.colour) {
    this.#bitmap.fill(x | 0, y | 0, x | 0, y | 0, toPixel(this.#bitmap.bpp, colour));
    return this.moveTo(x, y);
  }

  clear(reset?: boolean) {
    if (reset) this.reset();
    return this.clearRect(this.#bitmap.whole);
  }

  fillRect(...rectangle: Rectangle) {
    this.#bitmap.fill(...corners("fillRect", rectangle), this.#ink.colour);
    return this;
  }

  clearRect(...rectangle: Rectangle) {
    this.#bitmap.fill(...corners("clearRect", rectangle), this.#ink.background);
    return this;
  }

  drawRect(...rectangle: Rectangle) {
    const [x1, y1, x2, y2] = corners("drawRect", rectangle);
    return this.fillRect(x1, y1, x2, y1)
      .fillRect(x2, y1, x2, y2)
      .fillRect(x1, y2, x2, y2)
      .fillRect(x1, y1, x1, y2);
  }

  drawLine(x1: number, y1: number, x2: number, y2: number) {
    line(x1 | 0, y1 | 0, x2 | 0, y2 | 0, this.#run);
    return this;
  }

  moveTo(x: number, y: number) {
    this.#pen = [x, y];
    return this;
  }

  lineTo(x: number, y: number) {
    return this.drawLine(this.#pen[0], this.#pen[1], x, y).moveTo(x, y);
  }

  drawPoly(corners: ArrayLike<number>, closed?: boolean) {
    const points = Array.from(corners, (each) => each + 0.5);
    this.moveTo(points[0], points[1]);
    for (let at = 3; at < points.length; at += 2) this.lineTo(points[at - 1], points[at]);
    return closed ? this.drawLine(this.#pen[0], this.#pen[1], points[0], points[1]) : this;
  }

  drawEllipse(x1: number, y1: number, x2: number, y2: number) {
    ellipse(x1 | 0, y1 | 0, x2 | 0, y2 | 0, false, this.#run);
    return this;
  }

  fillEllipse(x1: number, y1: number, x2: number, y2: number) {
    ellipse(x1 | 0, y1 | 0, x2 | 0, y2 | 0, true, this.#run);
    return this;
  }

  drawCircle(x: number, y: number, radius: number) {
    return this.drawEllipse((x |= 0) - (radius |= 0), (y |= 0) - radius, x + radius, y + radius);
  }

  fillCircle(x: number, y: number, radius: number) {
    return this.fillEllipse((x |= 0) - (radius |= 0), (y |= 0) - radius, x + radius, y + radius);
  }

  drawImage(image: Image | Graphics, x: number, y: number, options: ImageOptions = {}) {
    if (image instanceof Graphics)
      image = { width: image.getWidth(), height: image.getHeight(), buffer: image.buffer };
    drawImage(this.#bitmap, this.#ink, image, x | 0, y | 0, options);
    return this;
  }

  /** `size` holds the height, then the scale, then the bits a pixel, a byte each. */
  setFontCustom(bitmap: string, firstCode: number, widths: number | string, size: number) {
    if (typeof bitmap !== "string") throw new Error("Font bitmap must be a String");
    if (size >> 16 > 1) throw unmodelled("setFontCustom with shades");
    this.#font = { bitmap, firstCode, widths, height: size & 255, scale: (size >> 8) & 255 || 1 };
    return this;
  }

  setFontBitmap() {
    this.#font = TINY_FONT;
    return this;
  }

  /** The built-in "4x6", or a font that the program brought as a method such as `setFont8x12`. */
  setFont(font = "", size = 1) {
    const [name, scale = size] = font.split(":");
    const choose: unknown = Reflect.get(this, `setFont${name === "" || name === "4x6" ? "Bitmap" : name}`);
    if (typeof choose !== "function" || name === "Custom" || !Number.isInteger(Number(scale)))
      throw unmodelled(`setFont(${JSON.stringify(font)})`, "bring a font with setFontCustom");
    choose.call(this);
    this.#font = { ...this.#font, scale: Math.max(Number(scale), 1) };
    return this;
  }

  setFontAlign(x: number, y: number, rotation = 0) {
    if (rotation > 0) throw unmodelled("setFontAlign with a rotation");
    this.#align = [clamp(x, -1, 1), clamp(y, -1, 1)];
    return this;
  }

  stringWidth(text: unknown) {
    return Math.max(
      ...String(text)
        .split("\n")
        .map((each) => lineWidth(this.#font, each)),
    );
  }

  drawString(text: unknown, x = 0, y = 0, solid = false) {
    if (this.#font.bitmap === TINY_FONT.bitmap && !this.#hasWarned) {
      this.#hasWarned = true;
      console.warn("drawString: the 4x6 font is a stand-in, with Espruino's spacing but other letter shapes");
    }
    const lines = String(text).split("\n");
    const [across, down] = this.#align.map((side) => side + 1);
    const top = (y | 0) - ((down * lines.length * this.getFontHeight()) >> 1);
    lines.forEach((each, row) => {
      const left = (x | 0) - ((across * lineWidth(this.#font, each)) >> 1);
      drawLetters(this.#bitmap, this.#ink, this.#font, each, left, top + row * this.getFontHeight(), solid);
    });
    return this;
  }

  readonly #run: Run = (y, from, to) => this.#bitmap.fill(from, y, to, y, this.#ink.colour);
}

/** A Pixl.js's firmware saves space with a rough cosine. */
export class PixlGraphics extends Graphics {
  static override readonly cosine = 0.99995167;
}
