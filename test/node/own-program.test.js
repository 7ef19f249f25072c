import { expect, test, vi } from "vitest";
import { rgb565 } from "../../hal/colour-display";
import { pixelsToText } from "../../hal/virtual/screen";
import { programNameOf } from "../../targets/edition/own-program";
import { HAL_BLOCKS } from "../../targets/link/room";
import { buildProgram } from "../../targets/node/build/own-program";
import { nodeRealm } from "../../targets/node/realm";
import { Handheld } from "../../targets/simulator/handheld";
import { Pico } from "../pico/rig/pico";
import { expectRefusal, sandbox } from "../support/command";
import { configOf } from "../support/handheld";
import { PICO } from "../support/needs";
import { PONG, RALLY, RALLY_MS, savedBy } from "../support/pong";

async function switchedOn(source, settings) {
  const config = configOf(settings);
  const { code } = await buildProgram(sandbox({ "pong.ts": source }).path("pong.ts"), config);
  return new Handheld(config, code, nodeRealm).switchOn();
}

function rally(handheld) {
  RALLY.forEach((button, index) => handheld.apply({ at: 100 * (index + 1), kind: "press", button }));
  handheld.runUntil(RALLY_MS);
  return handheld;
}

test("the docs' example plays the same on an ESP32 and a Pixl.js, and closes the ESP32's radios", async () => {
  const esp32 = rally(await switchedOn(PONG, { board: "esp32" })).board;
  const pixl = rally(await switchedOn(PONG, { board: "pixl" })).board;
  expect([savedBy("pong", esp32.storage), savedBy("pong", pixl.storage)]).toEqual(["1", "1"]);
  expect(pixelsToText(esp32.panel.pixels())).toBe(pixelsToText(pixl.panel.pixels()));
  expect([esp32.radios.accessPoint, esp32.radios.advertising]).toEqual([false, false]);
});

test.skipIf(!PICO)(
  "on the Pico's firmware it draws in colour what it draws on the virtual board",
  async () => {
    const settings = { board: "pico", display: "st7789" };
    const handheld = await switchedOn(PONG, settings);
    handheld.apply({ at: 100, kind: "press", button: "action" });
    handheld.runUntil(RALLY_MS);
    const pico = Pico.boot(handheld.board.storage.read(".bootcde"), {}, { config: configOf(settings) });
    pico.press("action").wait(RALLY_MS);
    expect(new Set(pico.pixels())).toEqual(new Set([0, rgb565(0xffd040)]));
    expect(pico.exceptions).toEqual([]);
    expect(pico.pixels().join() === handheld.board.panel.pixels().join()).toBe(true);
    expect(pico.memory().blocks).toBeLessThan(HAL_BLOCKS);
  },
);

test("a display that comes back is given its picture again", async () => {
  const handheld = await switchedOn(PONG, { board: "esp32" });
  handheld.apply({ at: 500, kind: "unplug" });
  handheld.apply({ at: 600, kind: "press", button: "down" });
  handheld.apply({ at: 700, kind: "plug" });
  expect(handheld.board.panel.pixels()).not.toContain(1);
  handheld.runUntil(3000);
  expect(handheld.board.panel.pixels()).toContain(1);
});

test.each([
  ["/home/jo/pong.ts", "pong"],
  ["C:\\games\\Space Rocks\\src\\main.ts", "space-rocks"],
  ["/a*/игра.ts", "438433440430"],
  [`/${"long".repeat(9)}.ts`, "longlonglonglonglonglon"],
])("the program in %s is named %s", (path, name) => expect(programNameOf(path)).toBe(name));

test.each([
  ['openBoard().store.save("a\\nb");', /a\.ts: uncaught.*printable ASCII/],
  ["openBoard(); openBoard();", /called twice/],
])("run --entry names the mistake in %s", async (line, message) => {
  const box = sandbox({ "a.ts": `import { openBoard } from "espruino-snake/hal";\n${line}` });
  const { status, stderr } = await box.run("run", "--entry", "a.ts", "--board", "pixl");
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
});

test("the game's own flags are refused beside --entry", async () => {
  expectRefusal(await sandbox().run("run", "--entry", "a.ts", "--maze", "2"), /cannot be used with/);
});

test("run --watch runs again at each change, also of a file that no build has used yet", async () => {
  const box = sandbox({ "a.ts": 'throw new Error("boom");' });
  const running = box.start(["run", "--entry", "a.ts", "--watch"]);
  const says = (what) => vi.waitFor(() => expect(running.stderr).toMatch(what), 120_000);
  await says(/boom\n {2}at a\.ts:1\nWaiting/);
  box.write("a.ts", 'import "./b";');
  await says(/a\.ts:1: Could not resolve.*\nWaiting/);
  box.write("b.ts", 'print("mended");');
  await says(/mended\nWaiting/);
  running.child.kill();
});
