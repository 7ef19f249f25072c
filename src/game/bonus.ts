import { Cell } from "../engine/field";
import { Bar } from "../render/score-bar";
import { Sprite } from "../render/sprites";
import type { Kit } from "./kit";

const enum Bonus {
  /** It comes after this many meals. */
  Meals = 6,
  /** 5 counts of 8 steps are enough to cross the field from corner to corner. */
  Counts = 5,
  StepsACount = 8,
  /** With this much room the snake cannot fill the field while the creature sits in it. */
  Room = 60,
}

/** The creature that visits for a while, and is worth more the sooner it is caught. */
export function createBonus({ display, field, random, snake, bar }: Kit) {
  const bonus = {
    cell: Cell.None as number,
    count: 0,
    meals: 0,
    /** The position of the head in the ring from which `advance` is due; 0 for never. */
    due: 0,
    /** Call after each meal but the creature itself. */
    fed() {
      "inline";
      if (bonus.cell < 0 && ++bonus.meals >= Bonus.Meals) bonus.due = snake.body.newest + 1;
    },
    /** Takes it off the score bar. Its cell is the caller's business. */
    dismiss() {
      bonus.cell = Cell.None;
      bonus.due = bonus.count = bonus.meals = 0;
      display.blit(Sprite.BarBlank, Bar.Countdown);
      display.blit(Sprite.Blank, Bar.Creature);
    },
    /** It arrives on one step and its countdown starts on the next, to spread the work. */
    advance() {
      "warm";
      if (bonus.cell < 0 && field.empty < Bonus.Room) bonus.due = 0;
      else if (bonus.cell < 0) {
        bonus.cell = field.dropPrize(random);
        bonus.count = Bonus.Counts + 1;
        display.blit(Sprite.Creature, bonus.cell);
      } else if (--bonus.count) {
        bonus.due = snake.body.newest + Bonus.StepsACount;
        display.blit(Sprite.Digit + bonus.count, Bar.Countdown);
        if (bonus.count === Bonus.Counts) display.blit(Sprite.Creature, Bar.Creature);
      } else {
        field.remove(bonus.cell);
        display.blit(Sprite.Blank, bonus.cell);
        bonus.dismiss();
      }
    },
    draw() {
      if (bonus.cell >= 0) display.sprite(Sprite.Creature, bonus.cell);
      if (bonus.cell >= 0 && bonus.count <= Bonus.Counts) {
        display.sprite(Sprite.Creature, Bar.Creature);
        bar.draw(bonus.count, Bar.Countdown, 1);
      }
    },
  };
  return bonus;
}
