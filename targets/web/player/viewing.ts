import { type ButtonName, type Replay } from "../../formats/replay";
import { UserError } from "../../formats/user-error";
import type { Firmware } from "../../simulator/page-firmware";
import { Playback } from "../../simulator/playback";
import { counted, say } from "../dom";
import { Device } from "./device";

/** Winding goes by this much of the replay at a time, and gives the page back after this much real time. */
const WIND_MS = 250;
const WIND_BUDGET_MS = 12;

/** A replay being watched. It goes only forward: to go back is to start another, and wind it on. */
export class Viewing extends Device {
  speed = 1;
  readonly length: number;
  /** It has reached its last line, or an expectation that failed. */
  isOver = false;
  /** Where it is being wound to. */
  target = 0;
  private readonly playback: Playback;

  constructor(
    firmware: Firmware,
    private readonly replay: Replay,
    file: string,
  ) {
    super(firmware, replay.setup);
    this.length = replay.endsAt ?? 0;
    this.playback = new Playback(this.handheld, replay.events, file);
    this.switchOn();
  }

  /** Any tap on it is Action, which pauses. */
  override get controls() {
    return "pad" as const;
  }

  get position() {
    return Math.max(this.handheld.now, this.isOver ? 0 : this.target);
  }

  override pass(ms: number) {
    const until = performance.now() + WIND_BUDGET_MS;
    const left = () => (this.isOver || this.hold === "crash" ? 0 : this.target - this.handheld.now);
    if (left() <= 0) super.pass(ms * this.speed);
    while (left() > 0 && performance.now() < until) this.advance(Math.min(left(), WIND_MS));
  }

  togglePause() {
    if (this.hold) this.release();
    else this.hold = "replay";
  }

  override release() {
    if (!this.isOver) super.release();
  }

  override press(button: ButtonName) {
    if (button === "action") this.togglePause();
  }

  // A replay takes no help, and has nothing to lose.
  override point() {}
  override move() {}
  override cause() {}
  override rest() {}

  protected override advance(ms: number) {
    if (this.isOver) return;
    this.run(() => {
      try {
        this.playback.runUntil(Math.min(this.handheld.now + ms, this.length));
        if (this.playback.isOver) this.end(this.verdict(), false);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        this.end(error.message, true);
      }
    });
  }

  private verdict() {
    const expected = [...this.replay.events].filter(({ kind }) => kind === "expect").length;
    const held = expected - this.playback.unchecked;
    const checks = held > 0 ? `${counted(held, "expectation")} held.` : "";
    return `The replay has ended with a score of ${this.status?.score}. ${checks} ${this.playback.remark}`.trim();
  }

  private end(text: string, isBad: boolean) {
    say("notice", text, isBad);
    this.isOver = true;
    this.hold = "replay";
  }
}
