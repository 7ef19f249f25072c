import { Mono } from "../mono-display";
import { PixlGraphics } from "./graphics";
import { blankPixels, type Panel, type Region } from "./screen";

const DEFAULT_CONTRAST = 35 / 63;

/** The Pixl.js's LCD, with the globals that reach it. */
export class PixlLcd implements Panel {
  readonly width = Mono.Width;
  readonly height = Mono.Height;
  onRegion?: (region: Region) => void;
  /** Bytes on the LCD's SPI bus since the board was made. */
  busBytes = 0;
  private glass = blankPixels();
  private on = true;
  private contrast = DEFAULT_CONTRAST;
  private graphics = PixlGraphics.createArrayBuffer(Mono.Width, Mono.Height, 1);

  reset() {
    this.glass = blankPixels();
    this.on = true;
    this.contrast = DEFAULT_CONTRAST;
    this.graphics = PixlGraphics.createArrayBuffer(Mono.Width, Mono.Height, 1);
  }

  pixels() {
    return this.on ? this.glass.slice() : blankPixels();
  }

  brightness() {
    return this.on ? Math.min(1, (this.contrast / DEFAULT_CONTRAST) ** 8) : 0;
  }

  /** Sends each page that the box of changes touches, from a multiple of 8 columns, after 3 bytes of address. */
  flip(all?: boolean) {
    const changed = this.graphics.getModified(true);
    const box = all ? { x1: 0, y1: 0, x2: Mono.Width - 1, y2: Mono.Height - 1 } : changed;
    if (!box) return;
    for (let page = box.y1 >> 3; page <= box.y2 >> 3; page++) {
      const region: Region = { page, x: box.x1 & ~7, bytes: [] };
      for (let x = region.x; x <= box.x2; x++) {
        let byte = 0;
        for (let y = page * 8; y < page * 8 + 8; y++)
          byte |= (this.glass[y * Mono.Width + x] = this.graphics.getPixel(x, y)) << (y & 7);
        region.bytes.push(byte);
      }
      this.busBytes += 3 + region.bytes.length;
      this.onRegion?.(region);
    }
  }

  globals() {
    return {
      g: Object.assign(this.graphics, { flip: (all?: boolean) => this.flip(all) }),
      Graphics: PixlGraphics,
      Pixl: {
        setContrast: (level: number) => void (this.contrast = level),
        setLCDPower: (on: boolean) => void (this.on = on),
      },
    };
  }
}
