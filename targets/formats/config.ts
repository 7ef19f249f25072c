import { TFT_CHIPS } from "../../hal/espruino/tft/chips";
import { Unwired, type Wiring } from "../../hal/wiring";
import { BOARDS, type BoardFacts } from "../boards";
import { parseModes } from "../edition/modes";
import { checkPanel, type PanelParts } from "./panel";
import { checkPins, type Parts, PIN_KEYS, pinKeysOf } from "./pins";
import { ConfigError, type Entry, SETTING_KEYS, type SettingKey, SETTINGS, takes, valueOf } from "./settings";
import { listed, quoted, suggestion, UserError } from "./user-error";

export type { Entry };

export interface Config {
  board: string;
  wiring: Wiring;
  /** The edition's modes, by name. Without a list it has as many as fit the board. */
  modes?: readonly string[];
  /** Where the user's own mazes are, and their pack once that has been read. They follow the built-in ones. */
  mazesPath?: string;
  mazes?: string;
  /** The mode that the simulator is to start in, which the build therefore does not leave out. */
  startMode?: string;
  /** Makes it the edition that replays of an earlier version were recorded with. */
  replayVersion?: number;
}

const KEYS = [...SETTING_KEYS, "modes", "mazes", ...PIN_KEYS.map((pin) => `pins.${pin}`)];

/** What an XPT2046 is mostly sold on. */
const TOUCH_DISPLAY = "ili9341";

function named(entry: Entry): Entry {
  const key = KEYS.find((each) => each.toLowerCase() === entry.key.trim().toLowerCase());
  if (key) return { ...entry, key };
  const misplaced = KEYS.find((each) => each.toLowerCase() === `pins.${entry.key.toLowerCase()}`);
  throw new UserError(
    `${entry.where}: unknown key ${quoted(entry.key)}; ${misplaced ? 'it belongs inside "pins"' : suggestion(entry.key, KEYS)}`,
  );
}

const partsFrom = (value: (key: SettingKey) => string, panel: PanelParts): Parts => ({
  ...panel,
  address: Number(value("address")) || 0,
  mirrored: value("mirror") === "yes",
  invertColours: value("invert") === "yes",
  swapRedBlue: value("swapRedBlue") === "yes",
  shifted: value("shift") === "yes",
  contrast: Number(value("contrast")),
  controls: value("controls") as Parts["controls"],
  swapAxes: value("swapAxes") === "yes",
  invertX: value("invertX") === "yes",
  invertY: value("invertY") === "yes",
  activeHigh: value("polarity") === "3v3",
  ownResistors: value("resistors") === "external",
  battery: value("power") === "battery",
  keepRadios: value("radios") === "on",
});

const namesOtherDisplay = (flag?: Entry, inFile?: Entry) =>
  flag && inFile && valueOf(flag, "display") !== valueOf(inFile, "display");

const isColourModule = (display?: Entry) => display && valueOf(display, "display") in TFT_CHIPS;

function whyNotControls({ title, analogPins, defaults }: BoardFacts, controls: string, display: string) {
  if (controls === "joystick" && analogPins.length === 0)
    return `Espruino has no analog input on the ${title}, and a stick needs two; use pad or corners`;
  if (controls !== "touch") return undefined;
  if (!("pins.touchIrq" in defaults)) return `a ${title} has no touch screen; use two-buttons or pad`;
  return display in TFT_CHIPS
    ? undefined
    : 'a touch screen needs a colour panel; set "display" to ili9341 or st7789';
}

/** Checks a file's settings and the flags that override them, and fills in the defaults. */
export function resolveConfig(fromFile: readonly Entry[], fromFlags: readonly Entry[] = []): Config {
  const file = new Map<string, Entry>();
  for (const entry of fromFile.map(named)) {
    if (file.has(entry.key)) throw new ConfigError(entry, "given twice; keep one");
    file.set(entry.key, entry);
  }
  const flags = new Map(fromFlags.map(named).map((entry) => [entry.key, entry]));
  const boardIn = (entry?: Entry) => (entry ? valueOf(entry, "board") : Object.keys(BOARDS)[0]);
  const board = boardIn(flags.get("board") ?? file.get("board"));
  const modesEntry = flags.get("modes") ?? file.get("modes");
  const modes = modesEntry && parseModes(modesEntry.value, (cause) => new ConfigError(modesEntry, cause));
  // A file's size and bus are those of its own display.
  if (namesOtherDisplay(flags.get("display"), file.get("display"))) file.delete("size");
  if (isColourModule(flags.get("display"))) file.delete("bus");
  // One board's wiring means nothing on another.
  const entries = new Map([...(boardIn(file.get("board")) === board ? file : []), ...flags]);
  const facts = BOARDS[board];

  const stray = [...entries.values()].find(({ key }) => !takes(facts, key));
  if (stray && facts.soldered) {
    const { why, except } = facts.soldered;
    const rest = except?.length ? ` It takes ${listed(except, "and")}.` : "";
    throw new ConfigError(stray, `a ${facts.title} ${why}; remove this.${rest}`);
  }

  const value = (key: SettingKey): string => {
    const entry = entries.get(key);
    if (entry) return valueOf(entry, key);
    const usual =
      key === "display" && value("controls") === "touch" ? TOUCH_DISPLAY : SETTINGS[key].choices?.[0];
    return String(facts.defaults[key] ?? usual);
  };
  const unfit = whyNotControls(facts, value("controls"), value("display"));
  if (unfit) throw new ConfigError(entries.get("controls") ?? { where: "config", key: "controls" }, unfit);
  const parts = partsFrom(value, checkPanel(facts, entries, value));
  const pins = checkPins(facts, parts, (pin) => entries.get(`pins.${pin}`));
  const invertedPin = Object.values(pins).find((pin) => facts.invertedPins.includes(pin)) ?? Unwired.Pin;
  const wiring = { ...parts, ...pins, invertedPin };
  const mazesPath = (flags.get("mazes") ?? file.get("mazes"))?.value;
  return { board, wiring, ...(modes && { modes }), ...(mazesPath && { mazesPath }) };
}

export const hasBuzzer = ({ wiring }: Config) => wiring.buzzer !== Unwired.Pin;

export const defaultConfig = (board: string) =>
  resolveConfig([{ key: "board", value: board, where: "board" }]);

/** A config as its file spells it: each key that the board takes and that matters with the rest, in order. */
export function valuesOf({ board, wiring }: Config): Record<string, string> {
  const yesIf = (is: boolean) => (is ? "yes" : "no");
  const values: Record<SettingKey, string> = {
    board,
    display: wiring.display,
    size: `${wiring.width}x${wiring.height}`,
    bus: wiring.bus,
    address: wiring.address ? `0x${wiring.address.toString(16).toUpperCase()}` : "auto",
    rotation: String(wiring.rotation),
    mirror: yesIf(wiring.mirrored),
    invert: yesIf(wiring.invertColours),
    swapRedBlue: yesIf(wiring.swapRedBlue),
    shift: yesIf(wiring.shifted),
    contrast: String(wiring.contrast),
    controls: wiring.controls,
    swapAxes: yesIf(wiring.swapAxes),
    invertX: yesIf(wiring.invertX),
    invertY: yesIf(wiring.invertY),
    polarity: wiring.activeHigh ? "3v3" : "ground",
    resistors: wiring.ownResistors ? "external" : "internal",
    power: wiring.battery ? "battery" : "usb",
    radios: wiring.keepRadios ? "on" : "off",
  };
  const all = [
    ...SETTING_KEYS.filter((key) => SETTINGS[key].matters?.(wiring) ?? true).map((key) => [key, values[key]]),
    ...pinKeysOf(wiring).map((key) => [
      `pins.${key}`,
      wiring[key] === Unwired.Pin ? "none" : `D${wiring[key]}`,
    ]),
  ];
  return Object.fromEntries(all.filter(([key]) => takes(BOARDS[board], key)));
}
