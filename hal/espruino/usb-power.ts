import type { Power } from "../power";

/** A board that has no deep sleep, and cannot tell what feeds it. */
export const createUsbPower = (): Power => ({
  sleep() {},
  isLow: () => false,
  hasBacklight: false,
  backlight() {},
});
