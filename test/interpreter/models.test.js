import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { Flash } from "../../hal/virtual/flash";
import { Storage } from "../../hal/virtual/storage";
import { compileTool } from "../../targets/node/link/board-save";
import { flashImage, interpret, LINUX_FLASH_BYTES } from "../support/interpreter";
import { ESPRUINO } from "../support/needs";
import { handheldFor } from "../support/handheld";
import { TRAPS } from "../support/traps";
import { crc32 } from "../../hal/virtual/crc32";
import { toBytes } from "../../hal/virtual/bytes";

// What the build and the virtual board believe of Espruino, held against Espruino.
describe.skipIf(!ESPRUINO)("the real interpreter", () => {
  test("has a Pixl.js's 2,950 blocks of 13 bytes", async () => {
    const { said } = await interpret('var m=process.memory();print("@"+[m.total,m.blocksize]);quit()');
    expect(said, "docs/testing.md says how it must be configured").toEqual(["2950,13"]);
  });

  test.each(TRAPS)("differs from V8 on what the build refuses as %s", async (_, code) => {
    const { said } = await interpret(`var r;${code};print("@"+r);quit()`, { seconds: 5 });
    expect(said).not.toEqual([String(runInNewContext(`var r;${code};r`))]);
  });

  /** The save tool on a model of the Linux build's flash. */
  async function journalOn(image) {
    const flash = new Flash(LINUX_FLASH_BYTES);
    flash.bytes.set(image);
    const global = { require: () => new Storage(flash) };
    const code = await (journalOn.code ??= compileTool("save.ts"));
    runInNewContext(code, { global, E: { CRC32: (data) => crc32(toBytes(data)) } });
    return { flash, code, ...global.snakeTool };
  }
  const PROGRAM = `/*${"p".repeat(9000)}*/`;

  test("lays out flash byte for byte as the virtual Storage does, through appends and compactions", async () => {
    const image = flashImage({ ".bootcde": PROGRAM });
    const model = await journalOn(image);
    for (let count = 0; count < 12; count++) model.save("x".repeat(900 + count));
    const real = await interpret(
      `${model.code};for(var i=0;i<12;i++)snakeTool.save("x".repeat(900+i));quit()`,
      { flash: image },
    );
    expect(Buffer.compare(real.flash, model.flash.bytes)).toBe(0);
  });

  test("boots from flash that a power cut left in the turn of a page, with the program and a whole save", async () => {
    const [old, text] = ["o".repeat(4040), "the new one"];
    const before = await journalOn(flashImage({ ".bootcde": PROGRAM }));
    before.save(old);
    const texts = new Set();
    // Espruino looks past one blank page. The boards' pages are 4,096 bytes, but the Linux build's are as a
    // rule 1,024, so there the moment at which one of ours is blank cannot be tried.
    const { said } = await interpret(
      'var F=require("Flash");print("@"+F.getPage(F.getFree()[0].addr).length);quit()',
    );
    const hasBlankPage = (flash) => flash.isErased(3 * 4096, 4096) && !flash.isErased(4 * 4096, 32);
    for (let cut = 0, isCut = true; isCut; cut++) {
      const { flash, save, code } = await journalOn(before.flash.bytes);
      flash.cutAt = cut;
      isCut = !save(text);
      if (said[0] !== "4096" && hasBlankPage(flash)) continue;
      const check = `var s=snakeTool.load();print("@"+[s.text.length,s.damaged,require("Storage").read(".bootcde").length,snakeTool.save("z"),snakeTool.load().text]);quit()`;
      texts.add((await interpret(`${code};${check}`, { flash: flash.bytes })).said[0]);
    }
    expect([...texts]).toEqual([old, text].map(({ length }) => `${length},false,${PROGRAM.length},true,z`));
  });

  test("has the memory for an exception at boot, as when the display is absent", async () => {
    const hardware =
      'global.setWatch=global.pinMode=()=>{};var I2C1={setup(){},writeTo(){throw new Error("no ACK")}}';
    const flash = flashImage({
      ".boot0": hardware,
      ".bootcde": (await handheldFor()).board.storage.read(".bootcde"),
    });
    const { said, output } = await interpret('print("@"+snake.status().screen);setTimeout(quit,0)', {
      flash,
    });
    expect([said, output.match(/does not answer|Uncaught|MEMORY/g)]).toEqual([
      ["title"],
      ["does not answer"],
    ]);
  });

  test("keeps the game alive on a bus that throws, and takes the display back", async () => {
    const hardware = `var plugged=true,W={},sent=0;global.setWatch=(f,p)=>W[p]=f;global.pinMode=()=>{};
      var I2C1={setup(){},writeTo(a,b,c){if(!plugged)throw new Error("no ACK");if(b==64)sent+=c.length}}`;
    const flash = flashImage({
      ".boot0": hardware,
      ".bootcde": (await handheldFor()).board.storage.read(".bootcde"),
    });
    const { said, output } = await interpret(
      `W[27]({pin:27,state:false,time:1});var n=0,at=0;setInterval(()=>{var s=snake.status();n++;
       if(plugged&&!at&&s.steps>1)plugged=false;
       else if(!plugged&&s.screen=="pause"&&!at)at=n;
       else if(at&&n==at+25){plugged=true;sent=0}
       else if(at&&plugged&&sent){print("@"+[s.screen,sent]);quit()}},100)`,
      { flash, seconds: 30 },
    );
    expect([said, output.match(/does not answer|Uncaught/g)]).toEqual([["pause,1024"], ["does not answer"]]);
  });
});
