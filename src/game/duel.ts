import { Cell, Tile } from "../engine/field";
import { Direction, Link } from "../engine/link";
import { Outcome } from "../engine/snake";
import { numberAt, Packed } from "../levels/packed";
import { Sprite } from "../render/sprites";
import { Intent } from "./controls";
import type { Kit } from "./kit";
import type { Rules } from "./mode";
import { createRider, strideOf } from "./rider";
import { trailText } from "./trail";

/**
 * Mirror images of each other, so that neither side has the better start. They are an odd number of
 * cells apart, and so stay: two heads can meet face to face, but can never enter the same cell.
 */
const enum Start {
  One = 6 * 32 + 3,
  Two = 6 * 32 + 28,
}

type SavedDuel = [
  links: string,
  linkOne: number,
  linkTwo: number,
  winsOne: number,
  winsTwo: number,
  inGrace: number,
];

/** Two trails that never shrink, on a walled field: the rules of Blockade. */
export function createDuel({ display, clock, field, snake, match }: Kit) {
  const tiles = field.tiles;
  /** No snake is using its ring, so it holds the links that the two riders left, turn about. */
  const trails = snake.body;
  const one = createRider();
  const two = createRider();
  let gracePosition = 0;

  /** Straight onto the map: no prize is dropped here, so the field's count of empty cells may lapse. */
  const advance = (first: number, second: number) => {
    "inline";
    trails.push(one.link);
    trails.push(two.link);
    tiles[first] = tiles[second] = Tile.Snake;
    one.enter(first);
    two.enter(second);
  };

  /** Lays the trails that a text of links describes. */
  const lay = (links: string) => {
    trails.clear();
    tiles[(one.head = Start.One)] = tiles[(two.head = Start.Two)] = Tile.Snake;
    one.turns = two.turns = gracePosition = 0;
    for (let at = 0; at < links.length; at += 2) {
      one.turn((one.link = numberAt(links, at)) & Link.Out);
      two.turn((two.link = numberAt(links, at + 1)) & Link.Out);
      advance(one.head + one.stride, two.head + two.stride);
    }
  };

  const collide = () => {
    if (gracePosition === trails.newest) match.mode.end(Outcome.HitWall);
    else gracePosition = trails.newest;
  };

  // Both riders are judged against the field as it was, before either moves.
  const step = () => {
    "hot";
    if (one.turns) one.takeTurn();
    if (two.turns) two.takeTurn();
    const first = one.head + one.stride;
    const second = two.head + two.stride;
    if (tiles[first] | tiles[second]) collide();
    else {
      display.blitPair(Sprite.HeadPair + one.link, first - one.lag, one.link & 1);
      display.blitPair(Sprite.RivalPair + two.link, second - two.lag, two.link & 1);
      advance(first, second);
    }
  };

  const rules = (): Rules => ({
    steer(intent) {
      if (intent >= Intent.RivalTurnLeft) two.steer(intent, gracePosition === trails.newest);
      else one.steer(intent, gracePosition === trails.newest);
    },
    dropTurns() {
      one.turns = two.turns = 0;
    },
    draw() {
      const heads = [Start.Two, Start.One];
      for (let position = trails.oldest; position <= trails.newest; position++) {
        const link = trails.at(position);
        const neck = heads[position & 1];
        const head = (heads[position & 1] = neck + strideOf(link & Link.Out));
        display.sprite((position & 1 ? Sprite.HeadPair : Sprite.RivalPair) + link, Math.min(neck, head));
      }
    },
    save: (): SavedDuel => [
      trailText(trails),
      one.link,
      two.link,
      one.wins,
      two.wins,
      +(gracePosition === trails.newest),
    ],
    restore(stored) {
      const saved = stored as SavedDuel;
      lay(saved[0]);
      one.turn(saved[1] & Link.Out);
      two.turn(saved[2] & Link.Out);
      one.wins = saved[3];
      two.wins = saved[4];
      gracePosition = saved[5] && trails.newest;
    },
    status: () => [trails.newest / 2 - 1, trails.newest / 2 + 1, one.head, Cell.None],
  });

  return {
    one,
    two,
    rules,
    step,
    tick: clock.paced(step),
    /** The heads whose next step is their last. */
    crashes: () =>
      [one.head, two.head].filter((head, rider) => tiles[head + (rider ? two.stride : one.stride)]),
    begin(level: string) {
      match.lay(level, false);
      lay(
        String.fromCharCode(
          Packed.Zero + Direction.Right * Link.Straight,
          Packed.Zero + Direction.Left * Link.Straight,
        ),
      );
    },
  };
}

export type Duel = ReturnType<typeof createDuel>;
