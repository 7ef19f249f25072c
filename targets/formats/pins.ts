import { Unwired, type Wiring } from "../../hal/wiring";
import type { BoardFacts, PinRole } from "../boards/facts";
import { ConfigError, type Entry, takes } from "./settings";
import { quoted } from "./user-error";

const ROLES = {
  sda: "sda",
  scl: "scl",
  sck: "sck",
  mosi: "mosi",
  dc: "output",
  cs: "output",
  reset: "output",
  vext: "output",
  backlight: "pwm",
  up: "button",
  down: "button",
  left: "button",
  right: "button",
  stickX: "analog",
  stickY: "analog",
  touchSck: "output",
  touchMosi: "output",
  touchMiso: "input",
  touchCs: "output",
  touchIrq: "input",
  action: "button",
  rivalLeft: "button",
  rivalRight: "button",
  buzzer: "buzzer",
} as const satisfies Record<string, PinRole>;

export type PinKey = keyof typeof ROLES;
export const PIN_KEYS = Object.keys(ROLES) as PinKey[];

/** The wiring but for its pins: what decides which pins there are, and which will do. */
export type Parts = Omit<Wiring, PinKey | "invertedPin">;

/** These may be "none". */
export const OPTIONAL_PINS: readonly PinKey[] = [
  "cs",
  "reset",
  "vext",
  "backlight",
  "rivalLeft",
  "rivalRight",
  "buzzer",
];

const PINS_OF: Record<Parts["bus"] | Parts["controls"], PinKey[]> = {
  i2c: ["sda", "scl"],
  spi: ["sck", "mosi", "dc", "cs"],
  pad: ["up", "down", "left", "right", "action", "rivalLeft", "rivalRight"],
  corners: ["up", "down", "right", "action"],
  joystick: ["stickX", "stickY", "action", "rivalLeft", "rivalRight"],
  "two-buttons": ["left", "right"],
  touch: ["touchSck", "touchMosi", "touchMiso", "touchCs", "touchIrq", "action"],
  drag: ["action"],
};

/** The pins that these parts have, wired or not. */
export const pinKeysOf = ({ bus, controls, depth }: Parts) => {
  const used = [
    ...PINS_OF[bus],
    ...PINS_OF[controls],
    "reset",
    "vext",
    "buzzer",
    depth === 16 && "backlight",
  ];
  return PIN_KEYS.filter((key) => used.includes(key));
};

/** A board's own two buttons change places when it is turned round. */
function ownButtonsOf({ ownButtons }: BoardFacts, { controls, rotation }: Parts) {
  if (!ownButtons || controls !== "two-buttons") return {};
  const [left, right] = rotation ? [...ownButtons].reverse() : ownButtons;
  return { "pins.left": left, "pins.right": right };
}

function ruleFor(board: BoardFacts, kind: "unfit" | "risky", parts: Parts, key: PinKey, pin: number) {
  const hasResistor = parts.ownResistors || board.ownButtons?.includes(pin);
  const role = ROLES[key] === "button" && hasResistor ? "pulledButton" : ROLES[key];
  return board[kind].find((rule) => rule.pins.includes(pin) && (rule.roles?.includes(role) ?? true))?.why;
}

/** Why a pin cannot serve as `key`, going on from its name; undefined if it can. */
export function whyUnfit(board: BoardFacts, parts: Parts, key: PinKey, pin: number) {
  const rule = ruleFor(board, "unfit", parts, key, pin);
  if (rule) return rule;
  const isButton = ROLES[key] === "button";
  if (board.unwatchablePins.includes(pin) && (isButton || key === "touchIrq"))
    return "cannot be watched by Espruino";
  if (!board.pins.includes(pin)) return `does not exist on the ${board.title}`;
  if (board.invertedPins.includes(pin) && !isButton)
    return "is the BOOT button's, and Espruino inverts it, so it can only be a button";
  if (board.ownButtons?.includes(pin) && !isButton) return "has one of the board's own buttons";
  if ((pin === board.bootPin || board.ownButtons?.includes(pin)) && isButton && parts.activeHigh)
    return `has ${pin === board.bootPin ? "the BOOT button" : "a button"}, which goes to ground, and "polarity" is "3v3"`;
  if (ROLES[key] === "analog" && !board.analogPins.includes(pin)) return "cannot be read by analogRead";
  const wakeKey = parts.controls === "two-buttons" ? "right" : "action";
  if (key === wakeKey && parts.battery && !board.wakePins.includes(pin))
    return 'cannot wake the board, as "power": "battery" needs';
  return undefined;
}

/** Why a pin may fail as `key` on some modules. */
export const whyRisky = (board: BoardFacts, parts: Parts, key: PinKey, pin: number) =>
  ruleFor(board, "risky", parts, key, pin);

/** The best pin for `key` that is not taken. */
export function sparePin(board: BoardFacts, parts: Parts, key: PinKey, taken: readonly number[]) {
  const fit = board.pins.filter((pin) => !taken.includes(pin) && !whyUnfit(board, parts, key, pin));
  return fit.find((pin) => !whyRisky(board, parts, key, pin)) ?? fit.at(0);
}

/** The number of each pin. A fault names the key, the cause, and a pin that would work. */
export function checkPins(board: BoardFacts, parts: Parts, entryOf: (key: PinKey) => Entry | undefined) {
  const keys = pinKeysOf(parts);
  const defaults: Record<string, string | number | undefined> = {
    ...(parts.bus === "spi" && board.spiDefaults),
    ...(parts.depth === 16 && board.colourDefaults),
    ...board.defaults,
    ...ownButtonsOf(board, parts),
  };
  const pins = new Map<PinKey, number>();
  const fault = (key: PinKey, cause: string) => {
    const spare = sparePin(board, parts, key, [...pins.values()]);
    return new ConfigError(
      entryOf(key) ?? { where: "config", key: `pins.${key}` },
      `${cause}; ${spare === undefined ? "no pin that would work is free" : `D${spare} would work`}`,
    );
  };

  const unreadable: PinKey[] = [];
  for (const key of keys) {
    const given = entryOf(key)?.value.trim() ?? String(defaults[`pins.${key}`] ?? "none");
    const number = /^(?:D|GPIO|IO)?[ _]?(\d{1,3})$/i.exec(given)?.[1];
    const mayLack = OPTIONAL_PINS.includes(key) || !takes(board, `pins.${key}`);
    if (number) pins.set(key, Number(number));
    else if (!(mayLack && /^(none|null|)$/i.test(given))) unreadable.push(key);
  }
  // Only now, so that the pin suggested is not one that a later key takes.
  for (const key of unreadable)
    throw fault(key, `${quoted(entryOf(key)?.value ?? "")} is not a pin such as 21, "D21" or "GPIO21"`);

  for (const [key, pin] of pins) {
    const why = takes(board, `pins.${key}`) && whyUnfit(board, parts, key, pin);
    if (why) throw fault(key, `D${pin} ${why}`);
  }
  // From the end, and only keys that somebody set: the fault is the newcomer's, not the default's.
  for (const [key, pin] of [...pins].reverse()) {
    const twin = keys.find((other) => other !== key && pins.get(other) === pin);
    if (twin && entryOf(key)) throw fault(key, `D${pin} is already pins.${twin}`);
  }
  if (pins.has("rivalLeft") !== pins.has("rivalRight")) {
    throw fault(pins.has("rivalLeft") ? "rivalRight" : "rivalLeft", "the second player needs both buttons");
  }
  return Object.fromEntries(PIN_KEYS.map((key) => [key, pins.get(key) ?? Unwired.Pin])) as Pick<
    Wiring,
    PinKey
  >;
}
