import type { Power } from "../../power";

const LOW_PERCENT = 10;

/** The watch sees to its own sleep and its own light. */
export const createBanglePower = (): Power => ({
  sleep() {},
  isLow: () => E.getBattery() < LOW_PERCENT,
  hasBacklight: false,
  backlight() {},
});
