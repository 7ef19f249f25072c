import { type Direction, entryOf, Link } from "../engine/link";
import { Arena } from "../levels/packed";
import type { Intent } from "./controls";
import { firstTurn, laterTurns, queueTurn } from "./turn-queue";

export const strideOf = (direction: Direction) => (direction & 1 ? Arena.Width : 1) * (1 - (direction & 2));

/** The head of one of Blockade's trails. Its `lag` and `reach` are a snake's. */
export function createRider() {
  "inline";
  const rider = {
    head: 0,
    link: 0,
    /** What one step adds to its cell. */
    stride: 0,
    lag: 0,
    reach: 0,
    turns: 0,
    /** Rounds won. */
    wins: 0,
    turn(direction: Direction) {
      if ((entryOf(rider.link) ^ direction) !== 2) {
        rider.link = (rider.link & ~Link.Out) | direction;
        rider.reach = direction & 1 ? Arena.Width : 1;
        rider.stride = (rider.lag = direction & 2 ? 0 : rider.reach) || -rider.reach;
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
