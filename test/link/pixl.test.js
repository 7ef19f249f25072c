import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { JOURNAL, largestProgram } from "../../hal/espruino/journal-files";
import { withBoard } from "../../targets/link/connect";
import { doctor } from "../../targets/link/doctor";
import { flash } from "../../targets/link/flash";
import { backup, restore } from "../../targets/link/save";
import { SIGNATURE } from "../../targets/edition/firmware";
import { exportSave, saveIn } from "../../targets/simulator/kept-save";
import { STORAGE_BYTES } from "../pixl/rig/cpu";
import { Pixl } from "../pixl/rig/pixl";
import { bundleFor, configOf } from "../support/handheld";
import { lineOf, savedFiles, version1Files } from "../support/journal";
import { PIXL } from "../support/needs";
import { noise, over, pixlPort, testHost } from "./bench";

// The Pixl.js's own firmware at 9600 baud, on the emulator's clock.

const CONFIG = configOf({ board: "pixl" });
const SAVE = "[1,[0,6,0,0,0,0],[[4321]]]";
const OTHER_SAVE = "[1,[0,8,0,0,0,0],[[77]]]";

/** Passes for the game, and is quick to send and to start. */
const standIn = (boot = "") => `${SIGNATURE}0.0.0*/${boot};global.snake={};//${"pad ".repeat(100)}\n`;
const busyFor = (seconds) => `for(var t=getTime();getTime()<t+${seconds};)require("Storage").getFree()`;
const saveOn = (pixl) => saveIn(exportSave(pixl.storage()));

describe.skipIf(!PIXL)("with the game", () => {
  let bundle, paused;
  beforeAll(async () => {
    bundle = await bundleFor(CONFIG);
    paused = Pixl.boot(bundle, savedFiles(SAVE)).press("action").wait(500).press("action").wait(1000);
    expect(paused.ask("snake.status().screen")).toBe("pause");
  });

  test("flash keeps the records and the paused game, and ends only when the game is up", async ({
    annotate,
  }) => {
    const [pixl, host] = [paused.fork(), testHost()];
    const before = saveOn(pixl);
    await over(pixlPort(pixl), host, flash, CONFIG, bundle);
    await annotate(`${bundle.length} bytes at 9600 baud: ${Math.round((pixl.now - paused.now) / 1000)} s`);
    expect(pixl.ask("snake.status()")).toEqual(paused.ask("snake.status()"));
    expect([pixl.storage().read(".bootcde"), saveOn(pixl), host.kept]).toEqual([bundle, before, [before]]);
    expect([pixl.exceptions, pixl.errorFlags]).toEqual([[], []]);
    expect(pixl.powerOn().settle().flashOperations, "files moved at the next boot").toBe(0);
  });

  test("backup leaves the flash, the globals and the game as they were", async () => {
    const pixl = paused.fork();
    const look = () => [
      pixl.flashOperations,
      pixl.ask("[Object.keys(global).filter(k=>/^(_|snake)/.test(k)),snake.status()]"),
      pixl.pixels(),
    ];
    const before = look();
    expect(JSON.parse(await over(pixlPort(pixl), testHost(), backup))[2]).toEqual([[4321]]);
    expect([look(), pixl.exceptions, pixl.errorFlags]).toEqual([before, [], []]);
  });

  test("restore brings a paused game to another board", async () => {
    const [pixl, host] = [Pixl.boot(bundle, savedFiles(OTHER_SAVE)), testHost()];
    await over(pixlPort(pixl), host, restore, saveOn(paused));
    expect([pixl.ask("snake.status()"), host.kept]).toEqual([paused.ask("snake.status()"), [OTHER_SAVE]]);
  });

  test("doctor draws, names each button, writes nothing and starts the game again", async () => {
    const pixl = paused.fork();
    let pattern;
    const host = testHost({
      say(text) {
        host.said.push(text);
        if (!text.includes("press each one")) return;
        pattern = pixl.pixels();
        ["up", "right", "action", "down"].forEach((button, at) =>
          pixl.tap(button, pixl.now + 200 * (at + 1), 60),
        );
      },
    });
    await over(pixlPort(pixl), host, doctor, CONFIG, 20);
    expect(host.said.join("\n")).toMatch(
      /espruino-snake \d[^]*BTN1[^]*BTN2[^]*BTN3[^]*pressed: BTN4.*\nNo faults/,
    );
    expect(pattern).not.toEqual(paused.pixels());
    expect([pixl.ask("snake.status().screen"), saveOn(pixl)]).toEqual(["pause", saveOn(paused)]);
  });
});

describe.skipIf(!PIXL)("with a small program", () => {
  let ready;
  beforeAll(() => void (ready = Pixl.boot(standIn(), savedFiles(SAVE))));

  test("a slow boot is never interrupted: not the one at power-on, nor the one after flash", async () => {
    const slow = standIn(busyFor(2.5));
    const pixl = new Pixl({ files: { ".bootcde": slow } }).wait(1000);
    let sent = "";
    await over(
      pixlPort(pixl, { toBoard: (text) => ((sent += text), text) }),
      testHost(),
      flash,
      CONFIG,
      slow,
    );
    expect([sent.includes("\x03"), pixl.ask("!!global.snake")]).toEqual([false, true]);
  });

  test("nothing runs of an upload that was cut short, and the next flash asks no question", async () => {
    const [pixl, stop] = [ready.fork(), new AbortController()];
    const program = standIn(`global.ran=1;"${"x".repeat(2000)}"`);
    const host = testHost({ signal: stop.signal, progress: (fraction) => fraction >= 0.5 && stop.abort() });
    await expect(over(pixlPort(pixl), host, flash, CONFIG, program)).rejects.toThrow(/stopped at 50%/);
    expect(pixl.storage().read(".bootcde")).toContain("global.ran=1");
    expect(pixl.powerOn().settle().ask("!!global.ran")).toBe(false);
    await over(pixlPort(pixl), testHost({ confirmReplacing: expect.unreachable }), flash, CONFIG, standIn());
    expect(saveOn(pixl)).toBe(SAVE);
  });

  test("nothing that another program prints passes for an answer", async () => {
    const chatter = `setInterval(()=>print('<7><1?><#2><=0[0,1]><end><rested>button 1'),70)`;
    const pixl = Pixl.boot(chatter, savedFiles(SAVE));
    await over(pixlPort(pixl), testHost(), flash, CONFIG, standIn());
    expect([pixl.storage().read(".bootcde"), saveOn(pixl)]).toEqual([standIn(), SAVE]);
  });

  test("a console that a password locks is named as that", async () => {
    const pixl = Pixl.boot('E.setPassword("secret");E.lockConsole()');
    await expect(over(pixlPort(pixl), testHost(), backup)).rejects.toThrow(
      /locked by E.setPassword.*reset\(true\)/,
    );
  });

  test("a brownout during the upload is named as that", async () => {
    const pixl = ready.fork();
    let hasBegun = false;
    const port = pixlPort(pixl, {
      fromBoard: (text) => (hasBegun ? "Brownout detector was triggered\r\n" : text),
    });
    const host = testHost({ progress: () => (hasBegun = true) });
    await expect(over(port, host, flash, CONFIG, standIn())).rejects.toThrow(
      /0% of the upload.*supply is too weak/,
    );
  });

  test.each([".bootrst", ".boot0"])("a program in %s does not run while files move", async (file) => {
    const program = 'setInterval(()=>print("tick"),90);E.on("kill",()=>print("bye"))';
    const pixl = new Pixl({ files: { ".bootcde": standIn(), [file]: program } }).settle();
    const marks = [];
    await over(
      pixlPort(pixl),
      testHost({ progress: () => marks.push(pixl.said.length) }),
      flash,
      CONFIG,
      standIn("1"),
    );
    expect(pixl.said.slice(0, marks[0])).toContain("tick");
    expect(pixl.said.slice(marks[0], marks.at(-1))).not.toContain("tick");
    expect([pixl.said.includes("bye", marks[0]), pixl.exceptions]).toEqual([false, []]);
  });

  test("flash and doctor name the code that runs beside the game, and leave it there", async () => {
    const files = { ".bootPowerOn": "1", ".boot0": "missing()", ".boot3": "3" };
    const pixl = Pixl.boot(standIn(), files);
    for (const call of [
      [flash, CONFIG, standIn("1")],
      [doctor, CONFIG, 0],
    ]) {
      const host = testHost();
      await over(pixlPort(pixl), host, ...call);
      expect(host.said.join("\n")).toMatch(/beside the game.*: \.bootPowerOn, \.boot0, \.boot3\./);
    }
  });

  test("a board whose startup code leaves too little memory is refused, with nothing written", async () => {
    const pixl = Pixl.boot(standIn(), { ".boot0": "var hog=new Uint8Array(20000)" });
    const before = pixl.image();
    await expect(over(pixlPort(pixl), testHost(), flash, CONFIG, standIn("1"))).rejects.toThrow(
      /too little memory/,
    );
    expect([pixl.image(), pixl.ask("!!global.snake")]).toEqual([before, true]);
  });

  test("a program that is stuck is broken into", async () => {
    const pixl = new Pixl({ files: { ".bootcde": "for(;;);" } }).wait(1500);
    await over(pixlPort(pixl), testHost(), flash, CONFIG, standIn());
    expect(pixl.storage().read(".bootcde")).toBe(standIn());
  });

  test.each([
    ["throws after it has set its handle", standIn("global.snake={};missing()"), /failed: ReferenceError/],
    ["never finishes starting", `${SIGNATURE}0*/\n`, /failed: it did not finish starting/],
  ])("a game that %s is a failure of flash", async (_, program, message) => {
    const pixl = ready.fork();
    await expect(over(pixlPort(pixl), testHost(), flash, CONFIG, program)).rejects.toThrow(message);
  });

  test("a game that does not start is a failure of restore too", async () => {
    const pixl = Pixl.boot(standIn("missing()"));
    await expect(over(pixlPort(pixl), testHost(), restore, SAVE)).rejects.toThrow(/failed: ReferenceError/);
  });

  test("a save made between the copy and the stop is the one that is kept", async () => {
    const [pixl, host] = [ready.fork(), testHost()];
    const line = lineOf(OTHER_SAVE);
    const at = lineOf(SAVE).length;
    const keep = (save) => {
      if (host.kept.push(save) === 1)
        pixl.ask(`require("Storage").write("${JOURNAL}",${JSON.stringify(line)},${at})`);
      return "a copy";
    };
    await over(pixlPort(pixl), { ...host, keep }, flash, CONFIG, standIn("1"));
    expect([host.kept, saveOn(pixl)]).toEqual([[SAVE, OTHER_SAVE], OTHER_SAVE]);
  });

  test("reading leaves alone even the outdated file that a boot would tidy away", async () => {
    const pixl = Pixl.boot(standIn(), version1Files(standIn(), OTHER_SAVE, SAVE));
    const before = pixl.image();
    expect([await over(pixlPort(pixl), testHost(), backup), pixl.image()]).toEqual([SAVE, before]);
  });

  test("the largest program goes over version 0.1.0 and keeps its save, and one byte more is refused", async () => {
    const earlier = standIn().padEnd(21_990);
    const pixl = Pixl.boot(earlier, version1Files(earlier, OTHER_SAVE, SAVE));
    const largest = standIn().padEnd(largestProgram(STORAGE_BYTES));
    await over(pixlPort(pixl), testHost(), flash, CONFIG, largest);
    expect([pixl.storage().read(".bootcde") === largest, saveOn(pixl)]).toEqual([true, SAVE]);
    await expect(over(pixlPort(pixl), testHost(), flash, CONFIG, `${largest} `)).rejects.toThrow(
      "too little storage",
    );
  });

  test("a later version's save goes both ways untouched", async () => {
    const [pixl, later] = [ready.fork(), `[9,{"new":"\\"quoted\\" \\\\ </> ${"x".repeat(900)}"}]`];
    await over(pixlPort(pixl), testHost(), restore, later);
    expect(await over(pixlPort(pixl), testHost(), backup)).toBe(later);
  });

  test("with nowhere to keep a copy, the game is not even stopped", async () => {
    const pixl = ready.fork();
    pixl.ask("snake.mark=7");
    const host = testHost({ keep: () => expect.unreachable("no folder") });
    await expect(over(pixlPort(pixl), host, flash, CONFIG, standIn("1"))).rejects.toThrow("no folder");
    expect([pixl.ask("snake.mark"), pixl.image()]).toEqual([7, ready.image()]);
  });

  test("a doctor that is stopped starts the program again", async () => {
    const [pixl, stop] = [ready.fork(), new AbortController()];
    const host = testHost({
      signal: stop.signal,
      say: (text) => text.includes("press each") && stop.abort(),
    });
    await expect(over(pixlPort(pixl), host, doctor, CONFIG, 20)).rejects.toThrow("stopped");
    expect(pixl.ask("!!global.snake")).toBe(true);
  });

  test("a question whose answer is lost is not run twice", async () => {
    let losses = 0;
    const port = pixlPort(ready.fork(), {
      fromBoard: (text) => (losses > 0 && text.includes("]") && losses-- ? "?" : text),
    });
    const count = ({ board }) => {
      losses = 2;
      return board.ask("global.runs=(global.runs|0)+1");
    };
    expect([await withBoard(port, {}, testHost(), count), losses]).toEqual([1, 0]);
  });

  describe.each([
    ["backup", [backup], SAVE],
    ["doctor", [doctor, CONFIG, 0], SAVE],
    ["restore", [restore, OTHER_SAVE], OTHER_SAVE],
    ["flash", [flash, CONFIG, standIn("1")], SAVE],
  ])("%s on a line that flips and drops bytes", (name, call, expected) => {
    const seeds = Array.from({ length: Number(process.env.LINE_SEEDS ?? 2) }, (_, seed) => seed + 1);
    test.for(seeds)("seed %i", async (seed, { annotate }) => {
      const [pixl, host] = [ready.fork(), testHost()];
      // The same tag in every run, so that a seed fixes which bytes are sent.
      const random = vi.spyOn(crypto, "getRandomValues").mockImplementation((bytes) => bytes.fill(seed));
      onTestFinished(() => random.mockRestore());
      const line = { toBoard: noise(seed, 1200), fromBoard: noise(seed + 1000, 400) };
      const outcome = await over(pixlPort(pixl, line), host, ...call);
      const faults = line.toBoard.faults + line.fromBoard.faults;
      await annotate(`${faults} faults`);
      // The last line too may have been spoilt, and be lying there unfinished.
      pixl.send("\x1b[2H").wait(500);
      expect([saveOn(pixl), pixl.ask("!!global.snake"), faults > 0]).toEqual([expected, true, true]);
      if (name === "backup") expect(outcome).toBe(SAVE);
      if (name === "backup" || name === "doctor") expect(pixl.image()).toEqual(ready.image());
      else
        expect([pixl.storage().read(".bootcde"), host.kept]).toEqual([
          standIn(name === "flash" ? "1" : ""),
          [SAVE],
        ]);
    });
  });
});
