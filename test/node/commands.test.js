import { spawnSync } from "node:child_process";
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { pixelsToText } from "../../hal/virtual/screen";
import { formatLevel } from "../../targets/formats/level-file";
import { CLI, expectRefusal, sandbox } from "../support/command";
import { THOROUGH } from "../support/needs";
import { handheldFor } from "../support/handheld";
import { TOUR } from "../support/replays";
import { walledLevel } from "../support/scripts";

describe("run", () => {
  test.each(["esp32", "pixl"])("prints the last screen of the %s", async (board) => {
    const handheld = (await handheldFor({ board })).switchOn();
    handheld.wait(500);
    const screen = pixelsToText(handheld.board.panel.pixels());
    expect(screen).toMatch(/^(?=[^]*#)([#.]{128}\n){64}$/);
    expect(await sandbox().run("run", "--board", board, "--for", "500")).toMatchObject({
      status: 0,
      stdout: screen,
      stderr: "",
    });
  });

  test("checks a replay, and on a failed expectation gives the line and both values", async () => {
    const { run } = sandbox({ "good.replay": TOUR, "bad.replay": TOUR.replace("head 1 9", "head 2 9") });
    expect(await run("run", "good.replay")).toMatchObject({ status: 0, stderr: "" });
    expectRefusal(
      await run("run", "bad.replay"),
      "bad.replay:15: at 4000 ms, expected head 2 9, but it was 1 9",
    );
  });

  test("says that a picture in other art was not checked, and passes", async () => {
    expect(await sandbox({ "a.replay": "100 expect picture 00000000" }).run("run", "a.replay")).toMatchObject(
      {
        status: 0,
        stderr: expect.stringMatching(
          /^a.replay: 1 picture was not checked: the replay was drawn with art 1/,
        ),
      },
    );
  });

  test("shows progress through a long replay, though all of it falls in one millisecond", async () => {
    const box = sandbox({
      "long.replay": "0 up\n".repeat(200),
      "slow-clock.cjs": "let now = 0; Date.now = () => (now += 1000);",
    });
    const env = { ...box.env, NODE_OPTIONS: "--require ./slow-clock.cjs" };
    const { stderr } = await box.start(["run", "long.replay"], { env }).done;
    expect(stderr).toMatch(/Reading 50%[^]*Running 20%[^]*Running 50%[^]*Running 80%/);
  });

  test("writes a PNG and a GIF of what it prints", async () => {
    const { run, path } = sandbox({ "a.replay": TOUR });
    const { stdout } = await run("run", "a.replay", "--png", "a.png", "--gif", "a.gif", "--scale", "2");
    const textOf = (data) =>
      stdout.replace(/[#.]/g, (_, at) =>
        data[((Math.floor(at / 129) + 2) * 2 * 264 + ((at % 129) + 2) * 2) * 4] > 100 ? "#" : ".",
      );
    expect(textOf(PNG.sync.read(readFileSync(path("a.png"))).data)).toBe(stdout);

    const gif = new GifReader(readFileSync(path("a.gif")));
    const last = new Uint8Array(gif.width * gif.height * 4);
    for (let frame = 0; frame < gif.numFrames(); frame++) gif.decodeAndBlitFrameRGBA(frame, last);
    const centiseconds = Array.from(
      { length: gif.numFrames() },
      (_, frame) => gif.frameInfo(frame).delay,
    ).reduce((sum, delay) => sum + delay);
    expect([textOf(last), gif.numFrames() > 10, centiseconds]).toEqual([stdout, true, 500]);
  });

  test("--bundle runs other programs", async () => {
    const { run } = sandbox({
      "pixl.js":
        'function onInit(){setWatch(()=>{g.drawRect(0,0,3,2).drawString("T",5,0);print("hi")},BTN3,{debounce:50})}',
      "esp32.js":
        "I2C1.setup({});var w=d=>I2C1.writeTo(0x3c,d);w([0,0x8d,0x14,0xa1,0xc8,0xaf,0x20,0]);w([64,{data:0,count:Graphics.createArrayBuffer(128,64,1).buffer.length}]);w([64,3,1])",
      "press.txt": "10 btn3\n500 end",
    });
    const corner = ({ stdout }) =>
      stdout
        .split("\n")
        .slice(0, 3)
        .map((row) => row.slice(0, 9));
    const pixl = await run("run", "press.txt", "--board", "pixl", "--bundle", "pixl.js");
    expect([corner(pixl), pixl.stderr]).toEqual([
      ["####.###.", "#..#..#..", "####..#.."],
      expect.stringMatching(/stand-in.*\nhi\n$/),
    ]);
    expect(corner(await run("run", "--bundle", "esp32.js"))).toEqual(["##.......", "#........", "........."]);
  });

  test.each([
    ["setTimeout(()=>nope(),70)", /p.js: uncaught at 70 ms: ReferenceError: nope/],
    ["\nfunction (", /p.js:2: SyntaxError/],
    [TOUR, /p.js: this is a replay, not a program/],
    ["E.getTemperature()", /E.getTemperature is not a function\nThe virtual board models/],
    ["while(getTime()<1);", /p.js: the program ran for 5 s without returning/],
  ])("a program such as %s is an error", async (program, message) => {
    expectRefusal(await sandbox({ "p.js": program }).run("run", "--bundle", "p.js"), message);
  });
});

describe("levels of one's own", () => {
  test("are played in the order of their names, and a name stays text", async () => {
    const name = '"});print(1)//</script>`${x}\\';
    const box = sandbox({
      "r.replay": "10 action\n300 expect score 1\n2000 expect screen pause\n2000 expect head 6 7",
    });
    mkdirSync(box.path("levels"));
    writeFileSync(box.path("levels/10-last.txt"), formatLevel(walledLevel({ name })));
    writeFileSync(box.path("levels/9-first.TXT"), formatLevel(walledLevel({ name, goal: 1, prizesAt: [7] })));
    expect(await box.run("run", "r.replay", "--levels", "levels")).toMatchObject({ status: 0, stderr: "" });
  });

  test.skipIf(!THOROUGH)(
    "that would not fit beside the chosen modes are refused, and nothing is written",
    async () => {
      const box = sandbox();
      const level = walledLevel({});
      level.tiles.forEach((_, cell) => cell % 2 === 0 && (cell >> 5) % 2 === 0 && (level.tiles[cell] = 1));
      for (let count = 0; count < 24; count++)
        writeFileSync(
          box.path(`${count}.txt`),
          formatLevel({ ...level, name: `L${count}`, head: 7 * 32 + 7 }).replaceAll(
            "#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.##",
            "#*#*#*#*#.#.#.#.#.#.#.#.#*#*#.##",
          ),
        );
      expectRefusal(
        await box.run("build", "--board", "pixl", "--levels", ".", "--modes", "campaign,blockade,adventure"),
        /a Pixl.js has room for.*your levels.*Leave out adventure.*use fewer levels/s,
      );
      expect(existsSync(box.path("dist"))).toBe(false);
    },
  );
});

test.skipIf(!THOROUGH)("init writes a config that build reads, and flags override it", async () => {
  const { run, path } = sandbox();
  expect((await run("init", "--display", "SH1106", "--pin", "buzzer=gpio4")).status).toBe(0);
  expectRefusal(await run("init"), /already there/);
  const built = async (...flags) => (
    await run("build", ...flags),
    readFileSync(path("dist/esp32.js"), "utf8")
  );
  expect(await built()).toMatch(/^(?=[^]*173,139)[^]*analogWrite\(4,/);
  expect(readdirSync(path("dist"))).toEqual(
    expect.arrayContaining(["esp32.js", "esp32.js.map", "pixl.js", "web"]),
  );
  expect(await built("--board", "esp32", "--display", "ssd1306")).not.toContain("173,139");
});

test("a file's name cannot work the terminal", async () => {
  const { run } = sandbox({ "a\x1b[2J": "seed 1" });
  const results = [
    await run("run", "a\x1b[2J"),
    await run("run", "b\x1b[2J"),
    await run("init", "--config", "c\x1b[2J"),
  ];
  for (const { stdout, stderr } of results) expect(stdout + stderr).toContain("\ufffd[2J");
});

test("every command has help with an example, and there is a version", async () => {
  const { run } = sandbox();
  const commands = (await run("--help")).stdout
    .match(/^ {2}(?!help|espruino)[a-z]+/gm)
    .map((word) => word.trim());
  expect(commands).toEqual([
    "play",
    "web",
    "run",
    "init",
    "build",
    "trace",
    "flash",
    "doctor",
    "backup",
    "restore",
    "remove",
  ]);
  for (const command of commands)
    expect((await run(command, "--help")).stdout).toContain(`Example:\n  espruino-snake ${command}`);
  expect((await run("--version")).stdout.trim()).toBe(
    JSON.parse(readFileSync("package.json", "utf8")).version,
  );
});

test("a reader that leaves costs no picture, and output that cannot be written is a failure", async () => {
  const box = sandbox({ "hello.js": "print(1)" });
  const left = box.start(["run", "--bundle", "hello.js", "--png", "last.png"]);
  left.child.stdout.destroy();
  left.child.stderr.destroy();
  expect([(await left.done).status, existsSync(box.path("last.png"))]).toEqual([0, true]);

  const readOnly = openSync(box.path("hello.js"), "r");
  const stdio = ["ignore", readOnly, "pipe"];
  const { status, stderr } = spawnSync(process.execPath, [CLI, "run", "--bundle", box.path("hello.js")], {
    stdio,
  });
  closeSync(readOnly);
  expectRefusal({ status, stderr: String(stderr) }, /the output could not be written/);
});

test.each([
  [["flsh"], /Did you mean flash/],
  [["play"], /play needs a terminal/],
  [["run", "--board", "pixel"], /--board: .*did you mean "pixl"/],
  [["run", "--mode", "99"], /this game has no mode 99; it is built with classic, /],
  [["run", "--level", "13"], /there is no level 13; this game has levels 1 to 12/],
  [["run", "--arena", "9"], /there is no arena 9/],
  [["run", "--skill", "4"], /--skill: .*from 1 to 3/],
  [["run", "--for", "soon"], /whole number/],
  [["run", "--seed", "-1"], /--seed: .*whole number/],
  [["run", "missing.replay"], /missing.replay: no such file/],
  [["run", "."], /this is a folder/],
  [["run", "/dev/zero"], /too large for a replay; the limit is 16 MB/],
  [["run", "--png", "/dev/null/a.png"], /a.png: part of this path is a file/],
  [["build", "--levels", "."], /no levels here/],
  [
    ["flash", "--board", "esp32", "--pin", "up=6"],
    /--pin: pins.up: D6 is wired to the ESP32's flash memory; D4 would work/,
  ],
])("%j is refused", async (words, message) => expectRefusal(await sandbox().run(...words), message));
