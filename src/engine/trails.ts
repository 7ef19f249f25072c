import type { Field } from "./field";
import { Direction, Link, turned } from "./link";
import { Tile } from "./tiles";

/** The head of a trail. */
export interface Rider {
  head: number;
  link: number;
  /** The link that it left behind in the last step. */
  neckLink: number;
  /** What a step adds to its cell. */
  stride: number;
}

/**
 * The rules of Blockade: two trails that never shrink, on a field that is walled all round. The riders
 * must start an odd number of cells apart. They then stay so, and can meet face to face but never enter
 * the same cell.
 * @param laid for the links that the two leave behind, turn about: one for each cell
 */
export function createTrails(field: Field, laid: Uint8Array, startOne: number, startTwo: number) {
  const { tiles, width } = field;
  const strides = [1, width, -1, -width];
  let count = 0;
  const one: Rider = { head: 0, link: 0, neckLink: 0, stride: 0 };
  const two: Rider = { head: 0, link: 0, neckLink: 0, stride: 0 };

  const turn = (rider: Rider, direction: Direction) => {
    "inline";
    rider.link = turned(rider.link, direction);
    rider.stride = strides[rider.link & Link.Out];
  };

  const place = (rider: Rider, cell: number, heading: Direction) => {
    "inline";
    rider.head = cell;
    rider.link = heading * Link.Straight;
    rider.stride = strides[heading];
    field.put(cell, Tile.Snake);
  };

  const advance = (rider: Rider) => {
    "inline";
    rider.neckLink = rider.link;
    laid[count++] = rider.link;
    rider.link = (rider.link & Link.Out) * Link.Straight;
    rider.head += rider.stride;
    field.put(rider.head, Tile.Snake);
  };

  const isBlocked = (rider: Rider) => {
    "inline";
    return tiles[rider.head + rider.stride];
  };

  const trails = {
    one,
    two,
    startOne,
    startTwo,
    strides,
    /** Each faces a direction for the next step, unless that is back the way it came. */
    turnOne(direction: Direction) {
      "warm";
      turn(one, direction);
    },
    turnTwo(direction: Direction) {
      "warm";
      turn(two, direction);
    },
    /** Moves both, and says so. If either would crash on the field as it is, neither moves. */
    step() {
      "warm";
      if (isBlocked(one) | isBlocked(two)) return false;
      advance(one);
      advance(two);
      return true;
    },
    /** How many cells in a line are empty after `cell`, up to `most`. */
    roomFrom(cell: number, stride: number, most: number) {
      "inline";
      let room = 0;
      while (room < most && !tiles[cell + stride * (room + 1)]) room++;
      return room;
    },
    /** The heads whose next step is their last. */
    crashes: () => (isBlocked(one) ? [one.head] : []).concat(isBlocked(two) ? [two.head] : []),
    steps: () => count / 2 - 1,
    /** What the riders have left behind, turn about; a view that the next `lay` overwrites. */
    links: () => new Uint8Array(laid.buffer, 0, count),
    /** Two cells each, face to face. */
    start() {
      "warm";
      count = 0;
      place(one, startOne, Direction.Right);
      place(two, startTwo, Direction.Left);
      if (!trails.step()) throw new Error("no room");
    },
    /** Rides from the start along such links. */
    lay(links: ArrayLike<number>) {
      trails.start();
      while (count < links.length) {
        trails.turnOne(links[count] & Link.Out);
        trails.turnTwo(links[count + 1] & Link.Out);
        if (!trails.step()) throw new Error("no room");
      }
    },
  };
  return trails;
}

export type Trails = ReturnType<typeof createTrails>;
