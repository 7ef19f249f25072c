import { join } from "node:path";
import { compile } from "../../targets/compiler/compile";
import { withBoard } from "../../targets/link/connect";
import { PACKAGE_ROOT } from "../../targets/node/package";
import { seeded } from "../support/seeded";

const tools = new Map();

/** A host that notes what it is told and given. */
export function testHost(more = {}) {
  const host = {
    said: [],
    kept: [],
    say: (text) => host.said.push(text),
    progress() {},
    confirmReplacing: async () => {},
    keep: (save) => `copy ${host.kept.push(save)}`,
    tool(name, constants = {}) {
      const key = name + JSON.stringify(constants);
      if (!tools.has(key)) tools.set(key, compile(join(PACKAGE_ROOT, "targets/tools", name), constants));
      return tools.get(key);
    },
    toChoose: (key, value) => `choose ${key} ${value}`,
    toCheckUp: "check up",
    signal: new AbortController().signal,
    ...more,
  };
  return host;
}

const intact = (text) => text;

/** The serial port of an emulated Pixl.js, on its clock. `toBoard` and `fromBoard` may change what passes. */
export function pixlPort(pixl, { toBoard = intact, fromBoard = intact } = {}) {
  const line = {
    write: async (text) => void pixl.send(toBoard(text)),
    async read(ms) {
      const before = pixl.said.length;
      pixl.wait(Math.max(ms, 1), () => pixl.said.length > before && pixl.said.endsWith("\n"));
      return pixl.isOn ? fromBoard(pixl.take()) : undefined;
    },
    now: () => pixl.now,
    close: async () => {},
  };
  pixl.take();
  return { name: "pixl", isWire: true, open: async () => line };
}

/** The same board by Bluetooth. */
export const pixlBluetooth = (pixl) => ({
  name: "Pixl.js",
  isWire: false,
  async open() {
    const link = pixl.connect();
    if (!link) throw new Error("the board does not advertise");
    return {
      write: async (text) => link.send(text),
      async read(ms) {
        pixl.wait(Math.max(ms, 1), link.hasLine);
        return link.isUp() ? link.take() : undefined;
      },
      now: () => pixl.now,
      close: async () => link.close(),
    };
  },
});

/** Does `task(connection, host, ...rest)` over a port, as a command would. */
export const over = (port, host, task, ...rest) =>
  withBoard(port, { baud: 9600 }, host, (connection) => task(connection, host, ...rest));

/** A filter that flips a bit of a byte, or drops it, about once in `every` bytes. It counts its `faults`. */
export function noise(seed, every) {
  const { below } = seeded(seed);
  let gap = below(every);
  const spoil = (byte) => {
    if (gap-- > 0) return byte;
    gap = below(2 * every);
    filter.faults++;
    return below(3) === 0 ? "" : String.fromCharCode(byte.charCodeAt(0) ^ (1 << below(8)));
  };
  const filter = Object.assign((text) => Array.from(text, spoil).join(""), { faults: 0 });
  return filter;
}
