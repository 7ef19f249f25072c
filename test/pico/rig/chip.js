import { readFileSync } from "node:fs";
import { RP2040, USBCDC } from "rp2040js";
import { readElf } from "../../pixl/rig/elf";
import { PICO_ELF, PICO_ROM } from "../../support/needs";
import { codeOf, createFastCore, FLASH } from "./fast-core";

/** Where Storage is, from the start of flash. */
export const STORAGE = 0x1c0000;
export const NS_PER_MS = 1e6;
const NS_PER_CYCLE = 8;
const VBUS_PIN = 24;
/** Typical times of the Pico's flash chip, a W25Q16JV: to erase 4 KB, and to program 256 bytes. */
const [ERASE_MS, PROGRAM_MS] = [45, 0.4];

/**
 * Functions of the firmware that the rig steps in for, by name. Each is given the chip and the call's arguments. One
 * that returns a number ends the call with that result; otherwise the firmware's own function goes on.
 */
const HOOKS = {
  // rp2040js has no flash chip.
  flash_do_cmd: () => 0,
  flash_range_erase({ mcu }, [offset, bytes]) {
    mcu.flash.fill(0xff, offset, offset + bytes);
    mcu.clock.tick((bytes / 4096) * ERASE_MS * NS_PER_MS);
    return 0;
  },
  flash_range_program({ mcu }, [offset, data, bytes]) {
    for (let at = 0; at < bytes; at++) mcu.flash[offset + at] &= mcu.readUint8(data + at);
    mcu.clock.tick((bytes / 256) * PROGRAM_MS * NS_PER_MS);
    return 0;
  },

  // While a terminal is open, Espruino goes round its idle loop and never sleeps. To skip that time, the rig lets it
  // sleep, and ends the sleep at any interrupt.
  jshIsUSBSERIALConnected({ mcu }) {
    if (functionAt(mcu.core.LR) === "jsiIdle") return 0;
  },
  best_effort_wfe_or_timeout({ mcu: { core, clock }, wakeUp, usb }, [low, high]) {
    const left = (high * 2 ** 32 + low) * 1000 - clock.nanos;
    if (left <= 0) return 1;
    core.waiting = !core.eventRegistered;
    core.eventRegistered = false;
    wakeUp.schedule(left);
    return Number(usb.initialized);
  },

  jshTransmit(chip, [, character]) {
    chip.printed += String.fromCharCode(character);
  },
  jsExceptionHere(chip, [, format]) {
    chip.exceptions.push(chip.textAt(format));
  },
};

function readFirmware() {
  const { segments, symbols, functions } = readElf(readFileSync(PICO_ELF));
  const image = Buffer.alloc(
    Math.max(...segments.map(({ address, bytes }) => address + bytes.length)) - FLASH,
  );
  for (const { address, bytes } of segments) image.set(bytes, address - FLASH);
  const rom = Uint8Array.from(readFileSync(PICO_ROM));
  const hooks = new Map(Object.entries(HOOKS).map(([name, hook]) => [symbols[name], hook]));
  return { image, rom, symbols, functions, hooks, code: codeOf(rom, image, hooks.keys()) };
}

let firmware;

const names = {};
export const functionAt = (address) =>
  (names[address] ??= firmware.functions.findLast((each) => each.address <= address)?.name ?? "(boot ROM)");

/** An RP2040 with Espruino in its flash and a computer on its USB, from one power-on. Times are in ns. */
export class Chip {
  mcu = new RP2040();
  /** The time for which it was not waiting for an event. */
  busy = 0;
  /** Since when it has waited for an event; null while it is awake. */
  asleepSince = null;
  /** The format of each error that the interpreter raised, even one that was caught. */
  exceptions = [];
  /** All that the interpreter has printed, even while USB was not up. */
  printed = "";
  /** What has come from it over USB, and what it has yet to be sent. */
  received = "";
  unsent = [];

  /** `isFast: false` leaves every instruction to rp2040js. */
  constructor(storage, { isFast = true } = {}) {
    firmware ??= readFirmware();
    const { mcu } = this;
    const ignore = () => {};
    const crash = (part, message) => {
      throw new Error(`the firmware crashed in ${functionAt(mcu.core.PC)}: ${part}: ${message}`);
    };
    mcu.logger = { debug: ignore, info: ignore, warn: ignore, error: crash };
    mcu.onBreak = () => crash("CPU", "a breakpoint");
    mcu.loadBootrom(new Uint32Array(firmware.rom.buffer));
    mcu.flash.set(firmware.image);
    mcu.flash.set(storage, STORAGE);
    mcu.core.PC = FLASH;
    mcu.gpio[VBUS_PIN].setInputValue(true);
    this.runFast = isFast ? createFastCore(mcu, firmware.code) : () => 0;
    this.wakeUp = mcu.clock.createAlarm(() => (mcu.core.waiting = false));
    this.usb = new USBCDC(mcu.usbCtrl);
    this.usb.onSerialData = (bytes) => (this.received += Buffer.from(bytes).toString("latin1"));
  }

  get now() {
    return this.mcu.clock.nanos;
  }

  /** The byte at a symbol. */
  peek(name) {
    return this.mcu.readUint8(firmware.symbols[name]);
  }

  /** Runs until the time `until`, or until it falls asleep or wakes. */
  run(until) {
    const { core, clock } = this.mcu;
    const { usb, unsent } = this;
    if (usb.initialized)
      for (const byte of unsent.splice(0, 512 - usb.txFIFO.itemCount)) usb.sendSerialByte(byte);
    const untilNextEvent = () =>
      Math.min(until - clock.nanos, clock.nextAlarm ? clock.nanosToNextAlarm : Infinity);
    if (core.waiting) {
      while (core.waiting && clock.nanos < until) clock.tick(untilNextEvent());
    } else {
      const from = clock.nanos;
      while (!core.waiting && clock.nanos < until) {
        const cycles = core.interruptsUpdated ? 0 : this.runFast(Math.ceil(untilNextEvent() / NS_PER_CYCLE));
        clock.tick(cycles * NS_PER_CYCLE);
        if (clock.nanos < until) clock.tick(this.step() * NS_PER_CYCLE);
      }
      this.busy += clock.nanos - from;
      this.asleepSince = clock.nanos;
    }
    if (!core.waiting) this.asleepSince = null;
  }

  /** Runs one instruction, or one hook. Returns its cycles. */
  step() {
    const { core } = this.mcu;
    if (core.interruptsUpdated && core.checkForInterrupts()) return 0;
    const result = firmware.hooks.get(core.PC)?.(this, core.registers);
    if (result === undefined) return core.executeInstruction();
    core.registers[0] = result;
    core.PC = core.LR & ~1;
    return 1;
  }

  textAt(address) {
    let text = "";
    for (let at = address; this.mcu.readUint8(at); at++) text += String.fromCharCode(this.mcu.readUint8(at));
    return text;
  }
}
