import type { BoardModel } from "../../hal/virtual/model";
import type { Palette } from "../../hal/virtual/picture";
import type { Wiring } from "../../hal/wiring";

/** "button" is one that relies on the chip's own pull resistor; "pulledButton" has its own. */
export type PinRole =
  | "button"
  | "pulledButton"
  | "sda"
  | "scl"
  | "sck"
  | "mosi"
  | "output"
  | "pwm"
  | "buzzer"
  | "analog"
  | "input";

export const I2C_ROLES: readonly PinRole[] = ["sda", "scl"];
/** The lines that only the board drives, toward a display. */
export const OUTPUT_ROLES: readonly PinRole[] = ["sck", "mosi", "output", "pwm"];

/** Some pins, in some roles or with none given in any. `why` goes on from the pin's name: "D9 ...". */
export interface PinRule {
  pins: readonly number[];
  roles?: readonly PinRole[];
  why: string;
}

/** How Espruino itself is put on a blank chip. */
export interface Esptool {
  chip: string;
  /** The name of its build, in Espruino's browser flasher and among the downloads. */
  flasherChoice: string;
  flashFrequency: string;
  /** The files of Espruino's release, by their address in flash. */
  images: Readonly<Record<string, string>>;
}

/** All that the config checks, the build, the simulator, the page and the flasher know of a board. */
export interface BoardFacts extends BoardModel {
  title: string;
  /** Other names that `--board` takes, in lower case. */
  aliases?: readonly string[];
  /** The board that this one is with a display soldered on. Espruino cannot tell the two apart. */
  presetOf?: string;
  /** A board that is sold under the same name, with another display. */
  lookalike?: string;
  /** The module, from `targets`, whose `createBoard` chooses its drivers. Programs import it as "#board". */
  entry: string;
  /** The program in `targets/tools` that `doctor` runs on it, unless it has a colour panel. */
  checkup: string;
  hasJit: boolean;
  console: {
    baud: number;
    /** How many bytes may be sent before the board has read any. */
    bufferBytes: number;
    /** Its console is the chip's own USB, which goes away at each reboot. */
    nativeUsb: boolean;
    /** The game leaves a Bluetooth console open. */
    bluetooth: boolean;
  };
  /** Missing where Espruino comes installed. */
  esptool?: Esptool;
  /** What its owner should know when Espruino does not answer, in whole sentences. */
  setupNotes?: readonly string[];
  palette: Palette;
  /** Settings as a config file spells them, where they differ from each key's first choice. */
  defaults: Readonly<Record<string, string | number>>;
  /** The pins that a display on SPI gets besides, and those that a colour panel gets. */
  spiDefaults?: Readonly<Record<string, number>>;
  colourDefaults?: Readonly<Record<string, number>>;
  /** Two buttons at one end, the upper first, with pull-ups on the board. They are the default for "two-buttons". */
  ownButtons?: readonly [number, number];
  /** What the board's maker has wired or left out, which a config cannot change: some `keys`, or all `except` some. */
  soldered?: { why: string; keys?: readonly string[]; except?: readonly string[] };
  /** The pins that exist, best first: a message suggests the first that is free and fit. */
  pins: readonly number[];
  /** Pins that cannot serve. */
  unfit: readonly PinRule[];
  /** Pins that serve on some modules only, which earn a warning. */
  risky: readonly PinRule[];
  /** Warnings about anything but a pin. */
  caveats?: readonly { key: string; when(wiring: Wiring): boolean; text: string }[];
}

export const OLED_SOLDERED: BoardFacts["soldered"] = {
  why: "has its display soldered on",
  keys: ["bus", "pins.sda", "pins.scl", "pins.reset", "pins.vext"],
};
