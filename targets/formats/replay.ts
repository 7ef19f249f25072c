import { MODES, parseModes } from "../edition/modes";
import { LEVEL_LIMITS } from "./level";
import { unpackLevels } from "./level-pack";
import { SETTINGS } from "./settings";
import { linesOf, requireSize, versionProblem } from "./text";
import { errorAt, quoted, suggestion, UserError } from "./user-error";
import { readAs } from "./wrong-file";

const VERSION = 3;
export const REPLAY_LIMITS = { fileBytes: 16 * 2 ** 20, ms: 24 * 3600 * 1000 };

export const BUTTONS = ["up", "down", "left", "right", "action", "rival-left", "rival-right"] as const;
export type ButtonName = (typeof BUTTONS)[number];

export const SKILLS = ["easy", "normal", "hard"];
const SCREENS = ["title", "menu", "records", "play", "demo", "pause", "between", "over", "won"];
export const MISHAPS = ["power-cut", "unplug", "plug", "pause", "end"] as const;
const MOVES = ["press", "hold", "release"] as const;
export type ButtonMove = (typeof MOVES)[number];
/** A tap lifts by itself. A touch puts the finger down or moves it, until a "lift". */
const TOUCHES = ["tap", "touch"] as const;
/** The handheld knows its own size. */
const MOST_PIXELS = 9999;

/** The state of the device at power-on. Numbers count from 1, as on its screen. */
export interface Setup {
  /** The replay's, if this comes from one. An earlier one gets the edition that it was recorded with. */
  version?: number;
  /** Which art the replay's pictures were drawn with. */
  art?: number;
  /** As in the config, where they change the game. */
  board?: string;
  display?: string;
  size?: string;
  controls?: string;
  power?: string;
  radios?: string;
  modes?: string[];
  seed?: number;
  /** A name, or an id plus one. */
  mode?: string;
  maze?: number;
  level?: number;
  speed?: number;
  skill?: number;
  arena?: number;
  /** The second player has buttons of their own. */
  rival?: boolean;
  /** A Pixl.js has a buzzer, and so a row for it in the menu. */
  buzzer?: boolean;
  /** A pack of levels in place of the built-in campaign. */
  campaign?: string;
  /** A pack of mazes, after the built-in ones. */
  mazes?: string;
}

export type ReplayEvent = { at: number; line?: number } & (
  | { kind: ButtonMove; button: ButtonName }
  | { kind: (typeof TOUCHES)[number]; x: number; y: number }
  | { kind: (typeof MISHAPS)[number] | "lift" }
  | { kind: "expect"; what: string; value: string }
);

type Fail = (cause: string) => Error;

function oneOf<T extends string>(word: string, choices: readonly T[], what: string, fail: Fail): T {
  if (!choices.includes(word as T))
    throw fail(
      `${word ? `${quoted(word)} is not` : "this line needs"} ${what}; ${suggestion(word, choices)}`,
    );
  return word as T;
}

function whole(word: string, least: number, most: number, what: string, fail: Fail) {
  if (!/^\d+$/.test(word) || Number(word) < least || Number(word) > most) {
    throw fail(`${what} must be a whole number from ${least} to ${most}, not ${quoted(word)}`);
  }
  return Number(word);
}

function wholePack(pack: string, fail: Fail) {
  if (!unpackLevels(pack))
    throw fail("these packed levels are damaged; this line cannot be edited, so record again");
  return pack;
}

const isYes = (word: string, fail: Fail) => oneOf(word, ["yes", "no"], "an answer", fail) === "yes";

const isPack = (key: string) => key === "campaign" || key === "mazes";

const MOST_CHOICES = 99;

/** How many modes, levels and arenas there are is the game's to say, when it is switched on. */
const SETUP: { [Key in keyof Setup]-?: (word: string, fail: Fail) => Setup[Key] } = {
  version(word, fail) {
    const problem = versionProblem(word, VERSION);
    if (problem) throw fail(problem);
    return Number(word);
  },
  art: (word, fail) => whole(word, 1, 2 ** 31 - 1, "the art", fail),
  board: (word, fail) => oneOf(word, SETTINGS.board.choices ?? [], "a board", fail),
  display: (word, fail) => oneOf(word, SETTINGS.display.choices ?? [], "a display", fail),
  size: (word, fail) => oneOf(word, SETTINGS.size.choices ?? [], "a size", fail),
  controls: (word, fail) => oneOf(word, SETTINGS.controls.choices ?? [], "a kind of controls", fail),
  power: (word, fail) => oneOf(word, SETTINGS.power.choices ?? [], "a supply", fail),
  radios: (word, fail) => oneOf(word, SETTINGS.radios.choices ?? [], "a state of the radios", fail),
  modes: parseModes,
  seed: (word, fail) => whole(word, 0, 2 ** 31 - 1, "the seed", fail),
  mode: (word, fail) => (/^[1-9]\d?$/.test(word) ? word : oneOf(word, MODES, "a mode", fail)),
  maze: (word, fail) => whole(word, 1, MOST_CHOICES, "the maze", fail),
  level: (word, fail) => whole(word, 1, LEVEL_LIMITS.levels, "the level", fail),
  speed: (word, fail) => whole(word, 1, 9, "the speed", fail),
  skill: (word, fail) =>
    /^\d/.test(word)
      ? whole(word, 1, SKILLS.length, "the skill", fail)
      : SKILLS.indexOf(oneOf(word, SKILLS, "a skill", fail)) + 1,
  arena: (word, fail) => whole(word, 1, MOST_CHOICES, "the arena", fail),
  rival: isYes,
  buzzer: isYes,
  campaign: wholePack,
  mazes: wholePack,
};

/** Reads one item of a set-up, from a replay or from a flag. */
export const parseSetting = <Key extends keyof Setup>(key: Key, word: string, fail: Fail) =>
  SETUP[key](isPack(key) ? word : word.toLowerCase(), fail) as Setup[Key];

const point = (words: string[], fail: Fail) => {
  if (words.length !== 2 || !words.every((word) => /^-?\d+$/.test(word)))
    throw fail("a place is two whole numbers, x and y");
  return words.map(Number).join(" ");
};
const count = (words: string[], fail: Fail) =>
  String(whole(words.join(" "), 0, 2 ** 31 - 1, "the value", fail));

/** Each gives the value as the player spells it. */
const EXPECTATIONS: Record<string, (words: string[], fail: Fail) => string> = {
  screen: (words, fail) => oneOf(words.join(" "), SCREENS, "a screen", fail),
  score: count,
  steps: count,
  length: count,
  head: point,
  food: point,
  picture(words, fail) {
    if (!/^[\da-f]{8}$/.test(words.join(" "))) throw fail("a picture is the 8 hex digits of its checksum");
    return words[0];
  },
};

/** The Pixl.js's buttons by the names printed on it. */
const BUTTON_SYNONYMS = new Map([
  ["btn1", "up"],
  ["btn2", "right"],
  ["btn3", "action"],
  ["btn4", "down"],
]);

function parseEvent(at: number, [verb = "", ...rest]: string[], fail: Fail): ReplayEvent {
  const isButton = BUTTONS.includes(verb as ButtonName) || BUTTON_SYNONYMS.has(verb);
  if (isButton) return parseEvent(at, ["press", verb, ...rest], fail);
  const kind = oneOf(
    verb,
    [...MOVES, ...TOUCHES, "lift", "expect", ...MISHAPS, ...BUTTONS],
    "an event",
    fail,
  );
  if (kind === "expect") {
    const what = oneOf(rest[0] ?? "", Object.keys(EXPECTATIONS), "something to expect", fail);
    return { at, kind, what, value: EXPECTATIONS[what](rest.slice(1), fail) };
  }
  if (kind === "tap" || kind === "touch") {
    if (rest.length !== 2)
      throw fail(`a ${kind} needs x and y, in pixels from the top left, as in "${kind} 160 120"`);
    return {
      at,
      kind,
      x: whole(rest[0], 0, MOST_PIXELS, "x", fail),
      y: whole(rest[1], 0, MOST_PIXELS, "y", fail),
    };
  }
  const move = MOVES.find((each) => each === kind);
  if (rest.length > (move ? 1 : 0))
    throw fail(`${quoted(rest[rest.length - 1])} is one word too many; each event has a line of its own`);
  if (!move) return { at, kind: kind as (typeof MISHAPS)[number] | "lift" };
  return {
    at,
    kind: move,
    button: oneOf(BUTTON_SYNONYMS.get(rest[0]) ?? rest[0] ?? "", BUTTONS, "a button", fail),
  };
}

/** The version's line names the format. */
const spelling = (key: string) => (key === "version" ? "snake-replay" : key);
const SETUP_WORDS = Object.keys(SETUP).map(spelling);

/** Reads the set-up now, and the events one at a time as they are asked for. */
function scan(source: string, file: string): { setup: Setup; events: Generator<ReplayEvent> } {
  const lines = (function* () {
    for (const { number, text } of linesOf(source)) {
      const bare = text.replace(/(^|\s)(#|\/\/).*/s, "").trim();
      if (/[^\s,;:]/.test(bare))
        yield { number, text: text.trim(), bare, fail: (cause: string) => errorAt(file, number, cause) };
    }
  })();

  const setup: Record<string, unknown> = {};
  let line = lines.next().value;
  if (!line) throw new UserError(`${file}: this replay has only comments: no settings and no events`);
  for (; line && !/^[+\-.\d]/.test(line.bare); line = lines.next().value) {
    const [, word, rest] = /^([^\s:=,;]*)[\s:=,;]*(.*)$/s.exec(line.bare) ?? ["", "", ""];
    const spelt = oneOf(word.toLowerCase(), SETUP_WORDS, "a time or a setting", line.fail);
    const key = Object.keys(SETUP)[SETUP_WORDS.indexOf(spelt)] as keyof Setup;
    if (key in setup) throw line.fail(`"${spelt}" is given twice; keep one`);
    // A pack may hold any sign, so it is a JSON string and is read before comments are cut.
    const pack = isPack(key) ? /"(?:[ !#-[\]-~]|\\["\\])*"/.exec(line.text)?.[0] : undefined;
    setup[key] = parseSetting(
      key,
      pack ? (JSON.parse(pack) as string) : rest.replace(/(?<![\s,;])[\s,;]+$/, ""),
      line.fail,
    );
  }

  function* events(): Generator<ReplayEvent> {
    for (let last = 0; line; line = lines.next().value) {
      const { bare, fail, number } = line;
      if (/^\d+[,.]\d/.test(bare))
        throw fail(`${quoted(bare)}: a time is whole milliseconds, with no point or comma in it`);
      const [time, ...words] = bare
        .toLowerCase()
        .split(/[\s,;:]+/)
        .filter(Boolean);
      if (SETUP_WORDS.includes(time)) throw fail(`"${time}" must come before the first event; move it up`);
      const offset = whole(time.replace(/^\+|ms$/g, ""), 0, REPLAY_LIMITS.ms, "a time in milliseconds", fail);
      const at = time[0] === "+" ? last + offset : offset;
      if (at < last) throw fail(`${at} is earlier than the line before (${last}); put the events in order`);
      if (at > REPLAY_LIMITS.ms) throw fail(`${at} is past the limit of 24 hours`);
      last = at;
      yield { ...parseEvent(at, words, fail), line: number };
    }
  }
  return { setup, events: events() };
}

/** The look that the pictures of a replay have, where it does not say. Otherwise it is today's. */
const ART_OF_VERSION: Record<number, number> = { 1: 1, 2: 2 };

export interface Replay {
  setup: Setup;
  /** Parsed anew on each pass, so that a long replay costs no more memory than its text. */
  events: Iterable<ReplayEvent>;
  /** The time of the last event, if there is one. */
  endsAt?: number;
  eventCount: number;
}

/** Checks the whole file, so that a fault in its last line is told before its first is played. */
export function parseReplay(
  bytes: Uint8Array,
  file: string,
  onProgress?: (fraction: number) => void,
): Replay {
  requireSize(file, "a replay", bytes.length, REPLAY_LIMITS.fileBytes);
  return readAs("a replay", bytes, file, (text) => {
    const { setup, events } = scan(text, file);
    let endsAt: number | undefined;
    let eventCount = 0;
    const lineCount = text.length - text.replaceAll("\n", "").length + 1;
    for (const { at, line = 0 } of events) {
      endsAt = at;
      eventCount++;
      onProgress?.(line / lineCount);
    }
    setup.version ??= 1;
    setup.art ??= ART_OF_VERSION[setup.version];
    return { setup, endsAt, eventCount, events: { [Symbol.iterator]: () => scan(text, file).events } };
  });
}

export function formatEvent(event: ReplayEvent) {
  const start = `${event.at} ${event.kind}`;
  if ("button" in event) return `${start} ${event.button}`;
  if ("x" in event) return `${start} ${event.x} ${event.y}`;
  return event.kind === "expect" ? `${start} ${event.what} ${event.value}` : start;
}

function formatSetting(key: string, value: unknown) {
  if (isPack(key)) return JSON.stringify(value);
  if (typeof value === "boolean") return value ? "yes" : "no";
  return String(value);
}

export function formatReplay({ version = VERSION, ...setup }: Setup, events: readonly ReplayEvent[]): string {
  const settings = Object.entries({ version, ...setup }).flatMap(([key, value]) => {
    if (value === undefined) return [];
    return `${spelling(key)} ${formatSetting(key, value)}`;
  });
  return [...settings, "", ...events.map(formatEvent), ""].join("\n");
}
