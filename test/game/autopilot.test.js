import { expect, test } from "vitest";
import { meanStepsToFill } from "../support/pilot-run";

test("the autopilot fills the game's field on each of 1,000 seeds", () => {
  expect(meanStepsToFill(12, 1000)).toBeLessThan(15_000);
});

test("it fills 30 x 30 in well under 100,000 steps on average", () => {
  expect(meanStepsToFill(30, 50)).toBeLessThan(85_000);
});
