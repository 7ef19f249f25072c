import { type Clock, Timer } from "../clock";

/** In milliseconds. */
const enum Wake {
  /** A device that has just been plugged in has this long for some answers. For the rest, USB allows up to 5 s. */
  Often = 50,
  /** For a paced task that has stopped because it throws. */
  Seldom = 1000,
  /** A paced task that is at least this quick wakes the board often enough. The title's is slower. */
  Paced = 250,
}

/**
 * Until a terminal is open, a Pico's Espruino answers USB only when a timer wakes it. With none due soon, a computer
 * would give up on the board, and it could not be flashed again. So a timer always runs, but it slows down while a
 * game's steps wake the board anyway.
 */
export function keepUsbAnswering(clock: Clock): Clock {
  const timer = setInterval(() => {}, Wake.Often);
  return {
    now: clock.now,
    after: clock.after,
    every: clock.every,
    pace(ms, task) {
      changeInterval(timer, ms <= Wake.Paced ? Wake.Seldom : Wake.Often);
      clock.pace(ms, task);
    },
    cancel(cancelled) {
      if (cancelled === Timer.Foreground) changeInterval(timer, Wake.Often);
      clock.cancel(cancelled);
    },
  };
}
