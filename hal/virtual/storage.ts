import { toBytes, toText } from "./bytes";
import { crc32 } from "./crc32";
import { type Flash, PAGE } from "./flash";

const HEADER = 32;
const NAME = 28;

interface StoredFile {
  address: number;
  size: number;
  /** "" once it is erased. */
  name: string;
  /** The name as it lies in flash, which is what a search compares. */
  field: string;
}

const fieldOf = (name: string) => name.slice(0, NAME).padEnd(NAME, "\0");
const aligned = (size: number) => (size + 3) & ~3;
const endOf = (file: StoredFile) => file.address + HEADER + aligned(file.size);
const pageAfter = (address: number) => (Math.floor(address / PAGE) + 1) * PAGE;

/**
 * Espruino's Storage module, laid out in flash as Espruino lays it, so that a power cut does the same
 * harm and an image can be handed to the real interpreter. Each file is its size, its name and its
 * data; erasing one zeroes the start of its name; compaction slides the others down over the waste.
 */
export class Storage {
  constructor(readonly flash: Flash) {}

  /** What Espruino does at power-on: if the chain of files ends in anything but erased flash, all is lost. */
  checkAtBoot() {
    const { stoppedAt } = this.walk();
    if (!this.flash.isErased(stoppedAt, HEADER)) this.flash.bytes.fill(0xff);
  }

  list(pattern?: RegExp | string) {
    return this.walk().files.flatMap(({ name }) => (name && (!pattern || name.match(pattern)) ? [name] : []));
  }

  read(name: string, offset = 0, length = 0) {
    const file = this.find(name);
    if (!file) return undefined;
    const start = file.address + HEADER;
    return toText(
      this.flash.bytes.subarray(
        start + offset,
        start + Math.min(file.size, length ? offset + length : Infinity),
      ),
    );
  }

  readJSON(name: string, noExceptions?: boolean): unknown {
    try {
      return JSON.parse(this.read(name) ?? "");
    } catch (error) {
      if (noExceptions || !this.find(name)) return undefined;
      throw error;
    }
  }

  writeJSON(name: string, value: unknown) {
    return this.write(name, JSON.stringify(value));
  }

  write(name: string, data: unknown, offset = 0, size = 0): boolean {
    if (typeof data === "object" && data && !("length" in data)) return this.writeJSON(name, data);
    const bytes = toBytes(data);
    size ||= bytes.length;
    if (!size) throw new Error("Can't create zero length file");
    let file = this.find(name);
    if (offset === 0 && !(file?.size === size && this.flash.isErased(file.address + HEADER, size))) {
      if (size === bytes.length && this.read(name) === toText(bytes)) return true;
      this.erase(name);
      file = this.create(name, size);
    }
    if (!file) throw new Error("Unable to find or create file");
    if (offset + bytes.length > file.size) throw new Error("Too much data for file size");
    const address = file.address + HEADER + offset;
    if (!this.flash.isErased(address, bytes.length))
      throw new Error("File already written with different data");
    this.flash.write(address, bytes);
    return true;
  }

  erase(name: string) {
    const file = this.find(name);
    if (file) this.flash.writeWord(file.address + 4, 0);
  }

  getStats() {
    const { files } = this.walk();
    const tally = (isLive: boolean) =>
      files.filter(({ name }) => !!name === isLive).map((file) => endOf(file) - file.address);
    const sum = (sizes: number[]) => sizes.reduce((total, size) => total + size, 0);
    const totalBytes = this.flash.bytes.length;
    const freeBytes = totalBytes - (files.length > 0 ? endOf(files[files.length - 1]) : 0);
    const [live, trash] = [tally(true), tally(false)];
    return {
      totalBytes,
      freeBytes,
      fileBytes: sum(live),
      fileCount: live.length,
      trashBytes: sum(trash),
      trashCount: trash.length,
    };
  }

  /** Of the names of the files that match, and of their addresses. */
  hash(pattern: RegExp | string) {
    let hash = 0xabcddcba;
    for (const { name, address } of this.walk().files)
      if (name && name.match(pattern)) hash = ((hash << 1) | (hash >>> 31)) ^ address ^ crc32(toBytes(name));
    return hash | 0;
  }

  getFree() {
    return this.getStats().freeBytes;
  }

  /** Rewrites from the last page that begins with a file before the first waste. */
  compact() {
    const { files } = this.walk();
    const firstWaste = files.findIndex(({ name }) => !name);
    if (firstWaste < 0) return;
    const from = files.slice(0, firstWaste + 1).findLast(({ address }) => address % PAGE === 0)?.address ?? 0;
    const kept = files
      .filter(({ name, address }) => name && address >= from)
      .flatMap((file) => [...this.flash.bytes.subarray(file.address, endOf(file))]);
    for (let page = from; page < endOf(files[files.length - 1]); page += PAGE) {
      this.flash.erasePage(page);
      const contents = kept.slice(page - from, page - from + PAGE);
      if (page === from && contents.length > 0)
        this.flash.writeWord(page, new DataView(Uint8Array.from(contents).buffer).getUint32(0, true));
      this.flash.write(page, contents);
    }
  }

  private find(name: string) {
    return this.walk().files.find((file) => file.field === fieldOf(name));
  }

  private headerAt(address: number): StoredFile | undefined {
    const { bytes } = this.flash;
    if (address + HEADER > bytes.length) return undefined;
    const size = bytes[address] | (bytes[address + 1] << 8) | (bytes[address + 2] << 16);
    if (size === 0 || address + HEADER + size > bytes.length) return undefined;
    const field = toText(bytes.subarray(address + 4, address + HEADER));
    return { address, size, name: field.split("\0")[0], field };
  }

  /** Follows the chain of files. Where there is no header it tries the next page, once. */
  private walk() {
    const files: StoredFile[] = [];
    let stoppedAt = 0;
    for (let file = this.headerAt(0); file;) {
      files.push(file);
      stoppedAt = endOf(file);
      file = this.headerAt(stoppedAt) ?? this.headerAt((stoppedAt = pageAfter(stoppedAt)));
    }
    return { files, stoppedAt };
  }

  private create(name: string, size: number, mayCompact = true): StoredFile | undefined {
    const { freeBytes, trashBytes, trashCount } = this.getStats();
    const needed = HEADER + aligned(size);
    // The first gap that is large enough: a cut in compaction leaves a blank page between files.
    const { files } = this.walk();
    const address = [0, ...files.map(endOf)].find(
      (from, index) => from + needed <= (files[index]?.address ?? this.flash.bytes.length),
    );
    if (address === undefined) {
      // Espruino leaves the headers of the waste out of this sum.
      if (!mayCompact || needed >= freeBytes + trashBytes - trashCount * HEADER) return undefined;
      this.compact();
      return this.create(name, size, false);
    }
    this.flash.writeWord(address, size);
    this.flash.write(address + 4, toBytes(fieldOf(name)));
    return this.headerAt(address);
  }
}
