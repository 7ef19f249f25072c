import type { Realm } from "../../../hal/virtual/board";
import type { Rectangle, Region } from "../../../hal/virtual/screen";
import { locate, withFileName } from "../../compiler/locate";
import type { Config } from "../../formats/config";
import type { ButtonName, ReplayEvent, Setup } from "../../formats/replay";
import { UserError } from "../../formats/user-error";
import { Handheld } from "../../simulator/handheld";
import { putAway } from "../../simulator/kept-save";
import type { Firmware } from "../../simulator/page-firmware";
import { say } from "../dom";
import { Compass } from "../input/compass";
import type { Way } from "../input/way";

const browserRealm: Realm = (globals) => (code) =>
  new Function(...Object.keys(globals), "code", "return eval(code)")(
    ...Object.values(globals),
    withFileName(code),
  );

const LONGEST_STEP_MS = 2000;
const CONSOLE_LINES = 20;
/** A click can begin and end between two frames, and the firmware needs this long to see it. */
const SHORTEST_TOUCH_MS = 20;

/** What a finger does to a button that can be held, or to a touch screen. */
export type FingerMove =
  | { kind: "hold" | "release"; button: ButtonName }
  | { kind: "touch"; x: number; y: number }
  | { kind: "lift" };

export const isLetGo = ({ kind }: FingerMove) => kind === "release" || kind === "lift";

/** Why time stands still on a board. */
export type Hold = "start" | "inspector" | "replay" | "crash";

/** One switching-on of a handheld. What it is for, a game, a recording or a replay, is its subclass. */
export abstract class Device {
  readonly handheld: Handheld;
  hold?: Hold;
  plugged = true;
  printed: string[] = [];
  /** What the last millisecond that sent any pixels sent. */
  traffic = { regions: [] as (Region | Rectangle)[], busBytes: 0 };
  private readonly compass?: Compass;
  private owed = 0;
  private touchedAt?: number;

  constructor(
    readonly firmware: Firmware,
    setup: Setup,
  ) {
    const { config, code } = firmware;
    this.handheld = new Handheld(config, code, browserRealm, setup);
    this.handheld.board.onPrint = (line) => (this.printed = [...this.printed, line].slice(-CONSOLE_LINES));
    if (Compass.serves(config.wiring))
      this.compass = new Compass(this.handheld, (button) => this.press(button));
  }

  get status() {
    return this.handheld.snake?.status();
  }

  /** What a finger finds on the handheld. */
  get controls() {
    return this.handheld.config.wiring.controls;
  }

  /** Another tab has changed the save that this device started from. */
  get isStale() {
    return false;
  }

  /** What to tell the player when this device leaves the stage. */
  get farewell() {
    return "";
  }

  /** Lets real time pass. */
  pass(ms: number) {
    if (this.hold) return;
    for (this.owed += ms; this.owed >= 1 && !this.hold; this.owed--) this.advance(1);
  }

  /** Runs to the next step or change of picture, and holds there. */
  step() {
    const { traffic } = this;
    for (let left = LONGEST_STEP_MS; left > 0 && traffic === this.traffic; left--) this.advance(1);
    if (!this.hold || this.hold === "start") this.hold = "inspector";
  }

  /** Lets a held board run, unless its firmware has thrown. */
  release() {
    if (this.hold !== "crash") this.hold = undefined;
  }

  press(button: ButtonName) {
    if (!this.handheld.has(button)) return;
    if (this.hold === "start") {
      this.release();
      if (button === "action") return;
    }
    this.compass?.notePress(button);
    this.apply({ at: this.handheld.now, kind: "press", button });
  }

  /** Presses whatever sends the snake that way. */
  point(way: Way) {
    if (this.hold === "start") this.release();
    if (this.compass && this.handheld.snake) this.compass.point(way);
    else this.press(way);
  }

  move(move: FingerMove) {
    const { now } = this.handheld;
    if (isLetGo(move)) {
      // The finger may have gone down on the device before this one.
      if (this.touchedAt !== undefined)
        this.apply({ at: Math.max(now, this.touchedAt + SHORTEST_TOUCH_MS), ...move });
      return;
    }
    if (this.hold === "start") this.release();
    if (move.kind === "hold") this.compass?.notePress(move.button);
    this.touchedAt = now;
    this.apply({ at: now, ...move });
  }

  cause(kind: "power-cut" | "plug" | "unplug") {
    if (kind !== "power-cut") this.plugged = kind === "plug";
    else if (this.hold === "crash") this.hold = undefined;
    this.apply({ at: this.handheld.now, kind });
  }

  /** Nobody is looking, or another device is about to take its place: play stops, and all of it is kept. */
  rest() {
    this.run(() => putAway(this.handheld));
  }

  protected switchOn() {
    this.run(() => this.handheld.switchOn());
  }

  protected apply(event: ReplayEvent) {
    this.run(() => this.handheld.apply(event));
  }

  protected advance(ms: number) {
    this.run(() => this.handheld.runUntil(this.handheld.now + ms));
  }

  /** Everything that runs the firmware goes through here. */
  protected run(action: () => void) {
    if (this.hold === "crash") return;
    const { board } = this.handheld;
    const regions: (Region | Rectangle)[] = [];
    const before = board.display.busBytes;
    board.panel.onRegion = (region) => regions.push(region);
    board.panel.onWindow = (window) => regions.push(window);
    try {
      action();
    } catch (error) {
      if (error instanceof UserError) throw error;
      this.hold = "crash";
      say("notice", locate(error, this.firmware.map), true);
    }
    if (regions.length === 0) return;
    this.traffic = { regions, busBytes: board.display.busBytes - before };
    this.onDrawn();
  }

  protected onDrawn() {
    this.compass?.look();
  }
}

/** Stands on the stage until the first bundle is there. */
export class SwitchedOff extends Device {
  constructor(config: Config) {
    super({ ...PREBUILT.firmware, config, code: "// Never run." }, {});
  }

  protected override run() {}
}
