import { beforeAll, describe, expect, test } from "vitest";
import { largestProgram } from "../../hal/espruino/journal-files";
import { compile } from "../../targets/compiler/compile";
import { exportSave, saveIn } from "../../targets/simulator/kept-save";
import { Film } from "../support/film";
import { version1Files } from "../support/journal";
import { PIXL } from "../support/needs";
import { expectHealthy, fillPage, judge, pixlDevice } from "./judge";
import { STORAGE_BYTES } from "./rig/cpu";
import { Pixl } from "./rig/pixl";

const LARGEST = largestProgram(STORAGE_BYTES);

function save(pixl, count, length) {
  pixl.ask(`save(${count},${length})`);
  return pixl.wait(60).settle();
}

/** The number and the length of the text that it loads, and whether it found damage. */
const load = (pixl) => pixl.ask("look()");

describe.skipIf(!PIXL)("the journal on the Pixl.js's own firmware, behind the largest program", () => {
  let program, full;
  beforeAll(async () => {
    program = (await compile("test/hal/journal.firmware.js", {})).padEnd(LARGEST);
    full = save(Pixl.boot(program), 1, 3999);
  });

  test("keeps the longest text, and turns pages with stack to spare while buttons interrupt", () => {
    const pixl = full.fork();
    pixl.ask("setWatch(Math.abs,BTN1,{repeat:true,debounce:0})");
    for (let count = 2; count < 5; count++) {
      for (let at = 0; at < 400; at += 37) pixl.tap("up", pixl.now + at, 17);
      expect(load(save(pixl, count, 3999).wait(400))).toEqual([count, 4000, false]);
    }
    expect(pixl.said).not.toContain("Compacting");
    expectHealthy(pixl);
  });

  test("after a power cut at each stage of a turn, and more in the turns after it, has a whole save and goes on", () => {
    // An erase, the 29 words of this line, and the mark on the full page.
    expect(save(full.fork(), 2, 99).flashOperations - full.flashOperations).toBe(31);
    for (const cuts of [[0], [1], [2, 20, 1], [15], [29], [30], [30, 1, 0]]) {
      const pixl = full.fork();
      let kept = 1;
      cuts.forEach((cut, index) => {
        expect(save(pixl.cutPowerAfter(cut), 2 + index, index ? 3999 : 99).isOn).toBe(false);
        const [count, , damaged] = load(pixl.powerOn().settle());
        expect([[kept, 2 + index].includes(count), damaged], `cuts ${cuts}`).toEqual([true, false]);
        kept = count;
      });
      expect(load(save(pixl, 9, 3999)), `cuts ${cuts}`).toEqual([9, 4000, false]);
      expect(pixl.storage().read(".bootcde") === program).toBe(true);
      expectHealthy(pixl);
    }
  });

  test("lets another tool upload over it, and moves back into place at the first boot alone", () => {
    const pixl = full.fork();
    const code = JSON.stringify(program.trimEnd() + "//");
    pixl.send("\x10reset()\n").wait(1000);
    pixl.ask(`require("Storage").write(".bootcde",${code},0,${LARGEST})`);
    expect(load(pixl.powerOn().settle())).toEqual([1, 4000, false]);
    expect(pixl.said).toContain("Compacting");
    expectHealthy(pixl);
    expect(pixl.powerOn().settle().flashOperations).toBe(0);
    expect(load(save(save(pixl, 2, 3999), 3, 3999))).toEqual([3, 4000, false]);
    expect(pixl.said).not.toContain("Compacting");
  });
});

describe.skipIf(!PIXL)("the journal under the game", () => {
  const SAVE = "[1,[0,3,0,0,0,0],[[4321]]]";

  test("turns its page after the menu has been used", async () => {
    const film = new Film({ ...(await pixlDevice()), save: SAVE, prepare: fillPage });
    for (const button of ["up", "down", "down", "up", "up"]) film.press(button, "the menu");
    const pixl = judge(film.press("action", "play").wait(500).press("action", "pause").wait(1000));
    expect(exportSave(pixl.storage())).not.toContain(SAVE);
  });

  test("uploaded over version 0.1.0 by another tool, moves its save at the first boot, and no cut after a pause loses it", async () => {
    const { bundle } = await pixlDevice();
    const earlier = " ".repeat(21_990);
    const storage = new Pixl({ files: { ".bootcde": earlier, ...version1Files(earlier, SAVE) } }).storage();
    storage.write(".bootcde", bundle);
    const pixl = new Pixl({ image: storage.flash.bytes }).settle();
    expect([saveIn(exportSave(pixl.storage())), pixl.ask("snake.status().screen")]).toEqual([SAVE, "title"]);
    expectHealthy(pixl);

    const moved = pixl.storage();
    fillPage(moved);
    const playing = new Pixl({ image: moved.flash.bytes }).settle().press("action").wait(500);
    for (let ms = 0; ms < 400; ms += 50) {
      const after = playing.fork().tap("action").wait(ms).storage();
      expect([after.read(".bootcde") === bundle, saveIn(exportSave(after))]).toEqual([
        true,
        expect.stringContaining("4321"),
      ]);
    }
  });
});
