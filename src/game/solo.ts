import { Cell, Tile } from "../engine/field";
import { Outcome } from "../engine/snake";
import { Arena, numberAt, Packed } from "../levels/packed";
import { Bar } from "../render/score-bar";
import { Sprite } from "../render/sprites";
import { createBonus } from "./bonus";
import type { Kit } from "./kit";
import type { Rules } from "./mode";
import { trailText } from "./trail";
import { Tune } from "./tunes";
import { firstTurn, laterTurns, queueTurn } from "./turn-queue";

const enum Never {
  Position = 0x3fffffff,
}

type SavedSolo = [
  tail: number,
  links: string,
  food: number,
  prizes: number[],
  steps: number,
  inGrace: number,
  bonusCell: number,
  bonusCount: number,
  bonusMeals: number,
  bonusDueIn: number,
];

/** One snake that eats and grows: the rules of Classic, Campaign and Demo. */
export function createSolo(kit: Kit) {
  const { display, clock, field, snake, match, view, bar } = kit;
  const body = snake.body;
  const bonus = createBonus(kit);
  let turns = 0;
  // The head's position in the ring goes up by one a step, so it is the only step counter there is.
  let firstPosition = 0;
  let gracePosition = 0;
  /** The position from which `doChore` may have something to do: one comparison a step. */
  let choreDue = 0;

  const takeTurn = () => {
    "warm";
    snake.turn(firstTurn(turns));
    turns = laterTurns(turns);
  };

  /** One at a time, and never in a step that eats, so that no step is much longer than the rest. */
  const doChore = () => {
    "warm";
    if (match.shown < match.score) bar.update(match.shown, (match.shown = match.score), Bar.Score);
    else if (bonus.due && body.newest >= bonus.due) bonus.advance();
    choreDue = bonus.due || Never.Position;
  };

  const eat = (link: number) => {
    "warm";
    const isFood = snake.ahead === snake.food;
    snake.eat(link);
    choreDue = 0;
    let isWon = snake.hasWon();
    if (snake.head === bonus.cell) {
      match.score += match.worth * bonus.count * 3;
      bonus.dismiss();
      kit.play(Tune.Bonus);
    } else {
      match.score += match.worth;
      if (isFood && snake.food >= 0) display.blit(Sprite.Prize, snake.food);
      if (!match.mode.unattended) bonus.fed();
      kit.play(Tune.Eat);
      if (match.goal) {
        bar.update(match.goal, --match.goal, Bar.Goal);
        if (!match.goal) isWon = true;
      }
    }
    view.showHead();
    if (isWon) match.mode.end(Outcome.Won);
  };

  /** The rare step: across an edge, after the tail, or into death. */
  const meet = () => {
    const outcome = snake.foresee();
    if (outcome === Outcome.Ate) eat(snake.approach());
    else if (outcome === Outcome.Moved) {
      snake.glide(snake.approach(), true);
      view.showTail(true);
      if (body.newest >= choreDue) doChore();
      view.showHead();
    } else if (gracePosition === body.newest) match.mode.end(outcome);
    else {
      // The grace: the snake waits out one beat, in which a turn still saves it.
      gracePosition = body.newest;
      view.showFace();
    }
  };

  const eatOrMeet = () => (snake.facing() === Tile.Prize ? eat(snake.straight) : meet());

  /** One step the way that the snake faces. A caller that knows its field to be walled is spared two checks. */
  const move = (mayWrap: boolean) => {
    "inline";
    if (snake.facing()) eatOrMeet();
    else {
      snake.glide(snake.straight, mayWrap);
      view.showTail(mayWrap);
      if (body.newest >= choreDue) doChore();
      // Last: whether its mouth is open depends on all of the above.
      view.showHeadPair();
    }
  };

  const tick = clock.paced(() => {
    if (turns) takeTurn();
    move(true);
  });

  const prizeCells = () => {
    const cells: number[] = [];
    for (let cell = field.nextPrize(0); cell >= 0; cell = field.nextPrize(cell + 1)) cells.push(cell);
    return cells;
  };

  const rules = (): Rules => ({
    steer(intent) {
      turns = queueTurn(turns, intent, snake.heading(), gracePosition === body.newest);
    },
    dropTurns() {
      turns = 0;
    },
    draw() {
      prizeCells().forEach((cell) => display.sprite(Sprite.Prize, cell));
      bonus.draw();
      view.draw();
      if (match.goal) {
        display.sprite(Sprite.Prize, Bar.Prize);
        bar.draw(match.goal, Bar.Goal, Bar.GoalDigits);
      }
    },
    save: (): SavedSolo => [
      snake.tail,
      trailText(body),
      snake.food,
      prizeCells(),
      body.newest - firstPosition,
      +(gracePosition === body.newest),
      bonus.cell,
      bonus.count,
      bonus.meals,
      bonus.due && Math.max(bonus.due - body.newest, 1),
    ],
    restore(stored) {
      const saved = stored as SavedSolo;
      snake.reset(saved[0], true);
      for (let at = 0; at < saved[1].length; at++) snake.extend(numberAt(saved[1], at));
      snake.resume(saved[2]);
      saved[3].forEach((cell) => field.put(cell, Tile.Prize));
      firstPosition = body.newest - saved[4];
      gracePosition = saved[5] && body.newest;
      choreDue = 0;
      bonus.cell = saved[6];
      bonus.count = saved[7];
      bonus.meals = saved[8];
      bonus.due = saved[9] && saved[9] + body.newest;
    },
    status: () => [body.newest - firstPosition, body.length(), snake.head, snake.food],
  });

  return {
    rules,
    tick,
    move,
    /** Lays a level with a new snake on it. Edges always wrap: a level that wants none has walls there. */
    begin(level: string) {
      match.lay(level, true);
      const head = numberAt(level, Packed.StartY) * Arena.Width + numberAt(level, Packed.StartX);
      snake.start(head, numberAt(level, Packed.Heading), Arena.StartLength, true);
      firstPosition = body.newest;
      turns = choreDue = gracePosition = bonus.count = bonus.meals = bonus.due = 0;
      bonus.cell = Cell.None;
    },
  };
}

export type Solo = ReturnType<typeof createSolo>;
