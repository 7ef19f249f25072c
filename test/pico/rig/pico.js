import { VirtualBoard } from "../../../hal/virtual/board";
import { bytesOf, pictureOf } from "../../../hal/virtual/picture";
import { BOARDS } from "../../../targets/boards";
import { switchesOf } from "../../../targets/boards/switches";
import { nodeRealm } from "../../../targets/node/realm";
import { EmulatedBoard, errorFlagsIn } from "../../support/emulated-board";
import { configOf } from "../../support/handheld";
import { Chip, NS_PER_MS, STORAGE } from "./chip";
import { Wires } from "./wires";

/** While it is awake, the picture is looked at this often, in ms. */
const SLICE = 1;

/** A Raspberry Pi Pico that runs its own firmware, wired as a config says to the virtual board's model of a display. */
export class Pico extends EmulatedBoard {
  isOn = true;

  /** A board that is just switched on. `files` are written in their order, unless there is an `image` of Storage. */
  constructor({ config = configOf({ board: "pico" }), files = {}, image, isFast } = {}) {
    super();
    // This board runs no program: it lends its display, its pins and its Storage's format.
    const parts = new VirtualBoard(BOARDS.pico, config.wiring, nodeRealm);
    for (const file of Object.entries(files)) parts.storage.write(...file);
    const switches = switchesOf(BOARDS.pico, config.wiring);
    if (config.wiring.ownResistors)
      for (const { pin, closedLevel } of switches) parts.pins.resistors.set(pin, !closedLevel);
    Object.assign(this, { config, parts, switches, isFast });
    this.powerOn(image ?? parts.flash.bytes);
  }

  /** A board with this program and these files, run until it is idle. */
  static boot(program, files = {}, options = {}) {
    return new Pico({ files: { ".bootcde": program, ...files }, ...options }).settle();
  }

  /** Cuts the power if it is on, and gives it back. The clock, the console's text and the reports start anew. */
  powerOn(storage = this.image()) {
    this.parts.pins.reset();
    this.display.powerUp();
    this.chip = new Chip(storage, { isFast: this.isFast });
    this.wires = new Wires(this.chip.mcu, this.parts, this.config.wiring);
    this.changedAt = 0;
    this.seen = { at: 0, picture: Buffer.from(bytesOf(pictureOf(this.parts.panel))) };
    return this;
  }

  /** The display's module, which counts `busBytes`, and can be unplugged or reset. */
  get display() {
    return this.parts.display;
  }

  pixels() {
    return this.parts.panel.pixels();
  }

  /** Gives a quick test of whether the display shows the picture that has these bytes. */
  watchFor(bytes) {
    return () => this.seen.picture.equals(bytes);
  }

  get now() {
    return this.chip.now / NS_PER_MS;
  }

  /** The time for which it was awake, waits for a bus included. */
  get busy() {
    return this.chip.busy / NS_PER_MS;
  }

  get isAsleep() {
    return this.chip.asleepSince !== null;
  }

  get idleSince() {
    return this.chip.asleepSince / NS_PER_MS;
  }

  /** Runs for `ms`, or until `isDone()`. */
  wait(ms, isDone) {
    const { chip } = this;
    const until = chip.now + Math.round(ms * NS_PER_MS);
    while (chip.now < until && !isDone?.()) {
      const maySkip = this.isAsleep && chip.unsent.length === 0;
      chip.run(maySkip ? until : Math.min(until, chip.now + SLICE * NS_PER_MS));
      this.lookAtPicture();
    }
    return this;
  }

  /** Keeps `changedAt`: the time of the last byte in the last slice that changed the picture. */
  lookAtPicture() {
    const { wires, seen } = this;
    wires.flush();
    if (wires.sentAt === seen.at) return;
    seen.at = wires.sentAt;
    const picture = bytesOf(pictureOf(this.parts.panel));
    if (seen.picture.equals(picture)) return;
    seen.picture = Buffer.from(picture);
    this.changedAt = wires.sentAt / NS_PER_MS;
  }

  /** Closes or opens a switch, named as its pin is in a config, now or at a later time. */
  set(button, isDown, at = this.now) {
    const found = this.switches.find(({ key }) => key === button);
    if (!found) throw new Error(`this Pico has no switch "${button}"`);
    const move = () => this.wires.drive(found.pin, isDown ? found.closedLevel === 1 : undefined);
    this.chip.mcu.clock.createAlarm(move).schedule(Math.max(Math.round(at * NS_PER_MS) - this.chip.now, 0));
    return this;
  }

  /** Queues bytes, as Latin-1 text, for the USB console. */
  send(text) {
    for (const byte of Buffer.from(text, "latin1")) this.chip.unsent.push(byte);
    return this;
  }

  /** All that the interpreter has printed since power-on. */
  get said() {
    return this.chip.printed;
  }

  /** What has come over USB since the last call. */
  take() {
    const text = this.chip.received;
    this.chip.received = "";
    return text;
  }

  /** Storage as it is now. */
  storage() {
    this.parts.flash.bytes.set(this.image());
    return this.parts.storage;
  }

  image() {
    return this.chip.mcu.flash.slice(STORAGE, STORAGE + BOARDS.pico.storageBytes);
  }

  /** What `E.getErrorFlags()` would say, such as "LOW_MEMORY". */
  get errorFlags() {
    return errorFlagsIn(this.chip.peek("jsErrorFlags"));
  }

  /** Blocks in use, and blocks of garbage that only the collector could free, which this frees. */
  memory() {
    const { usage, gc } = this.ask("process.memory()");
    return { blocks: usage, garbage: gc };
  }
}
