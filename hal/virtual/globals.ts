import { ARRAY_GLOBALS, ARRAY_HELPERS } from "./arrays";
import { toBytes, toText } from "./bytes";
import { crc32 } from "./crc32";
import { createDate } from "./date";
import { Graphics } from "./graphics";
import type { Storage } from "./storage";
import type { Timers } from "./timers";
import { unmodelled } from "./unmodelled";

type Task = string | ((...args: unknown[]) => void);

/** What the globals reach. */
export interface Machine {
  name: string;
  timers: Timers;
  storage: Storage;
  /** What `E.getConsole()` gives. */
  console: string;
  getTime(): number;
  evaluate(code: string): unknown;
  /** Runs some of the program as the event loop does: an exception is reported, and the rest goes on. */
  guard(task: () => void): void;
  print(line: string): void;
}

function timerGlobals({ timers, guard, evaluate }: Machine) {
  const adder =
    (repeats: boolean) =>
    (task: Task, ms: number, ...args: unknown[]) =>
      timers.add(() => guard(() => (typeof task === "string" ? evaluate(task) : task(...args))), ms, repeats);
  const clear = (...ids: (number | undefined)[]) => {
    if (ids.length === 0) timers.clear();
    for (const id of ids) {
      if (id === undefined)
        throw new Error("clearTimeout(undefined) not allowed. Use clearTimeout() instead");
      timers.remove(id);
    }
  };
  return {
    setTimeout: adder(false),
    setInterval: adder(true),
    clearTimeout: clear,
    clearInterval: clear,
    changeInterval: timers.change.bind(timers),
  };
}

function moduleGlobals({ storage, evaluate }: Machine) {
  const modules = new Map<string, unknown>([
    ["Storage", storage],
    ["Flash", storage.flash.module],
  ]);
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

/** Espruino's globals but for the hardware's. `E.on("init")` handlers are added to `onInit`. */
export function createGlobals(machine: Machine, onInit: (() => void)[]) {
  const print = (...values: unknown[]) =>
    machine.print(
      values.map((value) => (typeof value === "object" ? JSON.stringify(value) : String(value))).join(" "),
    );
  return {
    ...timerGlobals(machine),
    ...moduleGlobals(machine),
    ...ARRAY_GLOBALS,
    getTime: machine.getTime,
    Date: createDate(machine.getTime),
    print,
    console: { log: print },
    atob: (text: string) => atob(text),
    btoa: (data: unknown) => btoa(toText(toBytes(data))),
    Graphics,
    process: { env: { BOARD: machine.name, VERSION: "2v29" } },
    E: {
      CRC32: (data: unknown) => crc32(toBytes(data)),
      ...ARRAY_HELPERS,
      clip: (value: number, least: number, most: number) => Math.min(Math.max(value, least), most),
      getConsole: () => machine.console,
      setConsole() {},
      on(event: string, handler: () => void) {
        // A virtual board is only ever switched off by a power cut, which gives no notice.
        if (event === "init") onInit.push(handler);
        else if (event !== "kill") throw unmodelled(`E.on(${JSON.stringify(event)})`);
      },
    },
  };
}
