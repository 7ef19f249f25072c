import { Outcome } from "../../engine/snake";
import { goalOf, levelsOf, nameOf } from "../../levels/packed";
import { soloIntent } from "../controls";
import { causeOf, Ending } from "../flow";
import type { Kit } from "../kit";
import type { Mode } from "../mode";
import { Setting } from "../profile";
import type { Solo } from "../solo";

const enum Campaign {
  Lives = 3,
  MostLives = 5,
  /** A life is added after every so many levels. */
  LevelsALife = 3,
}

/** Level after level, each with a number of prizes to eat and each faster than the last. */
export function createCampaign({ layout, packs, snake, match, flow, profile }: Kit, solo: Solo): Mode {
  const levels = () => levelsOf(packs.campaign());
  const names = () =>
    levels()
      .slice(0, profile.settings[Setting.Reached] + 1)
      .map((level, stage) => stage + 1 + " " + nameOf(level));

  const enter = (stage: number) => {
    const level = levels()[(match.stage = stage)];
    // From 210 ms down toward 60, by at least a millisecond a level for as many as a pack may hold.
    match.period = 60 + Math.round(1200 / (stage + 8));
    match.worth = stage + 1;
    match.goal = goalOf(level);
    solo.begin(level);
  };

  const announce = () => flow.pause("L" + (match.stage + 1) + " " + nameOf(match.level));

  const nextLevel = () => {
    enter(match.stage + 1);
    if (match.stage % Campaign.LevelsALife === 0 && match.lives < Campaign.MostLives) match.lives++;
    profile.set(Setting.Level, match.stage);
    profile.set(Setting.Reached, Math.max(match.stage, profile.settings[Setting.Reached]));
    announce();
  };

  /** The prizes eaten so far still count. */
  const nextLife = () => {
    solo.begin(match.level);
    announce();
  };

  return {
    name: "CAMPAIGN",
    rules: solo.rules(),
    tick: solo.tick,
    intent: (button) => soloIntent(layout, button),
    choice: { label: "LEVEL", setting: Setting.Level, names },
    ownPace: true,
    records: () => ["CAMPAIGN"],
    begin() {
      match.lives = Campaign.Lives;
      enter(flow.chosen(Setting.Level, names().length));
    },
    label: () => "L" + (match.stage + 1) + " " + "$".repeat(match.lives),
    end(outcome) {
      if (outcome !== Outcome.Won) {
        flow.finish(--match.lives ? Ending.LifeLost : Ending.Over, causeOf(outcome), [snake.head], nextLife);
      } else if (match.stage + 1 < levels().length)
        flow.finish(Ending.StageWon, "LEVEL CLEAR", [], nextLevel);
      else {
        // Each life that is left is worth ten of the last level's prizes.
        match.score += match.lives * match.worth * 10;
        profile.set(Setting.Level, 0);
        flow.finish(Ending.Won, "ALL CLEAR! THE END", []);
      }
    },
  };
}
