import { spawn } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { toBytes } from "../../hal/virtual/bytes";
import { crc32 } from "../../hal/virtual/crc32";
import { Flash } from "../../hal/virtual/flash";
import { Storage } from "../../hal/virtual/storage";
import { PACKAGE_ROOT } from "../../targets/node/package";
import { settingsOf } from "../../targets/simulator/handheld";
import { ESPRUINO } from "./needs";

export const LINUX_FLASH_BYTES = 256 * 1024;

/** An image of the Linux build's flash that holds these files. */
export function flashImage(files) {
  const flash = new Flash(LINUX_FLASH_BYTES);
  const storage = new Storage(flash);
  for (const [name, contents] of Object.entries(files)) storage.write(name, contents);
  return flash.bytes;
}

/**
 * Boots the interpreter from a flash image in a folder of its own, and runs `code`, which must call quit().
 * While timers are set, that takes effect only from within one.
 */
export async function interpret(code, { flash, files = {}, seconds = 400 } = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "snake-"));
  try {
    for (const [name, contents] of Object.entries({ ...files, ...(flash && { "espruino.flash": flash }) }))
      writeFileSync(join(cwd, name), contents);
    // Its standard input stays open: at the end of input it spins.
    const child = spawn(ESPRUINO, ["-e", code], { cwd, timeout: seconds * 1000, killSignal: "SIGKILL" });
    let output = "";
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (data) => (output += data.toString("latin1")));
    await new Promise((done, fail) => child.on("close", done).on("error", fail));
    const said = [...output.matchAll(/@(.*?)\r?\n/g)].map((match) => match[1]);
    const flashFile = join(cwd, "espruino.flash");
    return { output, said, flash: existsSync(flashFile) ? readFileSync(flashFile) : undefined };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

const SHIM = transformSync(readFileSync(join(PACKAGE_ROOT, "test/support/shim.espruino.js"), "utf8"), {
  minifyWhitespace: true,
}).code;

/** Through `eval`, so that it runs from RAM: the Linux build opens a file for every few bytes of flash that it reads. */
const shimFor = (isPixl) =>
  `eval(${JSON.stringify(`var IS_PIXL=${isPixl};${SHIM};${DIGEST[isPixl ? "pixl" : "kit"]}`)})`;

/** Calls to the shim, in the pieces that it reads. */
function scriptFile(calls) {
  const pieces = [""];
  for (const call of calls) {
    if (pieces.at(-1).length + call.length + 1 > 128) pieces.push("");
    pieces[pieces.length - 1] += `${call};`;
  }
  return pieces.map((piece) => piece.padEnd(128)).join("");
}

/** Has a handheld add a call to the shim for each edge on its pins, and makes its OLED write-only, as the shim's is. */
function shadow(handheld, calls) {
  const { pins, display } = handheld.board;
  if (handheld.canUnplug) display.tellsStatus = false;
  const interrupt = pins.interrupt.bind(pins);
  pins.interrupt = (pin, at) => {
    calls().push(
      `edge(${handheld.now - calls().bootedAt},${pin},${+pins.read(pin)},${at - calls().bootedAt})`,
    );
    interrupt(pin, at);
  };
}

/** The Linux build would keep every write to the display in one running checksum, and so does this for the model. */
const DIGEST = {
  kit: `var I2C1={setup:Math.abs,readFrom:()=>[0],writeTo:function(){digest=E.CRC32(E.toString(""+digest,arguments))}}`,
  pixl: `g.flip=()=>{var b=g.getModified(true);if(b)digest=E.CRC32([digest,b.x1,b.y1,b.x2,b.y2,E.CRC32(g.buffer)].join())}`,
};

function tapDisplay({ board, canUnplug }, onWrite) {
  const { display } = board;
  if (!canUnplug) {
    const flip = display.flip.bind(display);
    display.flip = () => {
      const box = display.graphics.getModified();
      if (box)
        onWrite((digest) =>
          [digest, box.x1, box.y1, box.x2, box.y2, crc32(new Uint8Array(display.graphics.buffer))].join(),
        );
      flip();
    };
  } else {
    const write = display.chip.i2cWrite.bind(display.chip);
    display.chip.i2cWrite = (bytes) => {
      onWrite((digest) => [String(digest), 0x3c, bytes]);
      write(bytes);
    };
  }
}

/**
 * Plays events on a handheld that is not yet on, and the same edges on the real interpreter, from flash.
 * Returns what each had at every time in `looks`: the status, a checksum of all display output, and the blocks in use.
 */
export async function playOnBoth(handheld, events, looks, options) {
  const node = [];
  const boots = [];
  let digest = 0;
  const boot = () => {
    digest = 0;
    const { seed } = handheld.setup;
    boots.push(Object.assign(seed === undefined ? [] : [`snake.seed(${seed})`], { bootedAt: handheld.now }));
  };
  shadow(handheld, () => boots.at(-1));
  tapDisplay(handheld, (message) => (digest = crc32(toBytes(message(digest)))));

  boot();
  boots[0].push(...settingsOf(handheld.setup).map(([name, value]) => `snake.setting("${name}",${value})`));
  handheld.switchOn();
  for (const event of [...events, ...looks.map((at) => ({ at, kind: "look" }))].sort((a, b) => a.at - b.at)) {
    handheld.runUntil(event.at);
    const calls = boots.at(-1);
    if (event.kind === "look") {
      calls.push(`note(${event.at - calls.bootedAt})`);
      node.push({ status: structuredClone(handheld.snake.status()), digest });
      continue;
    }
    if (event.kind === "power-cut") {
      calls.push(`runUntil(${event.at - calls.bootedAt})`, "runPutOff()");
      handheld.board.timers.runPutOff();
      boot();
    }
    handheld.apply(event);
  }

  const shim = shimFor(handheld.config.board === "pixl");
  let flash = flashImage({ ".boot0": shim, ".bootcde": handheld.board.storage.read(".bootcde") });
  const real = [];
  for (const calls of boots) {
    const run = await interpret("play()", { flash, files: { "script.txt": scriptFile(calls) }, ...options });
    if (run.said.pop() !== "done" || /Uncaught|ERROR|WARNING|MEMORY/.test(run.output))
      throw new Error(run.output.slice(-3000));
    real.push(...run.said.map((line) => JSON.parse(line)));
    flash = run.flash;
  }
  return {
    node,
    real: real.map(([status, digest]) => ({ status, digest })),
    blocks: real.map((look) => look[2]),
  };
}
