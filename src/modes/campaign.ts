import type { Context } from "../context";
import { Outcome } from "../engine/tiles";
import { goalOf, nameOf } from "../levels/packed";
import { Setting } from "../save/format";
import { Sign } from "../views/signs";
import { chosenLevel, levelChoice } from "./choices";
import type { Game, Mode, ModeDefinition, Movers } from "./mode";

const FIRST_LIVES = 3;
const MOST_LIVES = 5;
const LEVELS_PER_EXTRA_LIFE = 3;
/** Each life that is left at the end is worth so many of the last level's prizes. */
const PRIZES_PER_LIFE = 10;

/**
 * Level after level, each with a number of prizes to eat and each faster than the last. The score's counter is the
 * prizes still to eat. Those eaten before a lost life still count.
 */
function createCampaign({ levels, profile, world }: Context, { solo }: Movers) {
  const { score, terrain } = world;
  /** The level's place in the campaign. */
  let stage = 0;
  let lives = 0;

  const enter = (level: string) => {
    "warm";
    // From 210 ms down toward 60, by at least a millisecond a level for as many as a pack may hold.
    score.periodMs = 60 + Math.round(1200 / (stage + 8));
    score.worth = stage + 1;
    score.counter = goalOf(level);
  };

  const announcement = () => "LEVEL " + (stage + 1) + "\n" + nameOf(terrain.level);

  const nextLevel = () => {
    stage++;
    enter(terrain.level);
    if (stage % LEVELS_PER_EXTRA_LIFE === 0 && lives < MOST_LIVES) lives++;
    profile.set(Setting.Level, stage);
    profile.raise(Setting.Reached, stage);
    return announcement();
  };

  const judge = (outcome: Outcome) => {
    "cold";
    const verdict = solo.verdict(outcome);
    if (outcome !== Outcome.Won) {
      lives--;
      if (lives) verdict.next = announcement;
      return verdict;
    }
    verdict.level = levels.campaign()[stage + 1];
    if (verdict.level) {
      verdict.message = "LEVEL CLEAR";
      verdict.next = nextLevel;
    } else {
      verdict.message = "THE END";
      score.points += lives * score.worth * PRIZES_PER_LIFE;
      profile.set(Setting.Level, 0);
    }
    return verdict;
  };

  const createGame = (): Game => ({
    rules: solo.rules(() => --score.counter === 0),
    label: () => "L" + (stage + 1) + Sign.Heart.repeat(lives),
    // Wrapped, so that it stays in flash until it is called.
    judge: (outcome) => judge(outcome),
    save: () => [stage, lives, score.counter],
  });

  return (): Mode => {
    const first = chosenLevel(levels.campaign(), profile, Setting.Level, profile.get(Setting.Reached));
    return {
      title: "CAMPAIGN",
      level: first.level,
      slot: 0,
      choices: () => [levelChoice(first, Setting.Level, Setting.Reached)],
      records: () => ["ALL LEVELS"],
      start(_slot, own) {
        if (own) [stage, lives, score.counter] = own;
        else {
          stage = first.index;
          lives = FIRST_LIVES;
          enter(first.level);
        }
        return createGame();
      },
    };
  };
}

export const campaign: ModeDefinition = { id: 1, name: "campaign", create: createCampaign };
