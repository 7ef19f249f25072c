import { BOARDS } from "../boards";
import { isEarlierEdition } from "../edition/edition";
import { BUILT_IN_MAZES } from "../edition/mazes";
import { CORE_MODES, MODES } from "../edition/modes";
import { type Config, type Entry, hasBuzzer, resolveConfig } from "../formats/config";
import type { ReplayEvent, Setup } from "../formats/replay";
import { SETTINGS, takes } from "../formats/settings";
import { errorAt, UserError } from "../formats/user-error";
import { addBuzzer } from "./buzzer";
import type { Handheld } from "./handheld";
import { withRival } from "./rival";

/** Counts the game's looks. Raise it with any change to what is drawn: older replays' pictures then go unchecked. */
export const ART = 3;

/** The config's keys that change the game itself, and so are part of a recording. */
export const GAME_WIRING = ["controls", "power", "radios"] as const;

/** A recording on a colour panel names it too, since its pictures and its taps are in that panel's pixels. */
export const PANEL_WIRING = ["display", "size"] as const;

const panelIn = (setup: Setup, file: string) =>
  PANEL_WIRING.flatMap((key) => (setup[key] ? [{ key, value: setup[key], where: file }] : []));

const sizeOf = ({ wiring }: Config) => `${wiring.width}x${wiring.height}`;

/**
 * The board that a replay is played on: as it was wired for the recording, but for `flags`. A user's `own`
 * config serves as long as it makes the same game, or the replay says nothing of a board.
 */
function replayWiring(setup: Setup, file: string, own: Config | undefined, flags: readonly Entry[]): Config {
  const board = own?.board ?? setup.board ?? SETTINGS.board.choices?.[0] ?? "";
  const stated = GAME_WIRING.flatMap((key) =>
    setup[key] && takes(BOARDS[board], key) ? [{ key, value: setup[key], where: file }] : [],
  );
  const panel = (setup.board ?? board) === board ? panelIn(setup, file) : [];
  if (own && !setup.board && !stated.length && !panel.length) return withRival(own, setup.rival);
  const plain = resolveConfig([{ key: "board", value: board, where: file }, ...panel], [...stated, ...flags]);
  const recorded = setup.buzzer ? addBuzzer(plain) : plain;
  const isSame =
    own?.wiring.controls === recorded.wiring.controls &&
    own.wiring.battery === recorded.wiring.battery &&
    // Only a Pixl.js's menu depends on its radio and its buzzer.
    (board !== "pixl" ||
      (own.wiring.keepRadios === recorded.wiring.keepRadios && hasBuzzer(own) === hasBuzzer(recorded)));
  const needsPanel = panel.length > 0 || recorded.wiring.controls === "touch";
  return withRival(isSame && (!needsPanel || sizeOf(own) === sizeOf(recorded)) ? own : recorded, setup.rival);
}

/** The modes that a replay was recorded with, and the one that it starts in, which a flag may have changed. */
function replayModes({ modes, mode = "", version }: Setup) {
  const recorded = modes ?? (isEarlierEdition(version) ? CORE_MODES : undefined);
  return recorded && MODES.filter((name) => recorded.includes(name) || name === mode);
}

/** A replay that is of a known edition has its mazes. Other mazes would change what its presses do in the menu. */
function replayMazes(setup: Setup, own?: Config) {
  const takesOwn = !replayModes(setup) || (setup.maze ?? 0) > BUILT_IN_MAZES;
  return setup.mazes ?? (takesOwn ? own?.mazes : undefined);
}

/** The board and the edition that a replay is played on. */
export function replayConfig(setup: Setup, file: string, own?: Config, flags: readonly Entry[] = []): Config {
  const config = replayWiring(setup, file, own, flags);
  const hasFlag = (name: string) => flags.some(({ key }) => key === name);
  return {
    ...config,
    modes: hasFlag("modes") ? config.modes : (replayModes(setup) ?? own?.modes),
    mazes: hasFlag("mazes") ? own?.mazes : replayMazes(setup, own),
    startMode: setup.mode,
    replayVersion: isEarlierEdition(setup.version) ? setup.version : undefined,
  };
}

/** Feeds a replay's events to a handheld as time is let pass, and checks its expectations. */
export class Playback {
  /** Pictures so far that were drawn with other art, or on another size of display. */
  unchecked = 0;
  private readonly events: Iterator<ReplayEvent, undefined>;
  private next: ReplayEvent | undefined;

  constructor(
    private readonly handheld: Handheld,
    events: Iterable<ReplayEvent>,
    private readonly file: string,
  ) {
    this.events = events[Symbol.iterator]();
    this.next = this.events.next().value;
  }

  get isOver() {
    return !this.next;
  }

  /** What to say of `unchecked`, if anything. */
  get remark() {
    if (!this.unchecked) return "";
    const count = this.unchecked === 1 ? "1 picture was" : `${this.unchecked} pictures were`;
    return `${count} not checked: the replay was drawn ${this.whyUnlike}`;
  }

  /** Why the replay's pictures cannot be this game's, if they cannot. */
  private get whyUnlike() {
    const { setup, config } = this.handheld;
    if ((setup.art ?? ART) !== ART) return `with art ${setup.art}, and this game has art ${ART}`;
    if (!setup.board && !setup.display) return undefined;
    const drawn = sizeOf(replayWiring(setup, this.file, undefined, []));
    return drawn === sizeOf(config) ? undefined : `at ${drawn}, and this display is ${sizeOf(config)}`;
  }

  /** A failed expectation throws, with the line and both values, and leaves the handheld as it was then. */
  runUntil(ms: number) {
    while (this.next && this.next.at <= ms) {
      const event = this.next;
      try {
        this.handheld.apply(event);
        if (event.kind === "expect") this.check(event);
      } catch (error) {
        throw error instanceof UserError ? errorAt(this.file, event.line ?? 0, error.message) : error;
      }
      this.next = this.events.next().value;
    }
    this.handheld.runUntil(ms);
  }

  private check({ at, what, value }: ReplayEvent & { kind: "expect" }) {
    // Another program's pictures are its own affair.
    if (what === "picture" && this.handheld.snake && this.whyUnlike) return void this.unchecked++;
    const actual = this.handheld.observe(what);
    if (actual !== value) throw new UserError(`at ${at} ms, expected ${what} ${value}, but it was ${actual}`);
  }
}
