import type { Bundle } from "../../compiler/bundle";
import { locate } from "../../compiler/locate";
import type { Config } from "../../formats/config";
import type { ButtonName, Setup } from "../../formats/replay";
import { UserError } from "../../formats/user-error";
import { Handheld } from "../../simulator/handheld";
import { putAway } from "../../simulator/kept-save";
import { record } from "../../simulator/recorder";
import { unlessHung } from "../hang";
import { keepInFile } from "../kept-file";
import { nodeRealm } from "../realm";

/** A longer gap between frames is the computer's doing, such as a sleep, and the game does not see it. */
const LONGEST_FRAME_MS = 250;

interface Circumstances {
  /** Where the save is kept, if it is. */
  keptFile?: string;
  records: boolean;
  /** The file of the program, if it is not the game. */
  entry?: string;
}

/** One switching-on of a handheld, on the wall clock. An exception in the firmware stops it for good. */
export class Sitting {
  readonly handheld: Handheld;
  /** What the firmware threw, and where. */
  crash?: string;
  /** Why the save could not be kept. */
  trouble?: string;
  /** The last line that the program printed. */
  printed = "";
  private readonly entry?: string;
  private readonly writeSave?: (isLeaving?: boolean) => void;
  private readonly recording?: ReturnType<typeof record>;
  private replayOfCrash?: string;
  private elapsed = 0;
  private lastFrame = performance.now();

  constructor(
    config: Config,
    { code, map }: Bundle,
    setup: Setup,
    { keptFile, records, entry }: Circumstances,
  ) {
    const handheld = (this.handheld = new Handheld(config, code, nodeRealm, setup));
    this.entry = entry;
    if (keptFile) this.writeSave = keepInFile(handheld, keptFile);
    if (records) this.recording = record(handheld);
    handheld.board.onError = (error) => {
      this.crash ??= `${entry ?? "the game"}: uncaught at ${Math.round(handheld.now)} ms: ${locate(error, map)}`;
      this.replayOfCrash ??= this.recording?.(true);
    };
    handheld.board.onPrint = (line) => (this.printed = line);
    this.run(() => this.ask(() => handheld.switchOn()));
  }

  /** Does something that calls the firmware's handle, which may throw as the rest of it may. */
  ask<T>(question: (handheld: Handheld) => T): T | undefined {
    try {
      return this.crash ? undefined : question(this.handheld);
    } catch (error) {
      if (error instanceof UserError) throw error;
      return void this.handheld.board.onError(error);
    }
  }

  /** Catches up with the wall clock; or, while `isHeld`, lets it go by. */
  advance(isHeld?: boolean) {
    const now = performance.now();
    if (!isHeld) this.elapsed += Math.min(now - this.lastFrame, LONGEST_FRAME_MS);
    this.lastFrame = now;
    if (this.crash) return;
    this.run(() => this.handheld.runUntil(Math.floor(this.elapsed)));
    this.keep();
  }

  press(button: ButtonName) {
    if (!this.crash && this.handheld.has(button))
      this.run(() => this.handheld.apply({ at: Math.floor(this.elapsed), kind: "press", button }));
  }

  /** Pauses a game in play, and keeps it. */
  putAway() {
    this.run(() => this.ask(putAway));
    this.elapsed = Math.ceil(this.handheld.now);
    this.keep(true);
  }

  /** The recording, if there is one. */
  replay() {
    const sofar = this.ask(() => this.recording?.());
    return this.replayOfCrash ?? sofar;
  }

  /** A program that never returns would hold the terminal, in which Ctrl-C is only a key. */
  private run(task: () => void) {
    if (this.entry === undefined) return task();
    try {
      unlessHung(this.entry, task);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.crash ??= error.message;
      this.replayOfCrash ??= this.recording?.(true);
    }
  }

  private keep(isLeaving?: boolean) {
    try {
      this.writeSave?.(isLeaving);
      if (isLeaving) this.trouble = undefined;
    } catch (error) {
      this.trouble = `not saved: ${(error as Error).message}`;
    }
  }
}
