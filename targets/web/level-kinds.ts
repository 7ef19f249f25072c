import type { Config } from "../formats/config";
import { isAdventure, type Level } from "../formats/level";
import { packLevels } from "../formats/level-pack";
import { UserError } from "../formats/user-error";
import type { Order } from "../simulator/page-firmware";

/** What a user's own level is for. These are also the names of the built-in packs. */
export type Kind = "campaign" | "adventure" | "mazes";

interface KindFacts {
  /** Beside its number. */
  label: string;
  noun: string;
  /** The modes that play it. The first is the one to try it in. */
  modes: string[];
}

export const KINDS: Record<Kind, KindFacts> = {
  campaign: { label: "Level", noun: "Campaign level", modes: ["campaign"] },
  adventure: { label: "Adventure", noun: "Adventure level", modes: ["adventure"] },
  mazes: { label: "Maze", noun: "maze", modes: ["classic", "rush"] },
};

export interface LevelSet {
  kind: Kind;
  levels: Level[];
}

/** A file says whether a level is Adventure's, but a maze is written as a Campaign level is. */
export function kindOf(level: Level, isMaze: boolean): Kind {
  if (isAdventure(level)) return "adventure";
  return isMaze ? "mazes" : "campaign";
}

export function requireModesFor(sets: LevelSet[], { modes: chosen }: Config) {
  for (const { noun, modes } of sets.map(({ kind }) => KINDS[kind])) {
    if (chosen && !modes.some((mode) => chosen.includes(mode)))
      throw new UserError(
        `No mode that is ticked plays your ${noun}s. Tick ${modes.join(" or ")} under Modes.`,
      );
  }
}

/** The order for a game with these levels. Mazes follow the built-in ones, and the others replace their mode's. */
export function withLevels(config: Config, sets: LevelSet[]): Order {
  const packOf = (areMazes: boolean) =>
    packLevels(sets.flatMap(({ kind, levels }) => ((kind === "mazes") === areMazes ? levels : []))) ||
    undefined;
  return { config: { ...config, mazes: packOf(true) }, campaign: packOf(false) };
}
