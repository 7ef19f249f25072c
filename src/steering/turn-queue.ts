import { type Direction, entryOf, Link } from "../engine/link";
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
 * Adds a turn for the head with this link, after those that wait. A press that would turn nothing is
 * dropped: one the way that it will face by then, or back the way that it will have come.
 */
export function queueTurn(queue: number, intent: Intent, link: number) {
  "warm";
  let shift = 0;
  for (; queue >> shift; shift += Slot.Bits) link = firstTurn(queue >> shift) * Link.Straight;
  const heading = link & Link.Out;
  // An odd intent turns right, and an even one left.
  const quarterTurns = intent & 1 ? 1 : 3;
  const direction = intent < Intent.TurnLeft ? intent : (heading + quarterTurns) & 3;
  const fits = shift < Slot.Most * Slot.Bits && direction !== heading && (direction ^ entryOf(link)) !== 2;
  return fits ? queue | ((Slot.Taken | direction) << shift) : queue;
}

/** The way that the head with this link will face when all the turns that wait have been taken. */
export function headingAfter(queue: number, link: number): Direction {
  let heading: Direction = link & Link.Out;
  for (let rest = queue; rest; rest = laterTurns(rest)) heading = firstTurn(rest);
  return heading;
}

export const firstTurn = (queue: number): Direction => queue & 3;

export const laterTurns = (queue: number) => queue >> Slot.Bits;
