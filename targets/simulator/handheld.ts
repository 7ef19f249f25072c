import { type Realm, VirtualBoard } from "../../hal/virtual/board";
import { crc32 } from "../../hal/virtual/crc32";
import { bytesOf, pictureOf } from "../../hal/virtual/picture";
import type { TouchScreen } from "../../hal/virtual/touch-module";
import { Unwired } from "../../hal/wiring";
import { BOARDS, type BoardFacts } from "../boards";
import { switchesOf } from "../boards/switches";
import type { Config } from "../formats/config";
import { type ButtonMove, type ButtonName, type ReplayEvent, type Setup } from "../formats/replay";
import { idOfMode, nameOfMode } from "../edition/modes";
import { UserError } from "../formats/user-error";
import { Moves } from "./moves";
import { takesRival } from "./rival";
import { click, isAction, isPlaying, lift, onTouchScreen, onTwoButtons, screenOf, tap } from "./stand-ins";
import { onWatch } from "./strokes";
import { isWay, Thumb, type Way } from "./thumb";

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
  private readonly moves: Moves;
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
    this.moves = new Moves(this.board.timers);
    this.thumb = new Thumb(this.board, this.moves);
    const { ownResistors, activeHigh } = config.wiring;
    if (ownResistors)
      for (const { pin } of switchesOf(this.facts, config.wiring))
        this.board.pins.resistors.set(pin, !activeHigh);
    if (bundle.length + 32 > storageBytes)
      throw new UserError(
        `the program's ${bundle.length} bytes do not fit the ${storageBytes} of a ${title}`,
      );
    this.board.storage.write(this.board.programFile, bundle);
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
    this.board.fallIdle();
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
    else if ("x" in event || event.kind === "lift") this.workTouchScreen(event);
    else if (event.kind === "power-cut") this.powerCycle();
    else if (event.kind === "pause" && !this.board.asleep) {
      this.snake?.pause();
      this.board.fallIdle();
    } else if (event.kind === "plug" || event.kind === "unplug") {
      if (!module) throw new UserError(`a ${this.facts.title}'s display cannot be unplugged`);
      module.plug(event.kind === "plug");
    }
  }

  /** Lets time pass until each tap and hold that was begun has ended. */
  finishMoves() {
    while (this.moves.isBusy && this.board.timers.runNext(Infinity));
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
    this.moves.drop();
    this.board.touchScreen?.lift();
    for (const pin of pins) this.board.pins.drive(pin, undefined, this.now - OPEN_MS);
    this.thumb.lift();
  }

  private work(kind: ButtonMove, button: ButtonName) {
    const { controls } = this.config.wiring;
    const { touchScreen } = this.board;
    if (controls === "joystick" && isWay(button)) this.thumb.push(kind, button);
    else if (controls === "two-buttons" && (isWay(button) || button === "action")) {
      const isFitted = button === "left" || button === "right";
      if (isFitted && kind !== "press") this.moves.add(this.switchMove(kind, button));
      else if (kind !== "release") this.moves.decide(() => this.twoButtonMoves(button));
    } else if (touchScreen && controls === "drag" && (isWay(button) || kind === "press")) {
      if (kind !== "release") this.moves.decide(() => this.watchMoves(touchScreen, button));
    } else if (touchScreen && isWay(button)) {
      if (kind === "release") return;
      this.moves.decide(() =>
        isAction(this, button)
          ? [this.switchMove("press", "action")]
          : onTouchScreen(this, touchScreen, button),
      );
    } else this.moves.add(this.switchMove(kind, button));
  }

  /** In the menu a watch's button always starts a game, and a stroke to the right does what Action does on a pad. */
  private watchMoves(glass: TouchScreen, button: ButtonName) {
    if (isWay(button)) return onWatch(this, glass, button);
    if (button === "action" && screenOf(this) === "menu") return onWatch(this, glass, "right");
    return click((isClosed) => this.switchMove(isClosed ? "hold" : "release", button)(), false);
  }

  private twoButtonMoves(button: Way | "action") {
    const { side, isLong } = onTwoButtons(this, button);
    if (isPlaying(this) && !isLong) return [this.switchMove("press", side)];
    return click((isClosed) => this.switchMove(isClosed ? "hold" : "release", side)(), isLong);
  }

  private workTouchScreen(event: ReplayEvent) {
    const { touchScreen } = this.board;
    const { width, height } = this.config.wiring;
    if (!touchScreen) throw new UserError('these controls have no touch screen; say "board cyd" at the top');
    if (!("x" in event)) return this.moves.add(lift(touchScreen));
    const { kind, x, y } = event;
    if (x >= width || y >= height)
      throw new UserError(`${x} ${y} is off the screen, whose last pixel is ${width - 1} ${height - 1}`);
    this.moves.add(...(kind === "tap" ? tap(touchScreen, x, y) : [() => touchScreen.touch(x, y)]));
  }

  private switchMove(kind: ButtonMove, button: ButtonName) {
    const pin = this.pinOf(button);
    return () => this.workSwitch(kind, pin);
  }

  /**
   * The release of a press is delivered late and stamped early, as an edge is when the interpreter is busy.
   * That way a second press of the same button always finds it open for long enough, however soon it comes.
   */
  private workSwitch(kind: ButtonMove, pin: number) {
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
