const ERROR_FLAGS = [
  "FIFO_FULL",
  "BUFFER_FULL",
  "CALLBACK",
  "LOW_MEMORY",
  "MEMORY",
  "MEMORY_BUSY",
  "UART_OVERFLOW",
];
/** The firmware also wakes for its own bookkeeping, so only a sleep of this many ms shows that its work is done. */
const QUIET = 2;
const PATIENCE = 30_000;

/** The names of the bits of the firmware's `jsErrorFlags`, as `E.getErrorFlags()` gives them. */
export const errorFlagsIn = (bits) => ERROR_FLAGS.filter((_, bit) => bits & (1 << bit));

/**
 * What a test does with any board whose own firmware runs on an emulated CPU. Times are emulated ms since power-on,
 * and pass only in these methods. A subclass gives `wait`, `set`, `send`, and the state that they read.
 */
export class EmulatedBoard {
  runUntil(ms) {
    return this.wait(ms - this.now);
  }

  /** Runs until `isDone()`, which may look at the console and the LCD but not at memory. It must come true. */
  until(isDone, ms = PATIENCE) {
    if (this.wait(ms, isDone).isOn && !isDone())
      throw new Error(`the board never got there: ${[...this.exceptions, this.said.slice(-500)].join("\n")}`);
    return this;
  }

  /** Runs until the board has slept for a moment. `idleSince` is then when it finished its work. */
  settle() {
    const started = this.now;
    this.wait(QUIET);
    while (this.isOn && !(this.isAsleep && this.now - this.idleSince >= QUIET - 0.01)) {
      if (this.now - started > PATIENCE) throw new Error("the board never rests");
      if (!this.isAsleep) this.until(() => this.isAsleep);
      this.runUntil(this.idleSince + QUIET);
    }
    return this;
  }

  /** Arranges a tap, and runs nothing. */
  tap(button, at = this.now, ms = 10) {
    return this.set(button, true, at).set(button, false, at + ms);
  }

  /** Presses each in turn, and lets the board finish with it. */
  press(...buttons) {
    for (const button of buttons) this.time(button);
    return this;
  }

  /** Presses, and returns the ms from the edge to the last change of the picture before the board rests, if any. */
  time(button) {
    const pressedAt = this.now;
    const { changedAt } = this.set(button, true).settle();
    // Long enough for the next press not to be taken for a bounce.
    this.set(button, false).wait(25);
    return changedAt > pressedAt ? changedAt - pressedAt : undefined;
  }

  /** The value of an expression, through the console. The board runs on meanwhile. */
  ask(expression) {
    const from = this.said.length;
    const answer = () => /<<(.*)>>\r\n/.exec(this.said.slice(from));
    this.send(`\x10print("<<"+JSON.stringify([${expression}])+">>")\n`);
    this.until(() => answer() || this.said.includes("Uncaught", from));
    if (answer()) return JSON.parse(answer()[1])[0] ?? undefined;
    if (this.isOn) throw new Error(`${expression}: ${this.wait(300).said.slice(from)}`);
  }

  /** Every error that the interpreter raised, even one that was caught or lost, and all that it called uncaught. */
  get exceptions() {
    return [...this.chip.exceptions, ...(this.said.match(/Uncaught.*/g) ?? [])];
  }
}
