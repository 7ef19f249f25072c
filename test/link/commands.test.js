import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { SerialPort } from "serialport";
import { describe, expect, test, vi } from "vitest";
import { toBytes } from "../../hal/virtual/bytes";
import { crc32 } from "../../hal/virtual/crc32";
import { BOARDS } from "../../targets/boards";
import { SIGNATURE } from "../../targets/edition/firmware";
import { formatBackup } from "../../targets/formats/backup";
import { formatLevels } from "../../targets/formats/level-file";
import { choosePort } from "../../targets/node/link/ports";
import { expectRefusal, sandbox } from "../support/command";
import { bundleFor, configOf } from "../support/handheld";
import { savedFiles } from "../support/journal";
import { ESPRUINO, SOCAT } from "../support/needs";
import { walledLevel } from "../support/scripts";
import { LIVE_CONSOLE, serialBoard } from "../support/serial-board";

const SAVE = "[1,[0,6,0,0,0,0],[[4321]]]";

async function bench(options) {
  const box = sandbox();
  const board = await serialBoard(box, options);
  return { box, board, run: (...words) => box.run(...words, "--port", board.port) };
}
const withGame = async (more) => ({
  ...more,
  files: { ".bootcde": await bundleFor(configOf()), ...savedFiles(SAVE) },
});
/** Has the board give other answers than its own for `process.env`. */
const posingAs = (name, version, blocks = 4095) => ({
  hardware: `global.process={env:{BOARD:"${name}",VERSION:"${version}"},memory:()=>({free:${blocks}})};`,
});

test("with no --port, one candidate is taken and several are listed", () => {
  expect(choosePort([{ path: "/dev/ttyUSB0" }])).toBe("/dev/ttyUSB0");
  expect(() => choosePort([{ path: "COM3", manufacturer: "wch.cn" }, { path: "COM4" }])).toThrow(
    /--port COM3 +\(wch.cn\)\n +--port COM4/,
  );
  expect(() => choosePort([])).toThrow("no board found");
});

describe.skipIf(!ESPRUINO || !SOCAT)("flash", LIVE_CONSOLE, () => {
  test.each([
    ["esp32c3", 128],
    ["pixl", 512],
  ])(
    "takes the %s from its answer, sends it no more than %i bytes at a time, and the game is there after a restart",
    async (name, most) => {
      const { board, run } = await bench(posingAs(BOARDS[name].espruinoName, "2v27"));
      let [unanswered, longest] = [0, 0];
      board.toBoard = (text) => ((longest = Math.max(longest, (unanswered += text.length))), text);
      board.fromBoard = (text) => ((unanswered = 0), text);
      const { status, stdout, stderr } = await run("flash");
      expect(longest).toBe(most);
      expect([status, stderr.includes("Uploading 100%")], stderr).toEqual([0, true]);
      const bundle = await bundleFor(configOf({ board: name }));
      expect(stdout).toContain(`checksum ${crc32(toBytes(bundle)).toString(16)} read back`);
      await board.powerCycle();
      expect([await board.ask("snake.status().screen"), board.storage().read(".bootcde")]).toEqual([
        "title",
        bundle,
      ]);
    },
  );

  test("works over a running game, keeps the records, and leaves the save behind the program", async () => {
    const { board, run } = await bench(await withGame());
    expect(await board.ask("(tap(27,false),snake.status().screen)")).toBe("play");
    const { status, stderr } = await run("flash", "--rotation", "180");
    expect(status, stderr).toBe(0);
    const storage = board.storage();
    expect(storage.list()).toEqual([".boot0", ".bootcde", expect.stringMatching(/save-page/)]);
    expect(storage.read(storage.list()[2])).toContain("[[4321]]");
    expect(await board.ask('snake.setting("speed")')).toBe(6);
  });

  test("goes on to the end when its reader leaves and its terminal hangs up", async () => {
    const { box, board } = await bench({ files: { ".bootcde": `${SIGNATURE}0*/`, ...savedFiles(SAVE) } });
    const { child, done } = box.start(["flash", "--port", board.port]);
    await once(child.stdout, "data");
    child.stdout.destroy();
    child.stderr.destroy();
    child.kill("SIGHUP");
    expect([(await done).status, await board.ask('snake.setting("speed")')]).toEqual([0, 6]);
  });

  test("says which modes it left out to make room for one's own levels", async () => {
    const { box, run } = await bench(posingAs("PIXLJS", "2v27"));
    const prizesAt = [8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28];
    // Each with its own name, since the build keeps equal strings once.
    const levels = Array.from({ length: 24 }, (_, index) => walledLevel({ name: `P${index}`, prizesAt }));
    writeFileSync(box.path("prizes.txt"), formatLevels(levels));
    const { status, stderr } = await run("flash", "--levels", box.path("prizes.txt"));
    expect([status, stderr]).toEqual([0, expect.stringMatching(/note: a Pixl.js has no room for \w+/)]);
  });

  test("works through the espruino CLI alone, as it must over Bluetooth", async () => {
    const { box, board } = await bench();
    const { status, stderr } = await box.run("flash", "--board", "pixl", "--port", await board.listen());
    expect([status, await board.ask("snake.status().screen")], stderr).toEqual([0, "title"]);
  });

  test("says so before it replaces another program", async () => {
    const { board, run } = await bench({ files: { ".bootcde": "setInterval(()=>print('blink'),50)" } });
    const refused = await run("flash");
    expectRefusal(refused, /nothing was changed.*--yes/);
    expect([refused.stdout.includes("not espruino-snake"), board.storage().read(".bootcde")]).toEqual([
      true,
      expect.stringContaining("blink"),
    ]);
    expect((await run("flash", "--yes")).status).toBe(0);
  });

  test("warns of a pin that can fail, and refuses to cut its own radio link", async () => {
    const { box, board } = await bench(posingAs("ESP32", "2v29"));
    expectRefusal(
      await box.run("flash", "--pin", "up=D16", "--port", await board.listen()),
      /warning: pins.up: D16[^]*turns the radios off.*--radios on/,
    );
  });

  test("an unusable state folder is told before the game is stopped", async () => {
    const { box, board, run } = await bench(await withGame());
    writeFileSync(box.path("state"), "");
    await board.ask("snake.mark=7");
    expectRefusal(await run("flash"), /nothing was changed.*XDG_STATE_HOME/);
    expect(await board.ask("snake.mark")).toBe(7);
  });

  test("the espruino CLI by itself uploads a bundle, with the words that the build guide gives", async () => {
    const { box, board } = await bench();
    const bundle = await bundleFor(configOf({ board: "pixl" }));
    writeFileSync(box.path("pixl.js"), bundle);
    const words = /^npx espruino ((?:.*\\\n)*.*)/m
      .exec(readFileSync("docs/build-guide.md", "utf8"))[1]
      .split(/[\s\\]+/);
    // The CLI opens no pseudo-terminal. To a serial port it sends a byte for each letter, but to a socket UTF-8.
    const decoder = new TextDecoder();
    board.toBoard = (text) => decoder.decode(Buffer.from(text, "latin1"), { stream: true });
    const here = { "/dev/ttyUSB0": await board.listen(), "dist/pixl.js": box.path("pixl.js") };
    const cli = createRequire(import.meta.url).resolve("espruino/bin/espruino-cli.js");
    await box.start(
      words.map((word) => here[word] ?? word),
      { cli, cwd: "." },
    ).done;
    await board.powerCycle();
    expect([await board.ask("snake.status().screen"), board.storage().read(".bootcde").trim()]).toEqual([
      "title",
      bundle.trim(),
    ]);
  });

  test("no such port", async () => {
    const box = sandbox();
    expectRefusal(await box.run("flash", "--port", box.path("ttyNone")), /ttyNone: no such port/);
  });

  test("port busy", async () => {
    const { board, run } = await bench();
    const other = new SerialPort({ path: board.port, baudRate: 9600 });
    await once(other, "open");
    expectRefusal(await run("flash"), /tty: the port is busy/);
    other.close();
  });

  test("a device that is not running Espruino", async () => {
    const { board, run } = await bench();
    board.fromBoard = () => "ESP-ROM:esp32c3-api1-20210207\r\n";
    expectRefusal(
      await run("flash"),
      /tty: nothing there answers as Espruino does, though something is talking.*Espressif\+Flash.*\n +esptool --chip esp32c3 .*espruino-esp32c3.bin\n$/,
    );
  });

  test.each([
    ["the wrong board", posingAs("PIXLJS", "2v29"), /wrong board: this is PIXLJS.*--board pixl/],
    [
      "a board that the game is not for",
      posingAs("PUCKJS", "2v29"),
      /this is PUCKJS. The game runs on: ESP32/,
    ],
    ["firmware too old", posingAs("ESP32", "2v26.88"), /2v26.88 is too old.*2v27/],
    [
      "too little memory",
      posingAs("ESP32", "2v29", 1900),
      /too little memory.*has 1900 free. Nothing was changed/,
    ],
    [
      "too little storage",
      { files: { log: "x".repeat(235_000) } },
      /too little storage.*Nothing was changed/,
    ],
  ])("%s", async (_, options, message) => {
    const { board, run } = await bench(options);
    expectRefusal(await run("flash", "--board", "esp32"), message);
    expect(board.storage().read(".bootcde")).toBeUndefined();
  });

  test("an exception at boot is told with its message and lines where frames name no file, as an ESP32's do not", async () => {
    const pose = posingAs("ESP32", "2v29");
    const { board, run } = await bench({
      hardware: `${pose.hardware}global.setWatch=()=>{throw new Error("no pin")};`,
    });
    let held = "";
    board.fromBoard = (text) => {
      const lines = (held + text).split(/(?<=\n)/);
      held = lines.at(-1).endsWith("\n") ? "" : lines.pop();
      return lines.join("").replace(/\.boot\w+:/g, ":");
    };
    expect(await run("flash")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/but failed: Error: no pin\n {2}at hal\/espruino\/switches\.ts:\d+\n/),
    });
  });

  test.each([
    ["a cable pulled midway", (board) => board.unplug(), /connection was lost at \d+%/],
    ["a board that falls silent midway", (board) => (board.toBoard = () => ""), /stopped answering at \d+%/],
  ])("%s, after which a second flash still has the records", async (_, fault, message) => {
    const { board, run } = await bench(await withGame());
    let sent = 0;
    board.toBoard = (text) => ((sent += text.length) > 15_000 && fault(board), text);
    expectRefusal(await run("flash"), message);
    board.unplug();
    board.toBoard = board.fromBoard = (text) => text;
    await board.powerCycle();
    await board.plug();
    expect([(await run("flash")).status, await board.ask('snake.setting("speed")')]).toEqual([0, 6]);
  });

  test("a checksum that differs", async () => {
    const { board, run } = await bench({
      hardware: `var S=require("Storage"),w=S.write;S.write=(f,d,a,n)=>w(f,d.length>1000?d.toUpperCase():d,a,n);global.require=()=>S;global.reset=()=>delete global._so;`,
    });
    expectRefusal(await run("flash"), /the checksum differs/);
    expect(board.storage().read(".bootcde")).toBeUndefined();
  });
});

describe.skipIf(!ESPRUINO || !SOCAT)("doctor", LIVE_CONSOLE, () => {
  test("reports the board, names each button as it is pressed, and starts the game again", async () => {
    const { box, board } = await bench(await withGame({ hardware: "ON_BUS=[61,104];" }));
    const doctor = box.start(["doctor", "--port", board.port]);
    await vi.waitUntil(() => doctor.stdout.includes("press each one"), 60_000);
    board.type("[32,33,25,26,27].forEach(p=>tap(p,false))");
    const { status, stdout } = await doctor.done;
    expect(stdout).toMatch(
      /Espruino 2v\d+[^]*blocks free[^]*bytes free[^]*espruino-snake \d[^]*0x3D, 0x68[^]*test pattern[^]*pressed: up \(D32\)[^]*pressed: action \(D27\)\nNo faults/,
    );
    expect([status, await board.ask("snake.status().screen")]).toEqual([0, "title"]);
  });

  test("an empty bus and a stuck switch are faults", async () => {
    const { run } = await bench({ hardware: "ON_BUS=[];global.digitalRead=p=>+(p!=25);" });
    expectRefusal(
      await run("doctor", "--seconds", "0"),
      /no display answers[^]*left \(D25\) reads as held down/,
    );
  });

  test("finds a display that cannot be read, and shows a stick's readings", async () => {
    const { box, board } = await bench({
      hardware: "I2C1.readFrom=()=>answer(0);var X=0.5;global.analogRead=p=>p==34?X:0.5;",
    });
    const doctor = box.start([
      "doctor",
      "--controls",
      "joystick",
      "--pin",
      "stickX=D34",
      "--port",
      board.port,
    ]);
    await vi.waitUntil(() => doctor.stdout.includes("press each one"), 60_000);
    board.type("X=1");
    await vi.waitUntil(() => doctor.stdout.includes("pressed"), 60_000);
    doctor.child.kill("SIGINT");
    expect((await doctor.done).stdout).toMatch(
      /D22: 0x3C\n[^]*at rest: X \(D34\) 50%[^]*stick right; now X \(D34\) 100%/,
    );
  });

  test("Ctrl-C starts the game again, and leaves no file behind", async () => {
    const { box, board } = await bench(await withGame());
    const before = readdirSync(box.folder);
    const env = { ...box.env, TMPDIR: box.folder };
    const doctor = box.start(["doctor", "--port", await board.listen()], { env });
    await vi.waitUntil(() => doctor.stdout.includes("press each one"), 60_000);
    doctor.child.kill("SIGINT");
    expectRefusal(await doctor.done, /stopped/);
    expect([readdirSync(box.folder), await board.ask("snake.status().screen")]).toEqual([before, "title"]);
  });

  test("knows a Pixl.js, and does not pass it when no control answered", async () => {
    const result = await (await bench()).run("doctor", "--board", "pixl", "--seconds", "1");
    expect(result.stdout).toMatch(/not installed[^]*not pressed: BTN1/);
    expectRefusal(result, /no control answered in 1 s/);
  });
});

describe.skipIf(!ESPRUINO || !SOCAT)("backup and restore", LIVE_CONSOLE, () => {
  test("copy the save to a file and back, and keep the one replaced", async () => {
    const { box, board, run } = await bench(await withGame());
    expect((await run("backup", "mine.json")).status).toBe(0);
    expect(readFileSync(box.path("mine.json"), "utf8")).toBe(formatBackup(SAVE));
    expectRefusal(await run("backup", "mine.json"), /already there/);

    writeFileSync(box.path("other.json"), `\ufeff${formatBackup("[1,[0,8],[]]").replaceAll("\n", "\r\n")}`);
    expect([(await run("restore", "other.json")).status, await board.ask('snake.setting("speed")')]).toEqual([
      0, 8,
    ]);
    const [copy] = readdirSync(box.path("state/espruino-snake"));
    expect(readFileSync(box.path(`state/espruino-snake/${copy}`), "utf8")).toBe(formatBackup(SAVE));
  });

  test("an edited backup, a line that always garbles and a board with no save are refused", async () => {
    const { box, board, run } = await bench();
    writeFileSync(box.path("edited.json"), formatBackup(SAVE).replace("4321", "9999"));
    expectRefusal(await run("restore", "edited.json"), /checksum does not match/);
    writeFileSync(box.path("good.json"), formatBackup(SAVE));
    writeFileSync(box.path("junk.json"), formatBackup('{"hello":1}'));
    expectRefusal(await run("restore", "junk.json"), /is not a save/);
    board.toBoard = (text) => text.replace(/_sq="./, '_sq="!');
    expectRefusal(await run("restore", "good.json"), /the line garbles/);
    board.toBoard = (text) => text;
    expectRefusal(await run("backup"), /has no save yet/);
  });
});
