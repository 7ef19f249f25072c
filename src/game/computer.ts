import type { Duel } from "./duel";
import type { Kit } from "./kit";
import { strideOf } from "./rider";

const enum Mind {
  /** How far it looks down each way, in cells. */
  Sight = 5,
  /** With nothing in its way, it thinks again when the ring's position has none of these bits: every 32 steps. */
  Restless = 63,
}

/** Blockade's second rider when nobody holds its buttons. It sees the field, not the other's presses. */
export function createComputer({ clock, field, random, snake }: Kit, { two, step }: Duel) {
  const tiles = field.tiles;

  /** The room one way, give or take a little luck. */
  const merit = (stride: number, luck: number) => {
    "warm";
    let room = 0;
    for (let cell = two.head; !tiles[(cell += stride)] && ++room < Mind.Sight;);
    return room && room * 3 + luck;
  };

  const think = () => {
    "warm";
    const luck = random.below(16);
    const right = (two.link + 1) & 3;
    const sideways = strideOf(right);
    const toRight = merit(sideways, luck & 3);
    const toLeft = merit(-sideways, luck >> 2);
    if ((toRight > toLeft ? toRight : toLeft) > merit(two.stride, 1))
      two.turn(toRight > toLeft ? right : right ^ 2);
  };

  return {
    tick: clock.paced(() => {
      if (tiles[two.head + two.stride] || !(snake.body.newest & Mind.Restless)) think();
      step();
    }),
  };
}
