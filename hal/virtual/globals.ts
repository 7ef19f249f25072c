import { toBytes, toText } from "./bytes";
import { crc32 } from "./crc32";
import { Graphics } from "./graphics";
import type { Edge, Pins, WatchOptions } from "./pins";
import type { Storage } from "./storage";
import type { Timers } from "./timers";

type Task = string | ((...args: unknown[]) => void);

/** What the globals reach. */
export interface Machine {
  name: string;
  timers: Timers;
  pins: Pins;
  storage: Storage;
  /** The board's own buttons, BTN1 first. */
  buttons: readonly number[];
  isEsp32: boolean;
  getTime(): number;
  evaluate(code: string): unknown;
  /** Runs some of the program as the event loop does: an exception is reported, and the rest goes on. */
  guard(task: () => void): void;
  print(line: string): void;
  tone(pin: number, hertz: number): void;
}

function timerGlobals({ timers, guard, evaluate }: Machine) {
  const adder =
    (repeats: boolean) =>
    (task: Task, ms: number, ...args: unknown[]) =>
      timers.add(() => guard(() => (typeof task === "string" ? evaluate(task) : task(...args))), ms, repeats);
  const clear = (...ids: (number | undefined)[]) => {
    if (ids.length === 0) timers.clear();
    else if (ids[0] === undefined)
      throw new Error("clearTimeout(undefined) not allowed. Use clearTimeout() instead");
    else timers.remove(ids[0]);
  };
  return {
    setTimeout: adder(false),
    setInterval: adder(true),
    clearTimeout: clear,
    clearInterval: clear,
    changeInterval: timers.change.bind(timers),
  };
}

function pinGlobals({ pins, buttons, isEsp32, guard, tone }: Machine) {
  const digitalWrite = (pin: unknown, level: unknown) => pins.write(Number(pin), !!level);
  const pinMode = (pin: unknown, mode = "input") => pins.setMode(Number(pin), mode);
  const pinObject = (pin: number) => ({
    valueOf: () => pin,
    toString: () => `D${pin}`,
    read: () => pins.read(pin),
    write: (level: unknown) => digitalWrite(pin, level),
    set: () => digitalWrite(pin, 1),
    reset: () => digitalWrite(pin, 0),
    toggle: () => digitalWrite(pin, !pins.read(pin)),
    mode: (mode: string) => pinMode(pin, mode),
  });
  const named = [
    ...Array.from({ length: 40 }, (_, pin) => [`D${pin}`, pinObject(pin)]),
    ...buttons.map((pin, index) => [`BTN${index + 1}`, pinObject(pin)]),
  ];
  return {
    ...(Object.fromEntries(named) as object),
    BTN: pinObject(buttons[0]),
    LED: pinObject(isEsp32 ? 2 : 40),
    LED1: pinObject(isEsp32 ? 2 : 40),
    pinMode,
    digitalWrite,
    digitalRead: (pin: unknown) => Number(pins.read(Number(pin))),
    digitalPulse: (pin: unknown, level: unknown) =>
      [level, !level].forEach((each) => digitalWrite(pin, each)),
    analogWrite: (pin: unknown, duty: number, options?: { freq?: number }) =>
      tone(Number(pin), duty > 0 ? (options?.freq ?? 0) : 0),
    clearWatch: pins.unwatch.bind(pins),
    setWatch(onEdge: (edge: Edge) => void, target: unknown, options?: WatchOptions | boolean) {
      const pin = Number(target);
      if (isEsp32 && pin >= 6 && pin <= 12) throw new Error(`Unable to set watch on D${pin}`);
      if (isEsp32) pins.setMode(pin, "input_pullup");
      const defaults = buttons.includes(pin) ? { edge: 1, debounce: 25 } : {};
      return pins.watch((edge) => guard(() => onEdge(edge)), pin, {
        ...defaults,
        ...(typeof options === "object" ? options : { repeat: options }),
      });
    },
  };
}

function moduleGlobals({ storage, evaluate }: Machine) {
  const modules = new Map<string, unknown>([["Storage", storage]]);
  return {
    Modules: {
      addCached(name: string, source: string) {
        const module = { exports: {} };
        (evaluate(`(function (exports, module) {${source}\n})`) as (...args: unknown[]) => void)(
          module.exports,
          module,
        );
        modules.set(name, module.exports);
      },
    },
    require(name: string) {
      if (!modules.has(name)) throw new Error(`Module ${name} not found; bundle it with the program`);
      return modules.get(name);
    },
  };
}

/** Espruino's globals but for the display's. `E.on("init")` handlers are added to `onInit`. */
export function createGlobals(machine: Machine, onInit: (() => void)[]) {
  const print = (...values: unknown[]) =>
    machine.print(
      values.map((value) => (typeof value === "object" ? JSON.stringify(value) : String(value))).join(" "),
    );
  return {
    ...timerGlobals(machine),
    ...pinGlobals(machine),
    ...moduleGlobals(machine),
    getTime: machine.getTime,
    print,
    console: { log: print },
    atob: (text: string) => atob(text),
    btoa: (data: unknown) => btoa(toText(toBytes(data))),
    Graphics,
    process: { env: { BOARD: machine.name, VERSION: "2v29" } },
    E: {
      CRC32: (data: unknown) => crc32(toBytes(data)),
      toString: (...data: unknown[]) => toText(toBytes(data)),
      toUint8Array: (...data: unknown[]) => Uint8Array.from(toBytes(data)),
      toArrayBuffer: (text: string) => Uint8Array.from(toBytes(text)).buffer,
      clip: (value: number, least: number, most: number) => Math.min(Math.max(value, least), most),
      getConsole: () => (machine.isEsp32 ? "Serial1" : "Terminal"),
      on: (event: string, handler: () => void) => void (event === "init" && onInit.push(handler)),
    },
  };
}
