import { beforeAll, describe, expect, test, vi } from "vitest";
import { SIGNATURE } from "../../targets/edition/firmware";
import { saveFileOf } from "../../targets/edition/own-program";
import { flash } from "../../targets/link/flash";
import { follow } from "../../targets/link/follow";
import { HAL_BLOCKS } from "../../targets/link/room";
import { backup } from "../../targets/link/save";
import { buildProgram } from "../../targets/node/build/own-program";
import { Pixl } from "../pixl/rig/pixl";
import { sandbox } from "../support/command";
import { configOf } from "../support/handheld";
import { savedFiles } from "../support/journal";
import { ESPRUINO, PIXL, SOCAT } from "../support/needs";
import { playRally, PONG, savedBy } from "../support/pong";
import { LIVE_CONSOLE, serialBoard } from "../support/serial-board";
import { over, pixlPort, testHost } from "./bench";

const CONFIG = configOf({ board: "pixl" });
const SAVE = "[1,[0,6,0,0,0,0],[[4321]]]";
/** Passes for the game, and is quick to send. */
const GAME = `${SIGNATURE}0.0.0*/global.snake={};\n`;

const built = (name, source) => buildProgram(sandbox({ [name]: source }).path(name), CONFIG);
const flashOnto = (pixl, { code, map }, host = testHost({ confirmReplacing: expect.unreachable })) =>
  over(pixlPort(pixl), host, flash, CONFIG, code, map);

describe.skipIf(!PIXL)("a program of one's own, on a Pixl.js's firmware", () => {
  let withGame;
  beforeAll(() => void (withGame = Pixl.boot(GAME, savedFiles(SAVE, GAME))));

  test("is played, keeps its save through another flash, and never touches the game's", async () => {
    const [pixl, pong] = [withGame.fork(), await built("pong.ts", PONG)];
    await flashOnto(pixl, pong);
    const fresh = pixl.pixels();
    expect(savedBy("pong", playRally(pixl).storage())).toBe("1");
    expect(pixl.memory().blocks).toBeLessThan(HAL_BLOCKS);
    expect(pixl.powerOn().settle().isAdvertising).toBe(false);

    await flashOnto(pixl, pong);
    expect(savedBy("pong", pixl.storage())).toBe("1");
    expect(pixl.pixels()).not.toEqual(fresh);
    expect([await over(pixlPort(pixl), testHost(), backup), pixl.exceptions]).toEqual([SAVE, []]);
  });

  test("takes no other file for its save, even one that ends in its name's first letter", async () => {
    const other = "note".padStart(28, "a");
    const pixl = Pixl.boot((await built("eel.ts", PONG)).code, { [other]: "mine" });
    const storage = playRally(pixl).storage();
    expect([savedBy("eel", storage), storage.read(other)]).toEqual(["1", "mine"]);
  });

  test("is replaced by the game, and loses its save to make room, only if the user agrees", async () => {
    const files = { [saveFileOf("pong")]: "x".repeat(8192), log: "x".repeat(21_000) };
    const pixl = Pixl.boot((await built("pong.ts", "print(1)")).code, files);
    const before = pixl.image();
    const refusing = testHost({ confirmReplacing: (question) => Promise.reject(new Error(question)) });
    await expect(flashOnto(pixl, { code: GAME }, refusing)).rejects.toThrow("beside the save of pong");
    expect(pixl.image()).toEqual(before);

    const confirmReplacing = vi.fn();
    await flashOnto(pixl, { code: GAME }, testHost({ confirmReplacing }));
    expect(confirmReplacing).toHaveBeenLastCalledWith(expect.stringContaining("holds your program pong"));
    expect(pixl.storage().list().sort()).toEqual([".bootcde", expect.stringMatching(/snake-save/), "log"]);
  });

  test.each([
    [
      'print(1);\nsetTimeout(() => {\n  throw new Error("boom");\n}, 500);',
      /failed: Error: boom\n {2}at .*a\.ts:3$/,
    ],
    ['const all: string[] = [];\nfor (;;) all.push("x".repeat(900) + all.length);', /ran out of memory/],
  ])("is a failure of flash if it fails at once: %j", async (source, message) => {
    await expect(flashOnto(withGame.fork(), await built("a.ts", source))).rejects.toThrow(message);
  });

  test("is followed: what it prints, and where it throws", async () => {
    const source =
      'print("hello");\nsetTimeout(() => {\n  print("> later");\n  throw new Error("boom");\n}, 6000);';
    const [pixl, host, bundle] = [withGame.fork(), testHost(), await built("a.ts", source)];
    await over(pixlPort(pixl), host, async (connection) => {
      await flash(connection, host, CONFIG, bundle.code, bundle.map);
      host.said.length = 0;
      const until = pixl.now + 8000;
      await follow(connection.board, host, bundle, () => pixl.now > until);
    });
    expect(host.said).toEqual([
      "hello",
      "> later",
      expect.stringMatching(/^Uncaught Error: boom\n {2}at .*a\.ts:4$/),
    ]);
  });
});

test.skipIf(!ESPRUINO || !SOCAT)(
  "flash --watch flashes each change, and outlasts a bad one",
  LIVE_CONSOLE,
  async () => {
    const box = sandbox({ "a.ts": 'print("first");' });
    const { port } = await serialBoard(box);
    const flashing = box.start(["flash", "--entry", "a.ts", "--watch", "--port", port]);
    const says = (stream, what) => vi.waitFor(() => expect(flashing[stream]).toMatch(what), 120_000);
    await says("stdout", /^first$/m);
    box.write("a.ts", "\nconst = 1;");
    await says("stderr", /error: a\.ts:2/);
    box.write("a.ts", 'print("second");');
    await says("stdout", /^second$/m);
    flashing.child.kill("SIGINT");
    expect((await flashing.done).status).toBe(0);
  },
);
