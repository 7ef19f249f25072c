import { Layout } from "../../../hal/buttons";
import type { Context } from "../../context";
import { createAdventurer } from "../../engine/adventurer";
import { Cell } from "../../engine/field";
import { CELLS } from "../../engine/grid";
import { turned } from "../../engine/link";
import { Look } from "../../engine/things";
import { Outcome, Tile } from "../../engine/tiles";
import { Extra, itemAt } from "../../levels/extras";
import { goalOf, numberAt } from "../../levels/packed";
import type { PausedAdventure } from "../../save/format";
import { Tune } from "../../sound/tunes";
import { Intent, soloIntent } from "../../steering/controls";
import { firstTurn, headingAfter, laterTurns, queueTurn } from "../../steering/turn-queue";
import { Sign } from "../../views/signs";
import { MOST_STARS } from "../../views/view";
import { periodOf } from "../choices";
import type { Rules } from "../mode";

/** The bar counts down in fives, which spares the bus and the eye, and then counts the last steps one by one. */
const STEPS_A_COUNT = 5;
const LAST_STEPS = 10;

const STAR_SIGNS = ["", Sign.Star, Sign.Star + Sign.Star, Sign.Star + Sign.Star + Sign.Star];

/**
 * One try at a level. The score's counter is the food that is left, and its points count down the steps until a star
 * is lost: the first after the par, and the second after half as many again. Start reading at `tick`.
 */
export function createAdventureRules(context: Context, onEnd: (outcome: Outcome) => void) {
  const { board, world, view, tunes } = context;
  const { bulk } = board;
  const { field, looks, plan, terrain, grace, score } = world;
  const snake = createAdventurer(field.tiles, looks, view.adventure.showMove);
  let turns = 0;
  let par = 0;
  let stars = 0;

  const tick = () => {
    "warm";
    // A turn that is pressed under poison waits until that has worn off.
    if (turns && snake.canTurn()) {
      snake.link = turned(snake.link, firstTurn(turns));
      turns = laterTurns(turns);
    }
    const outcome = snake.step();
    if (outcome > Outcome.Won && !snake.caughtAt) {
      if (!grace.spares(snake.steps)) onEnd(outcome);
      return;
    }
    if (outcome === Outcome.Ate) tunes.play(snake.food < score.counter ? Tune.Eat : Tune.Bonus);
    if (outcome || (stars > 1 && (score.points <= LAST_STEPS || snake.steps % STEPS_A_COUNT === 0)))
      countDown();
    if (outcome) {
      score.counter = snake.food;
      view.adventure.showSupplies(snake.keys);
    }
    if (outcome > Outcome.Ate) onEnd(outcome);
  };

  const countDown = () => {
    "warm";
    const before = stars;
    const twoStarPar = par + (par >> 1);
    if (snake.steps > par) stars = snake.steps > twoStarPar ? 1 : 2;
    score.points = Math.max((stars === MOST_STARS ? par : twoStarPar) - snake.steps, 0);
    if (stars !== before) view.bar.showLabel(STAR_SIGNS[stars]);
    view.adventure.showPoints();
  };

  const begin = () => {
    "cold";
    const { level } = terrain;
    const extras = level.split("|")[Extra.Part];
    bulk.translate(field.tiles, looks, [Look.Tile + Tile.Empty, Look.Tile + Tile.Wall], 8);
    snake.start(plan.head, plan.heading, numberAt(extras, Extra.Length));
    for (let at = Extra.Items; at < extras.length; at += 2) {
      const item = itemAt(extras, at);
      snake.place(item % CELLS, Tile.Prize + ((item / CELLS) | 0));
    }
    par = goalOf(level);
    stars = MOST_STARS;
    turns = 0;
    grace.reset(0, false);
    score.periodMs = periodOf(numberAt(extras, Extra.Speed));
    score.points = par;
    score.counter = snake.food;
  };

  const save = (): PausedAdventure => [
    bulk.textOf(looks).substr(0, CELLS),
    snake.head,
    snake.link,
    snake.tail,
    snake.length,
    snake.growth,
    snake.keys,
    snake.food,
    snake.steps,
    snake.dazedUntil,
    snake.hazards,
    stars,
    +grace.isSpent(snake.steps),
  ];

  const resume = (saved: PausedAdventure) => {
    "cold";
    const { points } = score;
    begin();
    let text: string;
    let isGraceSpent: number;
    [
      text,
      snake.head,
      snake.link,
      snake.tail,
      snake.length,
      snake.growth,
      snake.keys,
      snake.food,
      snake.steps,
      snake.dazedUntil,
      snake.hazards,
      stars,
      isGraceSpent,
    ] = saved;
    const tileOfLook = new Uint8Array(Look.End).fill(Tile.Snake);
    for (let look = Look.Tile; look < Look.Body; look++) tileOfLook[look] = look - Look.Tile;
    if (!(text.charCodeAt(snake.head) >= Look.Head)) throw new Error("no snake");
    looks.set(bulk.bytesOf(text));
    bulk.translate(looks, field.tiles, tileOfLook, 8);
    grace.reset(snake.steps, !!isGraceSpent);
    score.points = points;
    score.counter = snake.food;
  };

  const rules = () => {
    const made: Rules = {
      begin,
      resume,
      tick,
      steer(button) {
        const intent = soloIntent(board.buttons.layout, button);
        if (intent !== Intent.Pause) turns = queueTurn(turns, intent, snake.link);
        return intent !== Intent.Pause;
      },
      dropTurns() {
        turns = 0;
      },
      heads: () => [snake.head],
      draw: () => view.adventure.draw(snake.keys),
      status: () => ({ steps: snake.steps, length: snake.length, head: snake.head, food: Cell.None }),
      save,
    };
    if (board.buttons.layout === Layout.Touch) made.heading = () => headingAfter(turns, snake.link);
    return made;
  };

  return { snake, rules, stars: () => stars, starSigns: () => STAR_SIGNS[stars] };
}

export type AdventureRules = ReturnType<typeof createAdventureRules>;
