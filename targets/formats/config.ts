import { CHIPS } from "../../hal/espruino/oled/chips";
import { Unwired, type Wiring } from "../../hal/wiring";
import { BOARDS } from "../boards";
import { checkPins, PIN_KEYS, type PinKey } from "./pins";
import { quoted, suggestion, UserError } from "./user-error";

export interface Config {
  board: string;
  wiring: Wiring;
}

/** One setting as somebody gave it, and where: "file:line" or a flag. Pins have keys such as "pins.up". */
export interface Entry {
  key: string;
  value: string;
  where: string;
}

export const CHOICES = {
  board: Object.keys(BOARDS),
  display: Object.keys(CHIPS),
  bus: ["i2c", "spi"],
  address: ["auto", "0x3C", "0x3D"],
  rotation: ["0", "180"],
  polarity: ["ground", "3v3"],
  resistors: ["internal", "external"],
};

export const KEYS = [...Object.keys(CHOICES), "contrast", ...PIN_KEYS.map((pin) => `pins.${pin}`)];

/** Other names that people know a choice by. 0x78 and 0x7A, printed on modules, are the addresses shifted left. */
const SYNONYMS: Record<string, Map<string, string>> = {
  board: new Map([
    ["pixl.js", "pixl"],
    ["pixljs", "pixl"],
  ]),
  address: new Map([
    ["60", "0x3c"],
    ["61", "0x3d"],
    ["3c", "0x3c"],
    ["3d", "0x3d"],
    ["0x78", "0x3c"],
    ["0x7a", "0x3d"],
  ]),
  polarity: new Map([
    ["gnd", "ground"],
    ["low", "ground"],
    ["high", "3v3"],
    ["3.3v", "3v3"],
  ]),
};

export const faultIn = ({ where, key }: Entry, cause: string) => new UserError(`${where}: ${key}: ${cause}`);

function choose(entry: Entry | undefined, key: keyof typeof CHOICES) {
  const choices = CHOICES[key];
  if (!entry) return choices[0];
  const given = entry.value.trim().toLowerCase();
  const choice = choices.find((each) => each.toLowerCase() === (SYNONYMS[key]?.get(given) ?? given));
  if (!choice)
    throw faultIn(
      entry,
      `${quoted(entry.value)} is not a choice; ${key === "board" || key === "display" ? suggestion(given, choices) : `use one of: ${choices.join(", ")}`}`,
    );
  return choice;
}

function named(entry: Entry): Entry {
  const key = KEYS.find((each) => each.toLowerCase() === entry.key.trim().toLowerCase());
  if (key) return { ...entry, key };
  const misplaced = KEYS.find((each) => each.toLowerCase() === `pins.${entry.key.toLowerCase()}`);
  throw new UserError(
    `${entry.where}: unknown key ${quoted(entry.key)}; ${misplaced ? 'it belongs inside "pins"' : suggestion(entry.key, KEYS)}`,
  );
}

/** Checks a file's settings and the flags that override them, and fills in the defaults. */
export function resolveConfig(fromFile: readonly Entry[], fromFlags: readonly Entry[] = []): Config {
  const file = new Map<string, Entry>();
  for (const entry of fromFile.map(named)) {
    if (file.has(entry.key)) throw faultIn(entry, "given twice; keep one");
    file.set(entry.key, entry);
  }
  const flags = new Map(fromFlags.map(named).map((entry) => [entry.key, entry]));
  const board = choose(flags.get("board") ?? file.get("board"), "board");
  // One board's wiring means nothing on another.
  const entries = new Map([...(choose(file.get("board"), "board") === board ? file : []), ...flags]);
  const facts = BOARDS[board];
  const choice = (key: keyof typeof CHOICES) => choose(entries.get(key), key);

  if (facts.kind === "pixl") {
    const stray = [...entries.values()].find(
      ({ key }) => !["board", "contrast", "pins.buzzer"].includes(key),
    );
    if (stray)
      throw faultIn(
        stray,
        `a ${facts.title} has its own display and buttons; remove this. It takes contrast and pins.buzzer.`,
      );
  }

  const contrast = entries.get("contrast");
  if (contrast && !(/^\d+$/.test(contrast.value.trim()) && Number(contrast.value) <= 255)) {
    throw faultIn(contrast, `${quoted(contrast.value)} is not a whole number from 0 to 255`);
  }

  const bus = choice("bus") as Wiring["bus"];
  const pins = checkPins(facts, bus, choice("resistors") === "external", (pin) => entries.get(`pins.${pin}`));
  const pin = (key: PinKey) => pins.get(key) ?? Unwired.Pin;
  return {
    board,
    wiring: {
      ...(Object.fromEntries(PIN_KEYS.map((key) => [key, pin(key)])) as Record<PinKey, number>),
      activeHigh: choice("polarity") === "3v3",
      display: choice("display"),
      bus,
      address: Number(choice("address")) || 0,
      upsideDown: choice("rotation") === "180",
      contrast: contrast ? Number(contrast.value) : facts.contrast,
    },
  };
}

export const defaultConfig = (board: string) =>
  resolveConfig([{ key: "board", value: board, where: "board" }]);
