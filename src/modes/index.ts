import type { Context } from "../context";
import type { Outcome } from "../engine/tiles";
import { adventure } from "./adventure";
import { createAdventureRules } from "./adventure/rules";
import { blockadeForOne, blockadeForTwo } from "./blockade";
import { campaign } from "./campaign";
import { classic } from "./classic";
import { demo } from "./demo";
import { createDuel } from "./duel";
import type { ModeDefinition, ModeEntry, Movers } from "./mode";
import { rush } from "./rush";
import { createSolo } from "./solo";

/** Every mode, in the menu's order. It is written as calls, and not as a loop, so that the build can drop any one. */
export const mapModes = <T>(use: (mode: ModeDefinition) => T) => [
  use(classic),
  use(campaign),
  use(blockadeForOne),
  use(blockadeForTwo),
  use(demo),
  use(adventure),
  use(rush),
];

/**
 * The modes of this edition.
 * @param onEnd told of a crash or a win, as the last thing that its step does
 */
export function createModes(context: Context, onEnd: (outcome: Outcome) => void) {
  const movers: Movers = {
    solo: createSolo(context, onEnd),
    duel: createDuel(context, onEnd),
    adventure: createAdventureRules(context, onEnd),
  };
  const entries = mapModes((mode): ModeEntry | false => {
    "inline";
    return (
      context.edition.modes[mode.name] && {
        id: mode.id,
        isUnranked: mode.isUnranked,
        open: mode.create(context, movers),
      }
    );
  });
  return entries.filter((entry): entry is ModeEntry => !!entry);
}
