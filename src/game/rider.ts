import { Direction, entryOf, Link } from "../engine/link";
import { Arena } from "../levels/packed";
import type { Intent } from "./controls";
import { firstTurn, laterTurns, queueTurn } from "./turn-queue";

export const strideOf = (direction: Direction) => {
  "inline";
  return (direction & 1 ? Arena.Width : 1) * (1 - (direction & 2));
};

/** The head of one of Blockade's trails. Its `stride` and `lag` are a snake's. */
export function createRider() {
  "inline";
  const rider = {
    head: 0,
    link: 0,
    stride: 0,
    lag: 0,
    turns: 0,
    /** Rounds won. */
    wins: 0,
    turn(direction: Direction) {
      "warm";
      if ((entryOf(rider.link) ^ direction) !== 2) {
        rider.link = (rider.link & Link.AllButOut) | direction;
        rider.stride = strideOf(direction);
        rider.lag = direction < Direction.Left ? rider.stride : 0;
      }
    },
    takeTurn() {
      rider.turn(firstTurn(rider.turns));
      rider.turns = laterTurns(rider.turns);
    },
    steer(intent: Intent, anyWay: boolean) {
      rider.turns = queueTurn(rider.turns, intent, rider.link & Link.Out, anyWay);
    },
    /** Moves on to the cell ahead, which the caller has worked out already. */
    enter(cell: number) {
      "inline";
      rider.head = cell;
      rider.link = (rider.link & Link.Out) * Link.Straight;
    },
  };
  return rider;
}
