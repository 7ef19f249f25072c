import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { BANGLE_EMULATOR } from "../support/needs";

const SCRIPTS = ["emulator_banglejs2.js", "emu_banglejs2.js", "common.js"];
const SIZE = 176;

let createEmulator;

/** The emulator's scripts, in a scope of their own, where the clock is ours. */
async function startEmulator(clock, onByte) {
  const source = () => SCRIPTS.map((name) => readFileSync(join(BANGLE_EMULATOR, name), "utf8")).join("\n");
  createEmulator ??= new Function(
    ...["require", "__dirname", "Date", "onByte", "onConsoleOutput"],
    `${source()}; jsRXCallback = onByte;
    return { Module, hwPinValue, BTN1, DEVICE, jsInit, jsHandleIO, jsGetGfxContents };`,
  );
  const emulator = createEmulator(createRequire(import.meta.url), BANGLE_EMULATOR, clock, onByte, () => {});
  while (!emulator.Module.calledRun) await new Promise(setImmediate);
  return emulator;
}

/**
 * A Bangle.js 2's own firmware with the factory's apps, from EspruinoWebIDE. Time passes only in `wait`, and code takes
 * none. The emulator has no radio or motor, never locks by itself, and does not see a long press.
 */
export class Bangle {
  now = 0;
  said = "";
  taken = 0;

  static async boot() {
    const bangle = new Bangle();
    const clock = { now: () => Date.UTC(2026, 0, 1, 12) + bangle.now };
    bangle.emulator = await startEmulator(clock, (byte) => (bangle.said += String.fromCharCode(byte)));
    const { hwPinValue, BTN1, jsInit } = bangle.emulator;
    hwPinValue[BTN1] = 1;
    jsInit();
    bangle.wait(1000);
    bangle.ask("Bangle.factoryReset(true)");
    // Past the tour that a new watch starts with.
    bangle.ask('require("Storage").writeJSON("welcome.json",{welcomed:true})');
    return bangle.load();
  }

  call(name, ...numbers) {
    const types = numbers.map(() => "number");
    return this.emulator.Module.ccall(name, "number", types, numbers);
  }

  /** Runs the event loop until it would sleep, and returns for how many ms. */
  idle() {
    let sleep = -1;
    for (let turns = 0; turns < 3 || (sleep < 0 && turns < 100); turns++) {
      sleep = this.call("jsIdle");
      this.emulator.jsHandleIO();
    }
    return sleep;
  }

  wait(ms, isDone = () => false) {
    const end = this.now + ms;
    for (let sleep = this.idle(); this.now < end && !isDone(); sleep = this.idle())
      this.now = Math.min(end, this.now + Math.max(1, sleep));
    return this;
  }

  send(text) {
    for (let at = 0; at < text.length; at++) {
      this.call("jshPushIOCharEvent", this.emulator.DEVICE, text.charCodeAt(at));
      if (at % 64 === 63) this.idle();
    }
    this.idle();
    return this;
  }

  /** What it has said since the last call. */
  take() {
    const text = this.said.slice(this.taken);
    this.taken = this.said.length;
    return text;
  }

  ask(expression) {
    const from = this.said.length;
    this.send(`\x10print("<<"+JSON.stringify([${expression}])+">>")\n`);
    const answer = /<<(.*)>>\r\n/.exec(this.said.slice(from));
    if (!answer) throw new Error(`${expression}: ${this.said.slice(from)}`);
    return JSON.parse(answer[1])[0] ?? undefined;
  }

  /** What a long press, an alarm and a message all come to. With no file it is the clock. */
  load(file) {
    this.ask(`load(${file ? JSON.stringify(file) : ""})`);
    return this.wait(500);
  }

  touch(x, y, fingers = 1, gesture = 0) {
    this.finger = [x, y];
    this.call("jsSendTouchEvent", x, y, fingers, gesture);
    return this.wait(0);
  }

  lift() {
    return this.touch(...this.finger, 0);
  }

  tap(x, y) {
    const CLICK = 5;
    return this.touch(x, y).wait(30).touch(x, y, 0, CLICK).touch(x, y, 0).wait(30);
  }

  setButton(isDown) {
    const { hwPinValue, BTN1 } = this.emulator;
    hwPinValue[BTN1] = isDown ? 0 : 1;
    this.call("jsSendPinWatchEvent", BTN1);
    return this.wait(0);
  }

  click() {
    return this.setButton(true).wait(60).setButton(false).wait(60);
  }

  /** In RGB565. */
  pixels() {
    const rgba = new Uint8Array(4 * SIZE * SIZE);
    this.emulator.jsGetGfxContents(rgba);
    const part = (at, bits) => (rgba[at] ? bits : 0);
    return new Uint16Array(SIZE * SIZE).map(
      (_, at) => part(4 * at, 0xf800) | part(4 * at + 1, 0x07e0) | part(4 * at + 2, 0x001f),
    );
  }

  /** Each file's checksum, by its name. */
  files() {
    return Object.fromEntries(
      this.ask('require("Storage").list().map(f=>[f,E.CRC32(require("Storage").read(f)||"")])'),
    );
  }

  get exceptions() {
    return this.said.match(/(Uncaught|interpreter error).*/g) ?? [];
  }

  /** Its console, as the commands take it. */
  port() {
    this.take();
    const line = {
      write: async (text) => void this.send(text),
      read: async (ms) => {
        this.wait(Math.max(ms, 1), () => this.said.length > this.taken);
        return this.take();
      },
      now: () => this.now,
      close: async () => {},
    };
    return { name: "Bangle.js", isWire: false, open: async () => line };
  }
}
