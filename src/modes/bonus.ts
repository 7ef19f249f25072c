import type { Context } from "../context";
import { Cell } from "../engine/field";
import { CREATURES } from "../views/view";

const MEALS_BEFORE_BONUS = 6;
/** 5 counts of 8 steps are enough to cross the field from corner to corner. */
const COUNTS = 5;
const STEPS_PER_COUNT = 8;
/** With this many empty cells the snake cannot fill the field while the creature sits in it. */
const ROOM_NEEDED = 60;
/** What it is worth in meals, for each count that is left. */
const MEALS_PER_COUNT = 3;

/** The creature that visits for a while, and is worth more the sooner it is caught. To the snake it is a prize. */
export function createBonus({ world, view }: Context) {
  const { field, random } = world;

  /** Which creature it is follows from where it sits. */
  const kind = () => bonus.cell % CREATURES;

  /** Its countdown starts on the next step, to spread the work. */
  const arrive = () => {
    "inline";
    if (field.empty < ROOM_NEEDED) bonus.due = 0;
    else {
      bonus.cell = field.dropPrize(random);
      bonus.count = COUNTS + 1;
      view.field.showCreature(kind(), bonus.cell);
    }
  };

  const countDown = (steps: number) => {
    "inline";
    bonus.count--;
    bonus.due = steps + STEPS_PER_COUNT;
    if (bonus.count === COUNTS) view.bar.showCountdown(kind(), COUNTS);
    else if (bonus.count) view.bar.showCount(bonus.count);
    else {
      field.remove(bonus.cell);
      view.field.showTile(bonus.cell);
      bonus.dismiss();
    }
  };

  const bonus = {
    cell: Cell.None as number,
    count: 0,
    meals: 0,
    /** The count of steps from which `advance` is due; 0 for never. */
    due: 0,
    worth: () => bonus.count * MEALS_PER_COUNT,
    reset() {
      bonus.cell = Cell.None;
      bonus.count = 0;
      bonus.meals = 0;
      bonus.due = 0;
    },
    /** Call after each meal but the creature itself. */
    countMeal(steps: number) {
      "inline";
      if (bonus.cell < 0 && ++bonus.meals >= MEALS_BEFORE_BONUS) bonus.due = steps + 1;
    },
    advance(steps: number) {
      "warm";
      if (bonus.cell < 0) arrive();
      else countDown(steps);
    },
    /** Takes it off the score bar. Its cell is the caller's business. */
    dismiss() {
      bonus.reset();
      view.bar.hideCountdown();
    },
    draw() {
      if (bonus.cell < 0) return;
      view.field.drawCreature(kind(), bonus.cell);
      if (bonus.count <= COUNTS) view.bar.drawCountdown(kind(), bonus.count);
    },
  };
  return bonus;
}
