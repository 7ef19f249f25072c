import type { Realm } from "../../hal/virtual/board";
import type { Region } from "../../hal/virtual/screen";
import { defaultConfig } from "../formats/config";
import type { ButtonName, ReplayEvent, Setup } from "../formats/replay";
import { UserError } from "../formats/user-error";
import { Handheld } from "../simulator/handheld";
import { exportSave, importSave } from "../simulator/kept-save";
import { type Firmware, pageConfig, withCampaign } from "../simulator/page-firmware";
import { Playback } from "../simulator/playback";
import { record } from "../simulator/recorder";
import { kept, say } from "./dom";

declare const FIRMWARE: Firmware;

const browserRealm: Realm = (globals) => (code) =>
  new Function(...Object.keys(globals), code)(...Object.values(globals));

export type Purpose =
  { kind: "own" | "trial" | "recording" } | { kind: "replay"; events: Iterable<ReplayEvent>; file: string };

/** One switching-on of a handheld. Only the player's "own" keeps its save. */
export class Device {
  readonly handheld: Handheld;
  readonly recording?: () => string;
  frozen = false;
  plugged = true;
  printed: string[] = [];
  /** What the last millisecond that sent any pixels sent. */
  traffic = { regions: [] as Region[], busBytes: 0 };
  private playback?: Playback;
  private keptAt?: number;
  private owed = 0;

  constructor(
    setup: Setup & { board: string },
    readonly purpose: Purpose,
    onTone: (hertz: number) => void,
  ) {
    const { config, key } = pageConfig(defaultConfig(setup.board), !!setup.rival);
    const bundle = withCampaign(
      FIRMWARE.bundles[key],
      FIRMWARE.campaign,
      setup.campaign ?? FIRMWARE.campaign,
    );
    const handheld = (this.handheld = new Handheld(config, bundle, browserRealm, setup));
    const { board } = handheld;
    board.onTone = onTone;
    board.onPrint = (line) => (this.printed = [...this.printed.slice(-20), line]);

    if (purpose.kind === "recording") this.recording = record(handheld);
    if (purpose.kind === "replay") this.playback = new Playback(handheld, purpose.events, purpose.file);
    if (purpose.kind === "own") {
      const save = kept.get(`save-${setup.board}`);
      if (save === null || importSave(board.storage, save)) this.keptAt = board.flash.operations;
      else
        say(
          "notice",
          "This browser's save is damaged or from a newer version. It is left alone, and nothing is saved.",
          true,
        );
    }
    this.watching(() => handheld.switchOn());
  }

  /** Lets real time pass. */
  pass(ms: number) {
    if (this.frozen) return;
    for (this.owed += ms; this.owed >= 1 && !this.frozen; this.owed--) this.tick();
  }

  /** Runs to the next step or change of picture, and freezes there. */
  step() {
    const { traffic } = this;
    for (let left = 2000; left > 0 && traffic === this.traffic; left--) this.tick();
    this.frozen = true;
  }

  press(button: ButtonName) {
    if (this.handheld.has(button)) this.apply({ at: this.handheld.now, kind: "press", button });
  }

  cause(kind: "power-cut" | "plug" | "unplug") {
    if (this.apply({ at: this.handheld.now, kind }) && kind !== "power-cut") this.plugged = kind === "plug";
  }

  /** A replay takes no help. */
  private apply(event: ReplayEvent) {
    if (!this.playback) this.watching(() => this.handheld.apply(event));
    return !this.playback;
  }

  private tick() {
    const { playback, handheld } = this;
    try {
      this.watching(() => (playback ?? handheld).runUntil(handheld.now + 1));
      if (!playback?.isOver) return;
      say("notice", "The replay has ended, and all that it expected was so.");
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      say("notice", error.message, true);
    }
    // Held where it ended or failed, for a look.
    this.playback = undefined;
    this.frozen = true;
  }

  private watching(action: () => void) {
    const { board, config } = this.handheld;
    const regions: Region[] = [];
    const before = board.display.busBytes;
    board.panel.onRegion = (region) => regions.push(region);
    action();
    if (regions.length > 0) this.traffic = { regions, busBytes: board.display.busBytes - before };
    if (this.keptAt === undefined || this.keptAt === board.flash.operations) return;
    this.keptAt = board.flash.operations;
    if (!kept.set(`save-${config.board}`, exportSave(board.storage)))
      say("notice", "This browser does not let the page save.", true);
  }
}
