import { describe, test } from "vitest";
import { assertSamePixels } from "../../hal/mock/pixels";
import { mockGame } from "../support/mock-game";
import { PICO } from "../support/needs";
import { bootGame, expectHealthy, picoDevice } from "./judge";

/** When a contact moves, in ms from its first edge. It ends as that edge left it. */
const BOUNCE = [0, 0.3, 1, 2.5, 6];

function bouncingTap(pico, button, at, ms) {
  BOUNCE.forEach((delay, index) => {
    pico.set(button, index % 2 === 0, at + delay);
    pico.set(button, index % 2 === 1, at + ms + delay);
  });
}

describe.skipIf(!PICO)("on the Pico's own firmware, a switch that bounces is one press", () => {
  // Into the menu, and through two of its rows. One press more or fewer, or another order, ends on another picture.
  const BUTTONS = ["up", "down", "down", "action", "down", "action", "action"];

  test.each([
    ["while the board is idle", 200, 60],
    ["while it is still drawing for the presses before", 40, 10],
  ])("%s", async (_, every, held) => {
    const pico = bootGame(await picoDevice());
    BUTTONS.forEach((button, index) => bouncingTap(pico, button, pico.now + every * index, held));
    pico.wait(every * BUTTONS.length).settle();
    assertSamePixels(pico.pixels(), mockGame().press(...BUTTONS).display.pixels, "the menu");
    expectHealthy(pico);
  });
});
