import { mapModes } from "../../src/modes";
import { quoted, suggestion } from "../formats/user-error";

const DEFINITIONS = mapModes(({ id, name }) => ({ id, name }));

/** The names of all modes, in the menu's order. */
export const MODES = DEFINITIONS.map(({ name }) => name);

/** The modes that every board has room for. A build may leave out the others, the last first, to make room. */
export const CORE_MODES = ["classic", "campaign", "blockade-1p", "blockade-2p", "demo"];

export const idOfMode = (name: string) => DEFINITIONS.find((mode) => mode.name === name)?.id;

export const nameOfMode = (id: number) => DEFINITIONS.find((mode) => mode.id === id)?.name;

/** Names that stand for several modes. */
const GROUPS = new Map([
  ["all", MODES],
  ["blockade", ["blockade-1p", "blockade-2p"]],
]);

/** Reads a list of modes, as in "classic,campaign", and gives them in the menu's order. */
export function parseModes(text: string, fail: (cause: string) => Error): string[] {
  const words = text.toLowerCase().match(/[^\s,;"'[\]]+/g);
  if (!words) throw fail(`name at least one of: ${MODES.join(", ")}`);
  const names = words.flatMap((word) => GROUPS.get(word) ?? word);
  const unknown = names.find((name) => !MODES.includes(name));
  if (unknown) throw fail(`${quoted(unknown)} is not a mode; ${suggestion(unknown, MODES)}`);
  return MODES.filter((name) => names.includes(name));
}
