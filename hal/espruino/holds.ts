import { type Button, type ButtonListener, HOLD_MS, SETTLE_MS } from "../buttons";

/** Follows each press to its hold and its release, for any driver of buttons. */
export function trackHolds(onRelease?: ButtonListener, onHold?: ButtonListener) {
  /** By button, in seconds: 0 while it is up, and infinity once the hold has been reported. */
  const holdDue: number[] = [];
  const timers: number[] = [];

  const stopTimer = (button: Button) => {
    if (timers[button]) clearTimeout(timers[button]);
    timers[button] = 0;
  };

  /** Espruino gives the id of a timeout that has run to a later timer, so it must be forgotten. */
  const fire = (task: ButtonListener, button: Button) => {
    timers[button] = 0;
    task(button);
  };

  const hold = (button: Button) => {
    holdDue[button] = Infinity;
    if (onHold) onHold(button);
  };

  const release = (button: Button) => {
    if (!holdDue[button]) return;
    stopTimer(button);
    holdDue[button] = 0;
    if (onRelease) onRelease(button);
  };

  const bounce = (button: Button, isClosed: boolean) => {
    if (!holdDue[button]) return;
    stopTimer(button);
    if (!isClosed) timers[button] = setTimeout(fire, SETTLE_MS, release, button);
    else if (holdDue[button] < Infinity)
      timers[button] = setTimeout(fire, Math.max((holdDue[button] - getTime()) * 1000, 0), hold, button);
  };

  return {
    /** Call it just before a press is reported. It ends the last one, if a busy interpreter has not yet. */
    press(button: Button) {
      release(button);
      holdDue[button] = getTime() + HOLD_MS / 1000;
      bounce(button, true);
    },
    release,
    /** For any edge of a contact but its press. The one after which it stays open is the release. */
    bounce,
  };
}

export type Holds = ReturnType<typeof trackHolds>;
