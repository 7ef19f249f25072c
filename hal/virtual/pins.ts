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
  private readonly watches = new Map<number, Watch>();
  private lastId = 0;
  onWrite?: (pin: number, level: boolean) => void;

  /** @param seconds turns a time on `timers` into the program's `getTime()` */
  constructor(
    private readonly timers: Timers,
    private readonly seconds: (ms: number) => number,
  ) {}

  /** A power cut. A finger on a switch stays where it is. */
  reset() {
    this.written.clear();
    this.pulledUp.clear();
    this.watches.clear();
  }

  read(pin: number) {
    return this.written.get(pin) ?? this.outside.get(pin) ?? this.pulledUp.has(pin);
  }

  write(pin: number, level: boolean) {
    this.written.set(pin, level);
    this.onWrite?.(pin, level);
  }

  setMode(pin: number, mode: string) {
    if (mode.startsWith("input")) this.written.delete(pin);
    if (mode.endsWith("pullup")) this.pulledUp.add(pin);
    else this.pulledUp.delete(pin);
  }

  watch(onEdge: Watch["onEdge"], pin: number, { repeat = false, edge = 0, debounce = 0 }: WatchOptions) {
    const direction = typeof edge === "number" ? Math.sign(edge) : EDGES[edge];
    if (direction === undefined)
      throw new TypeError("'edge' in setWatch should be 1, -1, 0, 'rising', 'falling' or 'both'");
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
  }

  /** An edge on a pin. Called with no change of level, it is the duplicate that an ESP32 now and then gives. */
  interrupt(pin: number, at = this.timers.now) {
    const state = this.read(pin);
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
