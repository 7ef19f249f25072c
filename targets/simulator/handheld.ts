import { type Realm, VirtualBoard } from "../../hal/virtual/board";
import { crc32 } from "../../hal/virtual/crc32";
import { bytesOf, pictureOf } from "../../hal/virtual/picture";
import { Unwired } from "../../hal/wiring";
import { BOARDS, type BoardFacts } from "../boards";
import { switchesOf } from "../boards/switches";
import type { Config } from "../formats/config";
import { type ButtonName, type ReplayEvent, type Setup } from "../formats/replay";
import { idOfMode, nameOfMode } from "../edition/modes";
import { UserError } from "../formats/user-error";
import { takesRival } from "./rival";
import { isWay, Thumb } from "./thumb";

export interface Status {
  screen: string;
  steps: number;
  score: number;
  length: number;
  head: number[];
  food: number[];
}

/** The firmware's global `snake`. */
export interface Handle {
  map: Uint8Array;
  status(): Status;
  pause(): void;
  seed(seed?: number): void;
  modes(): number[];
  setting(name: string, value?: number): number;
}

/** A press holds its button long enough for any program's debounce, and is open this long before the next. */
const HOLD_MS = 60;
const OPEN_MS = 25;

/** What `snake.setting` must be told for a set-up. It counts from 0. */
export function settingsOf({ mode, maze, level, speed, skill, arena }: Setup): [string, number][] {
  const numbers = {
    mode: mode && (idOfMode(mode) ?? Number(mode) - 1) + 1,
    maze,
    level,
    speed,
    skill,
    arena,
  };
  return Object.entries(numbers).flatMap(([name, value]) => (value ? [[name, value - 1]] : []));
}

/** A virtual board with a bundle on it, and its buttons by name: what the terminal, the page and replays drive. */
export class Handheld {
  readonly facts: BoardFacts;
  readonly board: VirtualBoard;
  /** Told of each event that is applied. */
  onEvent?: (event: ReplayEvent) => void;
  /** By pin: the timer that will let go of it. */
  private readonly releases = new Map<number, number>();
  private readonly thumb: Thumb;

  constructor(
    readonly config: Config,
    bundle: string,
    realm: Realm,
    readonly setup: Setup = {},
  ) {
    const { storageBytes, title } = (this.facts = BOARDS[config.board]);
    this.board = new VirtualBoard(this.facts, config.wiring, realm);
    this.board.onReboot = () => this.booted();
    this.thumb = new Thumb(this.board);
    const { ownResistors, activeHigh } = config.wiring;
    if (ownResistors)
      for (const { pin } of switchesOf(this.facts, config.wiring))
        this.board.pins.resistors.set(pin, !activeHigh);
    if (bundle.length + 32 > storageBytes)
      throw new UserError(
        `the program's ${bundle.length} bytes do not fit the ${storageBytes} of a ${title}`,
      );
    this.board.storage.write(".bootcde", bundle);
  }

  /** Undefined if the program is not the game. */
  get snake() {
    return this.board.globals.snake as Handle | undefined;
  }

  /** Milliseconds since it was first switched on. */
  get now() {
    return this.board.timers.now;
  }

  switchOn() {
    this.powerCycle();
    for (const [name, value] of settingsOf(this.setup)) {
      const chosen = this.snake?.setting(name, value) ?? value;
      if (chosen === value) continue;
      if (name === "mode")
        throw new UserError(
          `this game has no mode ${this.setup.mode}; it is built with ${this.modes?.join(", ")}`,
        );
      throw new UserError(`there is no ${name} ${value + 1}; this game has ${name}s 1 to ${chosen + 1}`);
    }
    return this;
  }

  /** The names of the game's modes, once it is switched on. */
  get modes() {
    return this.snake && Array.from(this.snake.modes(), (id) => nameOfMode(id) ?? String(id + 1));
  }

  runUntil(ms: number) {
    this.board.timers.runUntil(ms);
  }

  /** Runs up to the event's time, and does it. */
  apply(event: ReplayEvent) {
    this.runUntil(event.at);
    // What the firmware does "at once" it may do from a timer.
    if (!("button" in event)) this.board.timers.runPutOff();
    this.onEvent?.(event);
    const { module } = this.board;
    if ("button" in event) this.work(event.kind, event.button);
    else if (event.kind === "power-cut") this.powerCycle();
    else if (event.kind === "pause" && !this.board.asleep) this.snake?.pause();
    else if (event.kind === "plug" || event.kind === "unplug") {
      if (!module) throw new UserError(`a ${this.facts.title}'s display cannot be unplugged`);
      module.plug(event.kind === "plug");
    }
  }

  /** A value as a replay spells it. */
  observe(what: string): string {
    if (what === "picture")
      return crc32(bytesOf(pictureOf(this.board.panel)))
        .toString(16)
        .padStart(8, "0");
    if (!this.snake?.status)
      throw new UserError(`this program has no snake.status(), so only its picture can be expected`);
    return [this.snake.status()[what as keyof Status]].flat().join(" ");
  }

  has(button: ButtonName) {
    return !button.startsWith("rival") || this.config.wiring.rivalLeft !== Unwired.Pin;
  }

  pinOf(button: ButtonName): number {
    if (!this.has(button))
      throw new UserError(
        `these controls have no ${button} button${takesRival(this.config) ? '; say "rival yes" at the top' : ""}`,
      );
    const { wiring } = this.config;
    // The top left corner turns left.
    if (button === "left" && wiring.controls === "corners") return wiring.up;
    return wiring[button === "rival-left" ? "rivalLeft" : button === "rival-right" ? "rivalRight" : button];
  }

  /** The display is on wires, and not part of the board. */
  get canUnplug() {
    return this.board.module !== undefined;
  }

  private powerCycle() {
    this.letGo();
    this.board.powerCycle();
    this.booted();
  }

  private booted() {
    this.letGo();
    if (this.setup.seed !== undefined) this.snake?.seed(this.setup.seed);
  }

  /** A boot clears the timers that would have ended these presses. */
  private letGo() {
    const pins = [...this.releases.keys()];
    this.releases.clear();
    for (const pin of pins) this.board.pins.drive(pin, undefined, this.now - OPEN_MS);
    this.thumb.lift();
  }

  private work(kind: "press" | "hold" | "release", button: ButtonName) {
    if (this.config.wiring.controls === "joystick" && isWay(button)) this.thumb.push(kind, button);
    else {
      const pin = this.pinOf(button);
      this.thumb.afterMoves(() => this.touch(kind, pin));
    }
  }

  /**
   * The release of a press is delivered late and stamped early, as an edge is when the interpreter is busy.
   * That way a second press of the same button always finds it open for long enough, however soon it comes.
   */
  private touch(kind: "press" | "hold" | "release", pin: number) {
    const { pins, timers } = this.board;
    const release = () => {
      const pending = this.releases.get(pin);
      if (!pending) return;
      timers.remove(pending);
      this.releases.delete(pin);
      pins.drive(pin, undefined, this.now - OPEN_MS);
    };
    release();
    pins.drive(pin, kind === "release" ? undefined : this.config.wiring.activeHigh);
    if (kind === "press") this.releases.set(pin, timers.add(release, HOLD_MS + OPEN_MS, false));
  }
}
