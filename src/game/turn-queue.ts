import type { Direction } from "../engine/link";
import { Intent } from "./controls";

/**
 * Turns that wait for their step, packed in one number, so that 0 is the empty queue and a step tests
 * it at no cost. Each takes three bits, the first lowest: a direction, and a bit that says "taken".
 */
const enum Slot {
  Bits = 3,
  Taken = 4,
  /** More than this many presses ahead of the snake are a fumble, not a plan. */
  Most = 3,
}

/**
 * Adds a turn of 90 degrees from the last one queued, or from `heading`; drops any other. With `anyWay`
 * it takes any direction, and leaves it to the engine to refuse a reversal.
 */
export function queueTurn(queue: number, intent: Intent, heading: Direction, anyWay: boolean) {
  "warm";
  let shift = 0;
  for (; queue >> shift; shift += Slot.Bits) heading = (queue >> shift) & 3;
  const direction = intent < Intent.TurnLeft ? intent : (heading + (intent & 1 ? 1 : 3)) & 3;
  const fits = shift < Slot.Most * Slot.Bits && (anyWay || (direction ^ heading) & 1);
  return fits ? queue | ((Slot.Taken | direction) << shift) : queue;
}

export const firstTurn = (queue: number): Direction => queue & 3;

export const laterTurns = (queue: number) => queue >> Slot.Bits;
