import type { Timers } from "../../hal/virtual/timers";

/** Does something to the controls, and returns how many milliseconds that takes, if any. */
export type Move = () => number | void;

/** What one hand does. Moves that are asked for faster than it can make them wait their turn, in order. */
export class Moves {
  private readonly waiting: Move[] = [];
  private isMoving = false;

  constructor(private readonly timers: Timers) {}

  get isBusy() {
    return this.isMoving;
  }

  get hasBacklog() {
    return this.waiting.length > 0;
  }

  add(...moves: Move[]) {
    this.waiting.push(...moves);
    if (!this.isMoving) this.goOn();
  }

  /** Adds moves that depend on what the screen will show when their turn comes. */
  decide(choose: () => Move[]) {
    this.add(() => void this.waiting.unshift(...choose()));
  }

  /** The board has booted, and the timer of the move that was under way is gone. */
  drop() {
    this.waiting.length = 0;
    this.isMoving = false;
  }

  private goOn() {
    this.isMoving = true;
    while (this.waiting.length > 0) {
      const ms = this.waiting.shift()?.();
      // A move that woke the board has had all dropped.
      if (!this.isMoving) return;
      if (!ms) continue;
      this.timers.add(() => this.goOn(), ms, false);
      return;
    }
    this.isMoving = false;
  }
}
