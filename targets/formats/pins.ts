import type { BoardFacts, PinRole } from "../boards";
import type { Entry } from "./config";
import { quoted, UserError } from "./user-error";

const ROLES = {
  sda: "i2c",
  scl: "i2c",
  sck: "output",
  mosi: "output",
  dc: "output",
  cs: "output",
  reset: "output",
  up: "button",
  down: "button",
  left: "button",
  right: "button",
  action: "button",
  rivalLeft: "button",
  rivalRight: "button",
  buzzer: "buzzer",
} as const satisfies Record<string, PinRole>;

export type PinKey = keyof typeof ROLES;
export const PIN_KEYS = Object.keys(ROLES) as PinKey[];

const OPTIONAL: PinKey[] = ["cs", "reset", "rivalLeft", "rivalRight", "buzzer"];
const OF_OTHER_BUS = { i2c: ["sck", "mosi", "dc", "cs"], spi: ["sda", "scl"] };

/** The pins that a board uses with a bus, wired or not. */
export const pinKeysOf = (board: BoardFacts, bus: "i2c" | "spi"): PinKey[] =>
  board.kind === "pixl" ? ["buzzer"] : PIN_KEYS.filter((key) => !OF_OTHER_BUS[bus].includes(key));

/** The number of each pin that is wired. A fault names the key, the cause, and a pin that would work. */
export function checkPins(
  board: BoardFacts,
  bus: "i2c" | "spi",
  ownResistors: boolean,
  entryOf: (key: PinKey) => Entry | undefined,
) {
  const keys = pinKeysOf(board, bus);
  const pins = new Map<PinKey, number>();
  const whyUnfit = (pin: number, key: PinKey) => {
    const role = ROLES[key] === "button" && ownResistors ? "pulledButton" : ROLES[key];
    if (!board.pins.includes(pin)) return `does not exist on the ${board.title}`;
    return board.unfit.find((rule) => rule.pins.includes(pin) && (!rule.roles || rule.roles.includes(role)))
      ?.why;
  };
  const fault = (key: PinKey, cause: string) => {
    const taken = [...pins.values()];
    const spare = board.pins.find((pin) => !taken.includes(pin) && !whyUnfit(pin, key));
    return new UserError(`${entryOf(key)?.where ?? "config"}: pins.${key}: ${cause}; D${spare} would work`);
  };

  const unreadable: PinKey[] = [];
  for (const key of keys) {
    const given = entryOf(key)?.value.trim() ?? String(board.defaultPins[key] ?? "none");
    const number = /^(?:D|GPIO|IO)?[ _]?(\d{1,3})$/i.exec(given)?.[1];
    if (number) pins.set(key, Number(number));
    else if (!(OPTIONAL.includes(key) && /^(none|null|)$/i.test(given))) unreadable.push(key);
  }
  // Only now, so that the pin suggested is not one that a later key takes.
  for (const key of unreadable)
    throw fault(key, `${quoted(entryOf(key)?.value ?? "")} is not a pin such as 21, "D21" or "GPIO21"`);

  for (const [key, pin] of pins) {
    const why = whyUnfit(pin, key);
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
  return pins;
}
