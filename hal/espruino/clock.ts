import type { Beat, Clock } from "../clock";

// On Espruino `clearTimeout` clears an interval too.

export function createClock(): Clock {
  let timer: number | undefined;
  let pulse: number | undefined;
  let beat: Beat;
  let periodMs = 0;
  /** Seconds between beats, and the moment past which the next one is a whole beat late. */
  let period = 0;
  let overdue = 0;

  // By this name it is found at the head of the scope, not after every variable and every global.
  const timeNow = getTime;

  const cancel = () => {
    if (timer !== undefined) clearTimeout(timer);
    timer = undefined;
  };

  const restart = () => {
    cancel();
    overdue = getTime() + 2 * period;
    timer = setInterval(beat, periodMs);
  };

  const recover = () => {
    restart();
    try {
      beat();
    } catch (error) {
      cancel();
      throw error;
    }
  };

  // An interval keeps its pace at no cost to a step, where a chain of timeouts builds a timer in each. It
  // has two faults: after a stall it fires in a burst, and it outlives a throw. One comparison catches
  // both, because a task that throws leaves the deadline where it was.
  const paced = (task: () => void) => {
    "inline";
    return (() => {
      "hot";
      if (timeNow() > overdue) return recover();
      task();
      overdue += period;
    }) as Beat;
  };

  return {
    now: () => getTime(),
    after(ms, once) {
      cancel();
      timer = setTimeout(once, ms);
    },
    paced,
    every(ms, repeated) {
      beat = repeated;
      period = (periodMs = ms) / 1000;
      restart();
    },
    cancel,
    heartbeat(slowTask) {
      if (pulse !== undefined) clearTimeout(pulse);
      pulse = slowTask && setInterval(slowTask, 1000);
    },
  };
}
