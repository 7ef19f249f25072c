import { describe, expect, test } from "vitest";
import { compile } from "../../targets/compiler/compile";
import { nodeRealm } from "../../targets/node/realm";
import { Handheld } from "../../targets/simulator/handheld";
import { configOf } from "../support/handheld";
import { flashImage, interpret, LINUX_FLASH_BYTES } from "../support/interpreter";
import { ESPRUINO } from "../support/needs";

// Power cuts are tried on the Pixl.js's firmware, whose pages have the boards' size. This one's are a quarter of it,
// so it could not use a page twice.
describe.skipIf(!ESPRUINO)("the journal on the real interpreter", () => {
  test("lays out flash byte for byte as on the virtual Storage, through appends and a turn of the page", async () => {
    const program = await compile("test/hal/journal.firmware.js", {});
    const handheld = new Handheld(configOf(), program, nodeRealm).switchOn();
    for (let count = 0; count < 6; count++) {
      handheld.board.globals.save(count, 900);
      handheld.runUntil(handheld.now + 100);
    }
    // Each save is begun when the one before it, and its timers, have had their turns.
    const real = await interpret(
      `var n=0,next=()=>n<6?(save(n++,900),setTimeout(setTimeout,60,setTimeout,9,next,9)):quit();next()`,
      { flash: flashImage({ ".bootcde": program }) },
    );
    expect(Buffer.compare(real.flash, handheld.board.flash.bytes.subarray(0, LINUX_FLASH_BYTES))).toBe(0);
  });
});
