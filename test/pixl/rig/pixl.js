import { Flash } from "../../../hal/virtual/flash";
import { Storage } from "../../../hal/virtual/storage";
import { EmulatedBoard, errorFlagsIn } from "../../support/emulated-board";
import { Chip } from "./chip";
import { BOOTLOADER, RAM, STORAGE, STORAGE_BYTES, theCpu } from "./cpu";
import { pagesOf } from "./lcd";
import { PER_MS } from "./peripherals";

/** BTN1 to BTN4, under the names that a replay gives them. */
const BUTTON_PINS = { up: 23, right: 21, action: 22, down: 24 };
const SERIAL_RX = 25;
function clone(value) {
  if (ArrayBuffer.isView(value)) return Buffer.isBuffer(value) ? Buffer.from(value) : value.slice();
  if (Array.isArray(value)) return value.map(clone);
  if (!value || typeof value !== "object") return value;
  const entries = Object.entries(value).map(([key, each]) => [key, clone(each)]);
  return Object.assign(Object.create(Object.getPrototypeOf(value)), Object.fromEntries(entries));
}

/** A Pixl.js that runs its own firmware. */
export class Pixl extends EmulatedBoard {
  /** A board that is just switched on. `files` are written in their order, unless there is an `image` of Storage. */
  constructor({ files = {}, image, hasCable = true, volts = 3 } = {}) {
    super();
    const storage = new Flash(STORAGE_BYTES);
    for (const [name, contents] of Object.entries(files)) new Storage(storage).write(name, contents);
    const flash = Buffer.alloc(BOOTLOADER - STORAGE, 0xff);
    flash.set(image ?? storage.bytes);
    Object.assign(this, { hasCable, volts });
    this.powerOn(flash);
  }

  /** A board with this program and these files, run until it is idle. */
  static boot(program, files = {}, options = {}) {
    return new Pixl({ files: { ".bootcde": program, ...files }, ...options }).settle();
  }

  /** Cuts the power if it is on, and gives it back. The clock, the console's text and the reports start anew. */
  powerOn(flash = this.chip.flash) {
    this.chip = new Chip(flash);
    this.chip.gpio.driven[SERIAL_RX] = +this.hasCable;
    this.taken = 0;
    this.setVolts(this.volts);
    return this;
  }

  /** The cell's voltage. The firmware calls 2.8 V full, and 2.2 V empty. */
  setVolts(volts) {
    this.chip.adc.volts = this.volts = volts;
    return this;
  }

  /** A second board in the very same state, at no cost in time. */
  fork() {
    return clone(this);
  }

  get now() {
    return this.chip.now / PER_MS;
  }

  /** The time for which instructions ran. */
  get busy() {
    return this.chip.instructions / PER_MS;
  }

  /** Runs for `ms`, or until `isDone()`. */
  wait(ms, isDone) {
    const { chip, sampler } = this;
    const look = sampler ? () => (sampler(chip), isDone?.()) : isDone;
    chip.run(chip.now + ms * PER_MS, look, sampler?.stride);
    return this;
  }

  get isAsleep() {
    return this.chip.asleepSince !== null;
  }

  get idleSince() {
    return this.chip.asleepSince / PER_MS;
  }

  /** Closes or opens a button's contact, now or at a later time. */
  set(button, isDown, at = this.now) {
    if (!(button in BUTTON_PINS)) throw new Error(`a Pixl.js has no button "${button}"`);
    this.chip.edges.push({ at: at * PER_MS, pin: BUTTON_PINS[button], level: +!isDown });
    this.chip.edges.sort((a, b) => a.at - b.at);
    return this;
  }

  /** When the picture last changed. */
  get changedAt() {
    return this.chip.lcd.changedAt / PER_MS;
  }

  pixels() {
    return this.chip.lcd.pixels();
  }

  /** Gives a quick test of whether the LCD shows these pixels. */
  watchFor(pixels) {
    const pages = pagesOf(pixels);
    return () => this.chip.lcd.shows(pages);
  }

  /** Queues bytes, as Latin-1 text, for the serial port. They arrive at 9600 baud as the board runs. */
  send(text) {
    this.chip.uart.send(text, this.chip.now);
    return this;
  }

  /** All that the board has sent since power-on. */
  get said() {
    return this.chip.uart.sent;
  }

  /** What it has sent since the last call. */
  take() {
    const text = this.said.slice(this.taken);
    this.taken += text.length;
    return text;
  }

  get isAdvertising() {
    return this.chip.bluetooth.isAdvertising;
  }

  /** Connects by Bluetooth, if the board advertises. The link has `send` and `take`, as the serial port has. */
  connect() {
    const { chip } = this;
    const { bluetooth } = chip;
    if (!bluetooth.connect(chip)) return undefined;
    return {
      send: (text) => void (bluetooth.outgoing += text),
      take() {
        const { heard } = bluetooth;
        bluetooth.heard = "";
        return heard;
      },
      hasLine: () => bluetooth.heard.endsWith("\n"),
      isUp: () => bluetooth.isConnected,
      close: () => bluetooth.disconnect(chip),
    };
  }

  /** A copy of Storage as it is now. */
  storage() {
    const flash = new Flash(STORAGE_BYTES);
    flash.bytes.set(this.image());
    return new Storage(flash);
  }

  image() {
    return Uint8Array.from(this.chip.flash.subarray(0, STORAGE_BYTES));
  }

  /** Words of flash changed and pages erased, since power-on. */
  get flashOperations() {
    return this.chip.flashOperations;
  }

  /** The power fails after this many more of those. */
  cutPowerAfter(operations) {
    this.chip.cutAt = this.flashOperations + operations;
    return this;
  }

  get isOn() {
    return this.chip.isOn;
  }

  /** The fewest bytes of stack that were free, since power-on or `resetStack`. 0 means that it overflowed. */
  get stackLeft() {
    return this.chip.stackLeft;
  }

  resetStack() {
    this.chip.repaintStack();
    return this;
  }

  /** What `E.getErrorFlags()` would say, such as "LOW_MEMORY". */
  get errorFlags() {
    return errorFlagsIn(this.chip.ram[theCpu().symbols.jsErrorFlags - RAM]);
  }

  /** Blocks in use, and blocks of garbage that only the collector could free. The board is not disturbed. */
  memory() {
    const { usage, gc } = this.fork().ask("process.memory()");
    return { blocks: usage, garbage: gc };
  }
}
