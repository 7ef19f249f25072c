/** A task that `paced` has made ready to repeat. */
export type Beat = (() => void) & { readonly isPaced: true };

/** Two timers: one for whatever the screen on show waits for, and a slow one for housekeeping. */
export interface Clock {
  /** Seconds since some fixed moment. */
  now(): number;
  /** Runs `task` once. Replaces the screen's timer. */
  after(ms: number, task: () => void): void;
  /** Apart from `every`, so that the build can make one function of a step and the clock's checks on it. */
  paced(task: () => void): Beat;
  /**
   * Runs `beat` at a pace that does not drift. Beats missed in a stall are dropped, not made up, and a
   * task that keeps throwing is stopped. Replaces the screen's timer.
   */
  every(ms: number, beat: Beat): void;
  /** Stops the screen's timer. */
  cancel(): void;
  /** Runs `task` once a second, or with none stops doing so. */
  heartbeat(task?: () => void): void;
}
