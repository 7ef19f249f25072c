import type { Field } from "../engine/field";
import type { Random } from "../engine/random";
import type { Trails } from "../engine/trails";

/** How far it looks down each way, in cells. */
const LOOK_AHEAD = 5;
/** With nothing in its way, it thinks again every so many steps. */
const THINK_EVERY = 32;

/** The easy computer rides straight on until it must turn, and takes no notice of the other. Replays rely on its every move. */
export function createWanderer(trails: Trails, { tiles }: Field, random: Random) {
  const { two, strides } = trails;

  /** The room one way, give or take a little luck. */
  const rate = (stride: number, luck: number) => {
    "warm";
    const room = trails.roomFrom(two.head, stride, LOOK_AHEAD);
    return room && room * 3 + luck;
  };

  const think = () => {
    "warm";
    const luck = random.below(16);
    const right = (two.link + 1) & 3;
    const toRight = rate(strides[right], luck & 3);
    const toLeft = rate(-strides[right], luck >> 2);
    if ((toRight > toLeft ? toRight : toLeft) > rate(two.stride, 1))
      trails.turnTwo(toRight > toLeft ? right : right ^ 2);
  };

  return {
    steer() {
      "inline";
      if (tiles[two.head + two.stride] || trails.steps() % THINK_EVERY === THINK_EVERY - 1) think();
    },
  };
}
