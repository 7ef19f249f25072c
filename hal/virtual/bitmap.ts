export interface Box {
  x1: number;
  y1: number;
  x2: number;
  y2: number;
}

export interface Layout {
  vertical_byte?: boolean;
  msb?: boolean;
  /** Memory to use in place of its own. */
  buffer?: ArrayBuffer;
}

const nothing = (): Box => ({ x1: Infinity, y1: Infinity, x2: -Infinity, y2: -Infinity });

/** What a Graphics draws on: 1 or 16 bits a pixel, a rectangle to keep within, and the box round all that changed. */
export class Bitmap {
  bytes: Uint8Array<ArrayBuffer>;
  clip: Box;
  private isTransposed = false;
  private modified = nothing();

  constructor(
    public width: number,
    public height: number,
    readonly bpp: number,
    private readonly layout: Layout,
  ) {
    this.bytes = new Uint8Array(layout.buffer ?? new ArrayBuffer(Math.ceil((width * height * bpp) / 8)));
    this.clip = this.whole;
  }

  get whole(): Box {
    return { x1: 0, y1: 0, x2: this.width - 1, y2: this.height - 1 };
  }

  /** From now on x counts the buffer's rows, and y its columns. */
  transpose() {
    if (!this.isTransposed) [this.width, this.height] = [this.height, this.width];
    this.isTransposed = true;
    this.clip = this.whole;
  }

  changes(forget?: boolean) {
    const box = { ...this.modified };
    if (forget) this.modified = nothing();
    return box.x1 <= box.x2 ? box : undefined;
  }

  read(x: number, y: number) {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return 0;
    if (this.bpp === 16)
      return (this.bytes[2 * this.placeOf(x, y)] << 8) | this.bytes[2 * this.placeOf(x, y) + 1];
    const bit = this.bitOf(x, y);
    return (this.bytes[bit >> 3] >> (bit & 7)) & 1;
  }

  /** For a pixel in a box that `claim` gave. */
  write(x: number, y: number, colour: number) {
    if (this.bpp === 16) {
      const at = 2 * this.placeOf(x, y);
      this.bytes[at] = colour >> 8;
      this.bytes[at + 1] = colour;
      return;
    }
    const bit = this.bitOf(x, y);
    if (colour) this.bytes[bit >> 3] |= 1 << (bit & 7);
    else this.bytes[bit >> 3] &= ~(1 << (bit & 7));
  }

  /** Clips a box and counts it as changed; as Espruino does, even if nothing is left of it. */
  claim(x1: number, y1: number, x2: number, y2: number): Box {
    const { clip, modified } = this;
    modified.x1 = Math.min(modified.x1, (x1 = Math.max(x1, clip.x1)));
    modified.y1 = Math.min(modified.y1, (y1 = Math.max(y1, clip.y1)));
    modified.x2 = Math.max(modified.x2, (x2 = Math.min(x2, clip.x2)));
    modified.y2 = Math.max(modified.y2, (y2 = Math.min(y2, clip.y2)));
    return { x1, y1, x2, y2 };
  }

  /** Between any two corners. */
  fill(xa: number, ya: number, xb: number, yb: number, colour: number) {
    const { clip } = this;
    const [left, right] = xa < xb ? [xa, xb] : [xb, xa];
    const [top, bottom] = ya < yb ? [ya, yb] : [yb, ya];
    if (right < clip.x1 || left > clip.x2 || bottom < clip.y1 || top > clip.y2) return;
    this.writeBox(this.claim(left, top, right, bottom), colour);
  }

  protected writeBox({ x1, y1, x2, y2 }: Box, colour: number) {
    for (let y = y1; y <= y2; y++) for (let x = x1; x <= x2; x++) this.write(x, y, colour);
  }

  private placeOf(x: number, y: number) {
    return this.isTransposed ? x * this.height + y : y * this.width + x;
  }

  /** Where a pixel is in the buffer, counting bits from the low one of each byte. */
  private bitOf(x: number, y: number) {
    const bit = this.layout.vertical_byte ? ((y >> 3) * this.width + x) * 8 + (y & 7) : y * this.width + x;
    return (this.layout.msb ?? true) ? bit ^ 7 : bit;
  }
}

export interface Callbacks {
  setPixel(x: number, y: number, colour: number): void;
  fillRect?(x1: number, y1: number, x2: number, y2: number, colour: number): void;
}

/** It keeps no pixels, and hands each to the program. */
export class CallbackBitmap extends Bitmap {
  constructor(
    width: number,
    height: number,
    bpp: number,
    private readonly callbacks: Callbacks,
  ) {
    super(width, height, bpp, { buffer: new ArrayBuffer(0) });
  }

  override write(x: number, y: number, colour: number) {
    this.callbacks.setPixel(x, y, colour);
  }

  protected override writeBox(box: Box, colour: number) {
    const { x1, y1, x2, y2 } = box;
    if (this.callbacks.fillRect && (x1 < x2 || y1 < y2)) this.callbacks.fillRect(x1, y1, x2, y2, colour);
    else super.writeBox(box, colour);
  }
}
