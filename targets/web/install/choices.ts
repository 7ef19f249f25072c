import { type Config, resolveConfig } from "../../formats/config";
import { ConfigError } from "../../formats/settings";

/** What the user has set in the form, by the config's keys, with the latest change last. */
export type Chosen = Record<string, string>;

export const without = (chosen: Chosen, ...keys: string[]) =>
  Object.fromEntries(Object.entries(chosen).filter(([key]) => !keys.includes(key)));

/** Where a choice decides what others can be, those that no longer fit give way to it. */
export function givingWayTo(key: string, chosen: Chosen) {
  const unfit = Object.keys(settle(chosen).faults);
  if (key === "board") return unfit;
  return key === "display" ? unfit.filter((each) => each === "size" || each === "bus") : [];
}

export const isPin = (key: string) => key.startsWith("pins.");

function resolve(chosen: Chosen) {
  try {
    return resolveConfig(Object.entries(chosen).map(([key, value]) => ({ key, value, where: "the page" })));
  } catch (error) {
    if (error instanceof ConfigError) return error;
    throw error;
  }
}

/** The latest choice without which this fault would not be there. A pin gives way before a part does. */
function culpritOf(chosen: Chosen, fault: ConfigError) {
  const latestFirst = Object.keys(without(chosen, "board")).reverse();
  const isCause = (key: string) => {
    const rest = resolve(without(chosen, key));
    const cause = ({ key, reason }: ConfigError) => key + reason.split(";")[0];
    return !(rest instanceof ConfigError) || cause(rest) !== cause(fault);
  };
  const suspects = isPin(fault.key) ? [...latestFirst.filter(isPin), ...latestFirst] : [fault.key];
  return suspects.find((key) => key in chosen && isCause(key)) ?? latestFirst.at(0) ?? "board";
}

function reasonFor(culprit: string, chosen: Chosen, { key, reason }: ConfigError) {
  if (key === culprit) return reason;
  return chosen[key] === chosen[culprit] ? `${chosen[key]} is already ${key}` : `${key}: ${reason}`;
}

/** The config that all the choices give but those at fault, and what is wrong with each of those. */
export function settle(chosen: Chosen): { config: Config; faults: Record<string, string> } {
  const outcome = resolve(chosen);
  if (!(outcome instanceof ConfigError)) return { config: outcome, faults: {} };
  const culprit = culpritOf(chosen, outcome);
  const { config, faults } = settle(without(chosen, culprit));
  return { config, faults: { [culprit]: reasonFor(culprit, chosen, outcome), ...faults } };
}
