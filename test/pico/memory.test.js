import { expect, test } from "vitest";
import { blocksNeeded } from "../../targets/link/room";
import { PICO } from "../support/needs";
import { picoDevice } from "./judge";
import { Pico } from "./rig/pico";

/** Code to run before the game, which takes all of the memory but so many blocks. */
const ballast = (blocks) => `
  var half = ((process.memory().free - ${blocks}) >> 1) * process.memory().blocksize;
  var ballast = [new ArrayBuffer(half), new ArrayBuffer(half)];`;

test.skipIf(!PICO)("the largest colour panel gets by on the blocks that flash asks of a board", async () => {
  const { bundle, config } = await picoDevice({ display: "ili9341", size: "320x240" });
  const pico = Pico.boot(bundle, { ".boot0": ballast(blocksNeeded(config)) }, { config });
  const screens = [];
  const visit = (...buttons) => screens.push(pico.press(...buttons).ask("snake.status().screen"));
  visit("up");
  visit("up", "action");
  visit("action", "left");
  visit("action", "action");
  pico.press("action", "up").wait(3000);
  visit();
  // A board that runs short collects its garbage and goes on, which it notes as LOW_MEMORY.
  expect([pico.exceptions, pico.errorFlags.includes("MEMORY")]).toEqual([[], false]);
  expect(screens).toEqual(["menu", "records", "title", "pause", "over"]);
  expect(pico.ask("process.memory().free")).toBeLessThan(1000);
});
