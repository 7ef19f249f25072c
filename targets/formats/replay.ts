import { BOARDS } from "../boards";
import { unpackLevels } from "./level-pack";
import { type Line, versionProblem } from "./text";
import { errorAt, quoted, suggestion } from "./user-error";

const VERSION = 1;
export const REPLAY_LIMITS = { fileBytes: 16 * 2 ** 20, ms: 24 * 3600 * 1000 };

export const BUTTONS = ["up", "down", "left", "right", "action", "rival-left", "rival-right"] as const;
export type ButtonName = (typeof BUTTONS)[number];

/** In the order of the game's own list. A mode with no name here is given by its number, from 1. */
export const MODES = ["classic", "campaign", "blockade-1p", "blockade-2p", "demo"];
const SCREENS = ["title", "menu", "records", "play", "demo", "pause", "between", "over", "won"];
export const MISHAPS = ["power-cut", "unplug", "plug", "end"] as const;
const MOVES = ["press", "hold", "release"] as const;

/** The state of the device at power-on. Numbers count from 1, as on its screen. */
export interface Setup {
  board?: string;
  seed?: number;
  mode?: string;
  maze?: number;
  level?: number;
  speed?: number;
  /** The second player has buttons of their own. */
  rival?: boolean;
  /** A pack of levels in place of the built-in campaign. */
  campaign?: string;
}

export type ReplayEvent = { at: number; line?: number } & (
  | { kind: (typeof MOVES)[number]; button: ButtonName }
  | { kind: (typeof MISHAPS)[number] }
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

const SETUP: { [Key in keyof Setup]-?: (word: string, fail: Fail) => Setup[Key] } = {
  board: (word, fail) => oneOf(word, Object.keys(BOARDS), "a board", fail),
  seed: (word, fail) => whole(word, 0, 2 ** 31 - 1, "the seed", fail),
  mode: (word, fail) => (/^[1-9]\d?$/.test(word) ? word : oneOf(word, MODES, "a mode", fail)),
  maze: (word, fail) => whole(word, 1, 7, "the maze", fail),
  level: (word, fail) => whole(word, 1, 24, "the level", fail),
  speed: (word, fail) => whole(word, 1, 9, "the speed", fail),
  rival: (word, fail) => oneOf(word, ["yes", "no"], "an answer", fail) === "yes",
  campaign(pack, fail) {
    if (!unpackLevels(pack))
      throw fail("these packed levels are damaged; this line cannot be edited, so record again");
    return pack;
  },
};

/** Reads one item of a set-up, from a replay or from a flag. */
export const parseSetting = <Key extends keyof Setup>(key: Key, word: string, fail: Fail) =>
  SETUP[key](key === "campaign" ? word : word.toLowerCase(), fail) as Setup[Key];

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
  const kind = oneOf(verb, [...MOVES, "expect", ...MISHAPS, ...BUTTONS], "an event", fail);
  if (kind === "expect") {
    const what = oneOf(rest[0] ?? "", Object.keys(EXPECTATIONS), "something to expect", fail);
    return { at, kind, what, value: EXPECTATIONS[what](rest.slice(1), fail) };
  }
  const move = MOVES.find((each) => each === kind);
  if (rest.length > (move ? 1 : 0))
    throw fail(`${quoted(rest[rest.length - 1])} is one word too many; each event has a line of its own`);
  if (!move) return { at, kind: kind as (typeof MISHAPS)[number] };
  return {
    at,
    kind: move,
    button: oneOf(BUTTON_SYNONYMS.get(rest[0]) ?? rest[0] ?? "", BUTTONS, "a button", fail),
  };
}

/** Reads the set-up now, and the events one at a time as they are asked for, so length costs no memory. */
export function parseReplay(
  source: Iterable<Line>,
  file: string,
): { setup: Setup; events: Iterable<ReplayEvent> } {
  const lines = (function* () {
    for (const { number, text } of source) {
      const bare = text.replace(/(^|\s)(#|\/\/).*/s, "").trim();
      if (/[^\s,;]/.test(bare))
        yield { number, text: text.trim(), bare, fail: (cause: string) => errorAt(file, number, cause) };
    }
  })();

  const setup: Record<string, unknown> = {};
  let line = lines.next().value;
  for (; line && !/^[+\-.\d]/.test(line.bare); line = lines.next().value) {
    const [, word, rest] = /^([^\s:=,;]*)[\s:=,;]*(.*)$/s.exec(line.bare) ?? ["", "", ""];
    const key = oneOf(
      word.toLowerCase(),
      ["snake-replay", ...Object.keys(SETUP)],
      "a time or a setting",
      line.fail,
    );
    if (key in setup) throw line.fail(`"${key}" is given twice; keep one`);
    const value = rest.replace(/[\s,;]+$/, "");
    if (key === "snake-replay") {
      const problem = versionProblem(value, VERSION);
      if (problem) throw line.fail(problem);
    } else {
      // A pack may hold any sign, so it is a JSON string and is read before comments are cut.
      const pack = key === "campaign" ? /"(?:[ !#-[\]-~]|\\["\\])*"/.exec(line.text)?.[0] : undefined;
      setup[key] = parseSetting(key as keyof Setup, pack ? (JSON.parse(pack) as string) : value, line.fail);
    }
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
      if (time in SETUP) throw fail(`"${time}" must come before the first event; move it up`);
      const offset = whole(time.replace(/^\+|ms$/g, ""), 0, REPLAY_LIMITS.ms, "a time in milliseconds", fail);
      const at = time[0] === "+" ? last + offset : offset;
      if (at < last) throw fail(`${at} is earlier than the line before (${last}); put the events in order`);
      if (at > REPLAY_LIMITS.ms) throw fail(`${at} is past the limit of 24 hours`);
      yield { ...parseEvent((last = at), words, fail), line: number };
    }
  }
  return { setup, events: events() };
}

export function formatEvent(event: ReplayEvent) {
  const detail =
    "button" in event ? ` ${event.button}` : event.kind === "expect" ? ` ${event.what} ${event.value}` : "";
  return `${event.at} ${event.kind}${detail}`;
}

export function formatReplay(setup: Setup, events: readonly ReplayEvent[]): string {
  const settings = Object.entries(setup).flatMap(([key, value]) => {
    if (value === undefined) return [];
    return `${key} ${key === "campaign" ? JSON.stringify(value) : key === "rival" ? (value ? "yes" : "no") : String(value)}`;
  });
  return [`snake-replay ${VERSION}`, ...settings, "", ...events.map(formatEvent), ""].join("\n");
}
