/** A clock has these timers. Each use of one replaces the last. */
export const enum Timer {
  /** For whatever is on show. */
  Foreground,
  Heartbeat,
  /** For a long time without a press. */
  Idle,
  Background,
  /** For what must only wait for an empty stack. */
  Soon,
  /** For drawing that can wait until between two beats. */
  Repaint,
}

/** Its `tick` is looked up at each beat, so it may change from one to the next. */
export interface Paced {
  tick(): void;
}

export interface Clock {
  /** Seconds since some fixed moment. */
  now(): number;
  after(timer: Timer, ms: number, task: () => void): void;
  every(timer: Timer, ms: number, task: () => void): void;
  /**
   * `every` on the foreground timer, for a pace that a player feels. It does not drift, beats missed in a
   * stall are dropped, and a task that keeps throwing is stopped.
   */
  pace(ms: number, task: Paced): void;
  cancel(timer: Timer): void;
}
