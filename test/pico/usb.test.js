import { describe, expect, test } from "vitest";
import { periodOf } from "../../src/modes/choices";
import { PICO } from "../support/needs";
import { bootGame, picoDevice } from "./judge";

/** In ms, over the next two seconds. The firmware answers USB only between two sleeps. */
function longestSleep(pico) {
  let longest = 0;
  for (const end = pico.now + 2000; pico.now < end; pico.wait(2))
    if (pico.isAsleep) longest = Math.max(longest, pico.now - pico.idleSince);
  return longest;
}

describe.skipIf(!PICO)("a Pico", () => {
  test("wakes for USB every 50 ms, but in play leaves that to the steps", async () => {
    const pico = bootGame(await picoDevice());
    const look = () => [pico.ask("snake.status().screen"), longestSleep(pico) <= 50];
    expect(look()).toEqual(["title", true]);

    const inPlay = longestSleep(pico.press("action"));
    expect(inPlay).toBeGreaterThan(100);
    expect(inPlay).toBeLessThan(periodOf(3));

    pico.press("action");
    expect(look()).toEqual(["pause", true]);
    pico.press("action").wait(6000);
    expect(look()).toEqual(["over", true]);
    pico.wait(95_000);
    expect([pico.pixels().includes(1), ...look()]).toEqual([false, "over", true]);
  });
});
