import type { ReplayEvent, Setup } from "../../formats/replay";
import type { Firmware } from "../../simulator/page-firmware";
import { record } from "../../simulator/recorder";
import { kept } from "../kept";
import { Device } from "./device";

/** Followed by the time at which the recording began. Each has a key of its own, so none replaces another. */
export const RECORDING_KEY = "recording-";

/** The best score in a kept recording. Those of earlier versions state only their last. */
export const scoreIn = (replay: string) =>
  (/^# best score (\d+)/m.exec(replay) ?? /expect score (\d+)/.exec(replay))?.[1] ?? "0";

/** A game on an empty device, noted as a replay. */
export class Recording extends Device {
  readonly key = RECORDING_KEY + Date.now();
  isRunning = true;
  private isEmpty = true;
  private best = 0;
  private readonly replay: (hasThrown: boolean) => string;

  constructor(firmware: Firmware, setup: Setup) {
    super(firmware, setup);
    this.replay = record(this.handheld);
    this.switchOn();
  }

  override get farewell() {
    if (!this.isRunning) return "";
    return this.isEmpty
      ? "Nothing was pressed, so there is no recording."
      : "The recording has ended, and is kept under Replays.";
  }

  /** The game can still be played on, unrecorded. */
  stop() {
    this.keep();
    this.isRunning = false;
    this.rest();
  }

  override rest() {
    super.rest();
    this.keep();
  }

  protected override apply(event: ReplayEvent) {
    this.isEmpty = false;
    super.apply(event);
  }

  protected override onDrawn() {
    super.onDrawn();
    const { status } = this;
    if (status && status.screen !== "demo") this.best = Math.max(this.best, status.score);
  }

  private keep() {
    if (!this.isRunning || this.isEmpty) return;
    kept.set(this.key, `${this.replay(this.hold === "crash")}# best score ${this.best}\n`);
  }
}
