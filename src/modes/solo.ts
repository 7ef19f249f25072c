import { Layout } from "../../hal/buttons";
import type { Context } from "../context";
import { Outcome, Tile } from "../engine/tiles";
import { START_LENGTH } from "../levels/packed";
import type { PausedSolo } from "../save/format";
import { linksToText, textToLinks } from "../save/link-text";
import { Tune } from "../sound/tunes";
import { Intent, soloIntent } from "../steering/controls";
import { firstTurn, headingAfter, laterTurns, queueTurn } from "../steering/turn-queue";
import { createBonus } from "./bonus";
import { announceMedal } from "./medals";
import type { Rules, Verdict } from "./mode";

/** One snake that eats and grows: what every mode but Blockade is made of. Start reading at `tick`. */
export function createSolo(context: Context, onEnd: (outcome: Outcome) => void) {
  const { board, world, view, tunes } = context;
  const { snake, field, plan, grace, score } = world;
  const bonus = createBonus(context);
  let turns = 0;
  /** The step just taken was no meal and no crash. */
  let hasOnlyMoved = false;
  /** The mode's part in a meal: true if that wins. Without one the snake is nobody's, and eats in silence. */
  let onMeal: (() => boolean) | undefined;

  /** A plain step. A Pixl.js runs it as machine code, each word of which takes memory, so all else is in other functions. */
  const tick = () => {
    "hot";
    "jit";
    const outcome = snake.step();
    if (outcome) handleOutcome(outcome);
    else view.snake.showStep();
  };

  /** Takes the place of `tick` while a turn or an update waits. Asking for those in every step would cost a seventh more. */
  const busyTick = () => {
    "warm";
    if (turns) {
      snake.turn(firstTurn(turns));
      turns = laterTurns(turns);
    }
    hasOnlyMoved = true;
    tick();
    if (hasOnlyMoved) {
      updateScoreOrBonus();
      if (!turns && !bonus.due) rules.tick = tick;
    }
  };

  /** For any step but a plain one. */
  const handleOutcome = (outcome: Outcome) => {
    "warm";
    hasOnlyMoved = outcome === Outcome.Crossed;
    if (hasOnlyMoved) view.snake.showTail();
    else if (outcome > Outcome.Won) {
      if (grace.spares(snake.steps())) view.snake.showFace();
      else onEnd(outcome);
      return;
    } else if (eat()) outcome = Outcome.Won;
    view.snake.showHead();
    if (outcome === Outcome.Won) onEnd(outcome);
  };

  /** True if the meal wins. */
  const eat = () => {
    "warm";
    let wins = false;
    rules.tick = busyTick;
    if (snake.head === bonus.cell) {
      score.points += score.worth * bonus.worth();
      bonus.dismiss();
      tunes.play(Tune.Bonus);
    } else {
      score.points += score.worth;
      if (snake.food >= 0) view.field.showTile(snake.food);
      if (onMeal) {
        bonus.countMeal(snake.steps());
        tunes.play(Tune.Eat);
        wins = onMeal();
      }
    }
    return wins;
  };

  /** One at a time, and never in a step that eats, so that no step is much longer than the rest. */
  const updateScoreOrBonus = () => {
    "inline";
    if (score.shown < score.points) {
      if (score.isAheadOfRecord() && score.shown <= score.best) tunes.play(Tune.Ahead);
      score.shown = score.points;
      view.bar.showScore();
      announceMedal(context);
    } else if (bonus.due && snake.steps() >= bonus.due) {
      const tileAhead = field.tiles[snake.ahead];
      bonus.advance(snake.steps());
      // Its mouth is open at a prize.
      if (field.tiles[snake.ahead] !== tileAhead) view.snake.showFace();
    }
  };

  const layPrizes = (cells: number[]) => {
    "warm";
    for (const cell of cells) if (!field.tiles[cell]) field.put(cell, Tile.Prize);
  };

  const findPrizes = () => {
    const prizes: number[] = [];
    for (let cell = field.nextPrize(0); cell < field.size; cell = field.nextPrize(cell + 1))
      prizes.push(cell);
    return prizes;
  };

  const begin = () => {
    layPrizes(plan.prizes);
    snake.start(plan.head, plan.heading, START_LENGTH);
    grace.reset(0, false);
    bonus.reset();
    turns = 0;
  };

  const resume = (saved: PausedSolo) => {
    const [tail, links, food, prizes, steps, isGraceSpent, bonusCell, bonusCount, bonusMeals, bonusDueIn] =
      saved;
    snake.lay(tail, textToLinks(links, board.bulk), steps);
    snake.food = food;
    layPrizes(prizes);
    grace.reset(steps, !!isGraceSpent);
    bonus.cell = bonusCell;
    bonus.count = bonusCount;
    bonus.meals = bonusMeals;
    bonus.due = bonusDueIn && bonusDueIn + steps;
  };

  const save = (): PausedSolo => {
    const steps = snake.steps();
    return [
      snake.tail,
      linksToText(snake.links(), board.bulk),
      snake.food,
      findPrizes(),
      steps,
      +grace.isSpent(steps),
      bonus.cell,
      bonus.count,
      bonus.meals,
      bonus.due && Math.max(bonus.due - steps, 1),
    ];
  };

  const rules: Rules = {
    begin,
    resume,
    tick: busyTick,
    steer(button) {
      const intent = soloIntent(board.buttons.layout, button);
      rules.tick = busyTick;
      if (intent !== Intent.Pause) turns = queueTurn(turns, intent, snake.link);
      return intent !== Intent.Pause;
    },
    dropTurns() {
      turns = 0;
    },
    heads: () => [snake.head],
    draw() {
      if (snake.food >= 0) view.field.drawTile(snake.food);
      view.snake.draw();
      bonus.draw();
    },
    status: () => ({ steps: snake.steps(), length: snake.length(), head: snake.head, food: snake.food }),
    save,
  };
  if (board.buttons.layout === Layout.Touch) rules.heading = () => headingAfter(turns, snake.link);

  return {
    /** A step, for a mode that does something else before each. */
    tick: () => rules.tick(),
    /** For a mode with an ending of its own. */
    end: onEnd,
    /** @param meal called at each meal; it wins the game by returning true */
    rules(meal?: () => boolean) {
      onMeal = meal;
      rules.tick = busyTick;
      return rules;
    },
    /** How a game of one life ends. */
    verdict(outcome: Outcome): Verdict {
      "warm";
      if (outcome === Outcome.Won) return { isWin: true, message: "PERFECT!", crashes: [] };
      const message = outcome === Outcome.HitWall ? "HIT WALL" : "HIT SELF";
      return { isWin: false, message, crashes: [snake.head] };
    },
  };
}

export type Solo = ReturnType<typeof createSolo>;
