import type { ReplayEvent } from "../formats/replay";
import { errorAt, UserError } from "../formats/user-error";
import type { Handheld } from "./handheld";

/** Feeds a replay's events to a handheld as time is let pass, and checks its expectations. */
export class Playback {
  private readonly events: Iterator<ReplayEvent, undefined>;
  private next: ReplayEvent | undefined;

  constructor(
    private readonly handheld: Handheld,
    events: Iterable<ReplayEvent>,
    private readonly file: string,
  ) {
    this.events = events[Symbol.iterator]();
    this.next = this.events.next().value;
  }

  get isOver() {
    return !this.next;
  }

  /** A failed expectation throws, with the line and both values, and leaves the handheld as it was then. */
  runUntil(ms: number) {
    while (this.next && this.next.at <= ms) {
      const event = this.next;
      try {
        this.handheld.apply(event);
        const actual = event.kind === "expect" && this.handheld.observe(event.what);
        if (event.kind === "expect" && actual !== event.value) {
          throw new UserError(
            `at ${event.at} ms, expected ${event.what} ${event.value}, but it was ${actual}`,
          );
        }
      } catch (error) {
        throw error instanceof UserError ? errorAt(this.file, event.line ?? 0, error.message) : error;
      }
      this.next = this.events.next().value;
    }
    this.handheld.runUntil(ms);
  }
}
