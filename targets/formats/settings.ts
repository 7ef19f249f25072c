import { CHIPS } from "../../hal/espruino/oled/chips";
import { TFT_CHIPS } from "../../hal/espruino/tft/chips";
import type { Wiring } from "../../hal/wiring";
import { BOARDS, type BoardFacts } from "../boards";
import { listed, quoted, suggestion, UserError } from "./user-error";

// The config's keys but for the pins: the one table that the file, the flags and the page's form are made from.

/** One setting as somebody gave it, and where: "file:line" or a flag. Pins have keys such as "pins.up". */
export interface Entry {
  key: string;
  value: string;
  where: string;
}

/** A setting that cannot work. A form shows `reason` beside the field of `key`. */
export class ConfigError extends UserError {
  readonly key: string;

  constructor(
    { where, key }: Omit<Entry, "value">,
    readonly reason: string,
  ) {
    super(`${where}: ${key}: ${reason}`);
    this.key = key;
  }
}

export interface Setting {
  help: string;
  /** The first is the default, unless the board has another. With none it is a number. */
  choices?: readonly string[];
  /** Other names that people know a choice by, in lower case. */
  synonyms?: Readonly<Record<string, string>>;
  /** Whether it means anything with the rest of a wiring. */
  matters?(wiring: Wiring): boolean;
}

const SIZES = ["160x80", "160x128", "240x135", "240x240", "320x240"];
const YES_OR_NO = { choices: ["no", "yes"], synonyms: { false: "no", true: "yes" } };
const OF_AXES = {
  ...YES_OR_NO,
  matters: ({ controls }: Wiring) => controls === "joystick" || controls === "touch",
};
const isColourModule = (wiring: Wiring) => wiring.display in TFT_CHIPS;
const OF_COLOUR = { ...YES_OR_NO, matters: isColourModule };

const TABLE = {
  board: {
    help: "the board",
    choices: Object.keys(BOARDS),
    synonyms: Object.fromEntries(
      Object.entries(BOARDS).flatMap(([board, { aliases = [] }]) => aliases.map((alias) => [alias, board])),
    ),
  },
  display: {
    help: "the display's controller",
    choices: [...Object.keys(CHIPS), ...Object.keys(TFT_CHIPS)],
    synonyms: { st7789v: "st7789", st7735r: "st7735", st7735s: "st7735" },
  },
  size: {
    help: "a colour panel's pixels",
    choices: SIZES,
    // Sellers often give the shorter side first.
    synonyms: Object.fromEntries(SIZES.map((size) => [size.split("x").reverse().join("x"), size])),
    matters: isColourModule,
  },
  bus: {
    help: "how an OLED is wired",
    choices: ["i2c", "spi"],
    matters: (wiring) => !isColourModule(wiring),
  },
  address: {
    help: "the OLED's I2C address",
    choices: ["auto", "0x3C", "0x3D"],
    // 0x78 and 0x7A, printed on modules, are the addresses shifted left.
    synonyms: { 60: "0x3C", 61: "0x3D", "3c": "0x3C", "3d": "0x3D", "0x78": "0x3C", "0x7a": "0x3D" },
    matters: (wiring) => wiring.bus === "i2c",
  },
  rotation: { help: "degrees to turn the picture clockwise", choices: ["0", "90", "180", "270"] },
  mirror: { help: "the glass shows text backward", ...YES_OR_NO },
  invert: { help: "a colour panel shows a negative", ...OF_COLOUR },
  swapRedBlue: { help: "a colour panel shows red as blue", ...OF_COLOUR },
  shift: {
    help: "an ST7735 shows noise along two edges",
    ...YES_OR_NO,
    matters: (wiring) => wiring.display === "st7735",
  },
  contrast: {
    help: "a one-bit display's contrast, from 0 to 255",
    matters: (wiring) => !isColourModule(wiring),
  },
  controls: {
    help: "what the player presses",
    choices: ["pad", "corners", "joystick", "two-buttons", "touch"],
    synonyms: { "2-buttons": "two-buttons", "two buttons": "two-buttons", xpt2046: "touch" },
  },
  swapAxes: { help: "the stick or touch screen is mounted on its side", ...OF_AXES },
  invertX: { help: "its left and right change places", ...OF_AXES },
  invertY: { help: "its up and down change places", ...OF_AXES },
  polarity: {
    help: "what a pressed switch connects to",
    choices: ["ground", "3v3"],
    synonyms: { gnd: "ground", low: "ground", high: "3v3", "3.3v": "3v3" },
  },
  resistors: { help: "the switches' pull resistors", choices: ["internal", "external"] },
  power: { help: "the supply; on a battery it sleeps when idle", choices: ["usb", "battery"] },
  radios: {
    help: "Wi-Fi and Bluetooth, whose consoles anyone near can use",
    choices: ["off", "on"],
    synonyms: { false: "off", true: "on", no: "off", yes: "on" },
  },
} satisfies Record<string, Setting>;

export type SettingKey = keyof typeof TABLE;
export const SETTINGS: Record<SettingKey, Setting> = TABLE;
export const SETTING_KEYS = Object.keys(TABLE) as SettingKey[];

/** A setting's help, and its choices. */
export function describe(key: SettingKey) {
  const { help, choices } = SETTINGS[key];
  return choices ? `${help}: ${listed(choices, "or")}` : help;
}

/** Whether a key, a pin's too, is left to choose on a board. */
export const takes = ({ soldered }: BoardFacts, key: string) =>
  key === "board" ||
  key === "modes" ||
  key === "mazes" ||
  !soldered ||
  (soldered.except?.includes(key) ?? !soldered.keys?.includes(key));

/** An entry's value as the table spells it. */
export function valueOf(entry: Entry, key: SettingKey) {
  const { choices, synonyms = {} } = SETTINGS[key];
  const given = entry.value.trim().toLowerCase();
  if (!choices) {
    if (/^\d+$/.test(given) && Number(given) <= 255) return given;
    throw new ConfigError(entry, `${quoted(entry.value)} is not a whole number from 0 to 255`);
  }
  const choice = choices.find((each) => each.toLowerCase() === given || each === synonyms[given]);
  if (choice) return choice;
  const fix = key === "board" || key === "display" || key === "controls";
  throw new ConfigError(
    entry,
    `${quoted(entry.value)} is not a choice; ${fix ? suggestion(given, choices) : `use one of: ${choices.join(", ")}`}`,
  );
}
