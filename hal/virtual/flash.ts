import { toBytes } from "./bytes";

export const PAGE = 4096;

export class PowerCut extends Error {}

/** NOR flash: a write can only clear bits, and only a whole page can be set again. */
export class Flash {
  readonly bytes: Uint8Array;
  /** Bytes written and pages erased, ever. */
  operations = 0;
  /** The power fails once `operations` reaches this. */
  cutAt = Infinity;

  constructor(size: number) {
    this.bytes = new Uint8Array(size).fill(0xff);
  }

  get isCut() {
    return this.operations >= this.cutAt;
  }

  write(address: number, bytes: ArrayLike<number>) {
    for (let at = 0; at < bytes.length; at++) {
      // All ones change nothing, so a cut there is the same as one at the next byte.
      if (bytes[at] !== 0xff) this.spend();
      this.bytes[address + at] &= bytes[at];
    }
  }

  /** A file's size, or the mark that erases it, is one word, and flash writes a word in one go. */
  writeWord(address: number, word: number) {
    this.spend();
    for (let at = 0; at < 4; at++) this.bytes[address + at] &= word >> (8 * at);
  }

  erasePage(address: number) {
    this.spend();
    this.bytes.fill(0xff, address, address + PAGE);
  }

  isErased(address: number, length: number) {
    return this.bytes.subarray(address, address + length).every((byte) => byte === 0xff);
  }

  /** Espruino's "Flash" module. Storage starts at address 0 here. */
  readonly module = {
    erasePage: (address: number) => this.erasePage(address - (address % PAGE)),
    write: (data: unknown, address: number) => this.write(address, toBytes(data)),
  };

  private spend() {
    if (this.isCut) throw new PowerCut();
    this.operations++;
  }
}
