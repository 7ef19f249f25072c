import type { BoardModel } from "./model";
import type { Timers } from "./timers";

export interface Edge {
  state: boolean;
  /** Seconds since power-on. */
  time: number;
  lastTime?: number;
  pin: number;
}

export interface WatchOptions {
  repeat?: boolean;
  edge?: string | number;
  debounce?: number;
}

interface Watch extends Required<WatchOptions> {
  pin: number;
  edge: number;
  onEdge: (edge: Edge) => void;
  state: boolean;
  lastTime?: number;
  settling?: number;
}

const EDGES: Record<string, number> = { rising: 1, falling: -1, both: 0 };

/** GPIO: what the program drives, what the world outside drives, pull resistors, and watches. */
export class Pins {
  private readonly outside = new Map<number, boolean>();
  private readonly written = new Map<number, boolean>();
  private readonly pulledUp = new Set<number>();
  /** The level that a resistor on the board gives. It outweighs the chip's own pull. */
  readonly resistors = new Map<number, boolean>();
  /** Pins that another part of the chip has taken. To the program they are low. */
  readonly detached = new Set<number>();
  /** Edges that the program made itself, and that wait until it is idle. */
  private readonly queued: { pin: number; state: boolean }[] = [];
  private readonly watches = new Map<number, Watch>();
  private lastId = 0;
  onWrite?: (pin: number, level: boolean) => void;
  /** Told when something outside has changed a level. */
  onDrive?: () => void;

  /** @param seconds turns a time on `timers` into the program's `getTime()` */
  constructor(
    private readonly model: Pick<BoardModel, "invertedPins" | "watchPullsUp">,
    private readonly timers: Timers,
    private readonly seconds: (ms: number) => number,
  ) {}

  /** A power cut. A finger on a switch stays where it is. */
  reset() {
    this.written.clear();
    this.pulledUp.clear();
    this.watches.clear();
    this.queued.length = 0;
  }

  /** What a voltmeter would say. A pin that floats is low. */
  level(pin: number) {
    return (
      this.written.get(pin) ?? this.outside.get(pin) ?? this.resistors.get(pin) ?? this.pulledUp.has(pin)
    );
  }

  /** What the program sees. */
  read(pin: number) {
    return (this.level(pin) && !this.detached.has(pin)) !== this.isInverted(pin);
  }

  isDrivenLow(pin: number) {
    return this.written.get(pin) === false;
  }

  write(pin: number, value: boolean) {
    const level = value !== this.isInverted(pin);
    this.written.set(pin, level);
    this.onWrite?.(pin, level);
  }

  setMode(pin: number, mode: string) {
    if (mode.startsWith("input")) this.written.delete(pin);
    this.pullUp(pin, mode.endsWith(this.isInverted(pin) ? "pulldown" : "pullup"));
  }

  /** What Espruino does once the boot code has ended. */
  rearmWatches() {
    for (const { pin } of this.watches.values()) this.arm(pin);
  }

  /** Reports the edges that changes of pull have made. */
  deliverQueued() {
    for (const { pin, state } of this.queued.splice(0)) this.report(pin, state, this.timers.now);
  }

  watch(onEdge: Watch["onEdge"], pin: number, { repeat = false, edge = 0, debounce = 0 }: WatchOptions) {
    const direction = typeof edge === "number" ? Math.sign(edge) : EDGES[edge];
    if (direction === undefined)
      throw new TypeError("'edge' in setWatch should be 1, -1, 0, 'rising', 'falling' or 'both'");
    if (!this.isWatched(pin)) this.arm(pin);
    this.watches.set(++this.lastId, {
      pin,
      onEdge,
      repeat,
      edge: direction,
      debounce,
      state: this.read(pin),
    });
    return this.lastId;
  }

  unwatch(id?: number) {
    if (id === undefined) this.watches.clear();
    else this.watches.delete(id);
  }

  /** Connects a pin to a level from outside, or with `undefined` lets go of it. `at` stamps the edge. */
  drive(pin: number, level: boolean | undefined, at = this.timers.now) {
    const before = this.read(pin);
    if (level === undefined) this.outside.delete(pin);
    else this.outside.set(pin, level);
    if (this.read(pin) !== before) this.interrupt(pin, at);
    this.onDrive?.();
  }

  /** An edge on a pin. Called with no change of level, it is the duplicate that an ESP32 now and then gives. */
  interrupt(pin: number, at = this.timers.now) {
    this.report(pin, this.read(pin), at);
  }

  private isInverted(pin: number) {
    return this.model.invertedPins.includes(pin);
  }

  private isWatched(pin: number) {
    return [...this.watches.values()].some((watch) => watch.pin === pin);
  }

  private arm(pin: number) {
    if (!this.model.watchPullsUp) return;
    this.written.delete(pin);
    this.pullUp(pin, true);
  }

  private pullUp(pin: number, on: boolean) {
    const before = this.read(pin);
    if (on) this.pulledUp.add(pin);
    else this.pulledUp.delete(pin);
    if (this.read(pin) !== before && this.isWatched(pin)) this.queued.push({ pin, state: !before });
  }

  private report(pin: number, state: boolean, at: number) {
    for (const [id, watch] of [...this.watches]) {
      if (watch.pin !== pin) continue;
      const report = () => {
        const edge = { state, time: this.seconds(at), lastTime: watch.lastTime, pin };
        watch.state = state;
        watch.lastTime = edge.time;
        if (watch.edge === (state ? -1 : 1) || !this.watches.has(id)) return;
        if (!watch.repeat) this.watches.delete(id);
        watch.onEdge(edge);
      };
      if (watch.settling) this.timers.remove(watch.settling);
      if (!watch.debounce) report();
      else if (state !== watch.state) watch.settling = this.timers.add(report, watch.debounce, false);
    }
  }
}
