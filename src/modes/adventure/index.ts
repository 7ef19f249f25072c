import type { Context } from "../../context";
import { Outcome } from "../../engine/tiles";
import { Setting, type Slot } from "../../save/format";
import { Sign } from "../../views/signs";
import { levelChoice } from "../choices";
import type { Game, Mode, ModeDefinition, Movers, Verdict } from "../mode";
import { ADVENTURE_ID, chosenStage, recordWin, starsOf } from "./progress";

const again = () => "AGAIN?";

function messageOf(crash: Outcome) {
  if (crash >= Outcome.HitHazard) return "CAUGHT";
  if (crash === Outcome.HitDoor) return "NO KEY";
  return crash === Outcome.HitWall ? "HIT WALL" : "HIT SELF";
}

/** Levels that are chosen from a map, and are each cleared by eating all of their food. A try has no score to beat. */
function createAdventure(context: Context, { adventure }: Movers) {
  const { levels, profile, world } = context;
  const { snake } = adventure;
  /** The record of the level in play. */
  let slot: Slot = 0;

  const judge = (outcome: Outcome): Verdict => {
    // The try is over, so a pause in it must not come back at the next power-on.
    if (profile.pausedGame) profile.save();
    if (outcome !== Outcome.Won) {
      const crashes = [snake.caughtAt || snake.head];
      return { isWin: false, message: messageOf(outcome), crashes, next: again };
    }
    recordWin(context, slot, adventure.stars());
    const isLast = profile.get(Setting.Stage) >= levels.adventure().length;
    if (isLast) world.score.points = starsOf(context).sum;
    const message = (isLast ? "THE END " : "CLEAR ") + adventure.starSigns();
    return { isWin: true, message, crashes: [], next: isLast ? undefined : again };
  };

  const startLevel = (chosenSlot: Slot): Game => {
    "cold";
    slot = chosenSlot;
    world.score.best = Infinity;
    return {
      rules: adventure.rules(),
      label: adventure.starSigns,
      judge,
      kinds: () => snake.kinds,
    };
  };

  return (): Mode => {
    const chosen = chosenStage(context);
    const own = levels.ownAdventureSlots();
    return {
      title: "ADVENTURE",
      level: chosen.level,
      slot: own ? own[chosen.index] : chosen.index,
      choices: () => [levelChoice(chosen, Setting.Stage, own ? undefined : Setting.Opened)],
      // The map shows them.
      records: () => [],
      progress: () => Sign.Star + " " + starsOf(context).total,
      // Cold code is fetched wherever it is named, and the mode is opened far more often than it is started.
      start: (chosenSlot) => startLevel(chosenSlot),
    };
  };
}

export const adventure: ModeDefinition = {
  id: ADVENTURE_ID,
  name: "adventure",
  isUnranked: true,
  create: createAdventure,
};
