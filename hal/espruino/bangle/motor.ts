import type { Sound } from "../../sound";

/** The watch replaces this function if its owner has turned vibration off, so it is looked up each time. */
const buzz = (ms: number) => Bangle.buzz(ms);

/** A Bangle.js 2 has a motor, and no loudspeaker. */
export const createMotor = (): Sound => ({
  play() {},
  // In a turn of its own, behind the step.
  vibrate: (ms) => void setTimeout(buzz, 0, ms),
});
