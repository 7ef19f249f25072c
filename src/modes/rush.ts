import type { Context } from "../context";
import { Outcome } from "../engine/tiles";
import { Tune } from "../sound/tunes";
import { Sign } from "../views/signs";
import { openOnMaze } from "./mazes";
import type { Game, ModeDefinition, Movers, Rules } from "./mode";

const START_MS = 45000;
const MS_PER_MEAL = 800;
/** The last seconds tick. */
const HURRY_SECONDS = 5;

const FIRST_PERIOD_MS = 150;
const LAST_PERIOD_MS = 90;
const FASTER_PER_MEAL_MS = 2;

/** A meal within so many steps of the last one raises the multiplier. Without one it falls back to 1. */
const STREAK_STEPS = 30;
const MOST_MULTIPLIER = 5;
/** By multiplier. A step may not make a string. */
const LABELS = ["", "RUSH", "RUSH X2", "RUSH X3", "RUSH X4", "RUSH X5"];

/**
 * A game against the clock. The score's worth is the multiplier, and its counter the seconds that are left.
 * The clock runs by the step, so it stands still in a pause.
 */
function createRush(context: Context, { solo }: Movers) {
  const { board, view, tunes } = context;
  const { score } = context.world;
  let rules: Rules;
  let msLeft = 0;
  let streakStepsLeft = 0;
  let shownMultiplier = 1;

  const secondsLeft = () => {
    "inline";
    return ((msLeft + 999) / 1000) | 0;
  };

  const onMeal = () => {
    msLeft += MS_PER_MEAL;
    streakStepsLeft = STREAK_STEPS;
    if (score.worth < MOST_MULTIPLIER) score.worth++;
    if (score.periodMs > LAST_PERIOD_MS) {
      score.periodMs -= FASTER_PER_MEAL_MS;
      board.clock.pace(score.periodMs, rules);
    }
    return false;
  };

  const updateBar = () => {
    if (score.worth !== shownMultiplier) {
      shownMultiplier = score.worth;
      score.notice = undefined;
      view.bar.showLabel(LABELS[shownMultiplier]);
    } else if (score.counter !== secondsLeft()) {
      score.counter = secondsLeft();
      view.bar.showScore();
      if (score.counter <= HURRY_SECONDS) tunes.play(Tune.Click);
    }
  };

  const tick = () => {
    "warm";
    msLeft -= score.periodMs;
    if (msLeft <= 0) {
      score.counter = 0;
      solo.end(Outcome.TimeUp);
      return;
    }
    if (streakStepsLeft) streakStepsLeft--;
    else score.worth = 1;
    const shownBefore = score.shown;
    solo.tick();
    // Not in a step that has eaten or shown new points, so that no step is much longer than the rest.
    if (score.points === shownBefore) updateBar();
  };

  const startGame = (own?: number[]): Game => {
    "cold";
    if (own) [msLeft, streakStepsLeft] = own;
    else {
      msLeft = START_MS;
      streakStepsLeft = 0;
      score.worth = 1;
      score.periodMs = FIRST_PERIOD_MS;
    }
    shownMultiplier = score.worth;
    score.counter = secondsLeft();
    rules = Object.create(solo.rules(onMeal));
    rules.tick = tick;
    return {
      rules,
      label: () => LABELS[shownMultiplier],
      counterSign: Sign.Clock,
      judge: (outcome) =>
        outcome === Outcome.TimeUp
          ? { isWin: false, message: "TIME UP", crashes: [] }
          : solo.verdict(outcome),
      save: () => [msLeft, streakStepsLeft],
    };
  };

  return () =>
    openOnMaze(context, {
      title: "RUSH",
      choices: () => [],
      medals: { multiples: [3, 6, 10], scales: context.levels.rushScales() },
      start: (_slot, own) => startGame(own),
    });
}

export const rush: ModeDefinition = { id: 6, name: "rush", create: createRush };
