import type { Field } from "../engine/field";
import { columnOf, rowOf } from "../engine/grid";
import type { Random } from "../engine/random";
import type { Trails } from "../engine/trails";

/** Adding one to a direction turns it so. */
const enum Way {
  Left = -1,
  Straight,
  Right,
}

/** How far it looks down each way, in cells. Two such looks are most of its worst step. */
const LOOK_AHEAD = 7;
/** The cells of room that it gives up to undo one turn of its curl. */
const CURL_WEIGHT = 3;
/** More than any curl can take away, so that an open way always beats a wall. */
const OPEN_BONUS = 20;
/** The share of its curl that outlasts the next turn. */
const CURL_DECAY = 0.8;

/**
 * The computer that plays to win. A board has no time to measure areas, so two habits stand in for that.
 *
 * It hunts: in the open it turns toward the other's head. A player who heads for the largest area is safe
 * only until somebody else draws the line that divides it. Riding close, the hunter is beside that player
 * when the player closes an area off, and is often across the way out before the player gets there.
 *
 * It uncurls: where its way forks, it must guess which side is larger. A line that has been turning right
 * and then touches something has most likely closed a pocket on its right. So it counts its recent turns,
 * and takes the side that unwinds them, unless it sees that side end much sooner.
 *
 * Its plan is the state of the random numbers, which it reads and never moves: the bits say in which cells
 * it does not hunt. Its only memory is the curl, whose loss in a power cut costs one guess or two.
 */
export function createHunter(trails: Trails, { tiles }: Field, random: Random) {
  const { one, two, strides } = trails;
  /** Right turns less left turns, the older counting for less. */
  let curl = 0;
  /** The stride to its right. */
  let side = 0;

  const rate = (way: Way) => {
    "warm";
    const room = trails.roomFrom(two.head, way ? way * side : two.stride, LOOK_AHEAD);
    return room && room + OPEN_BONUS - way * curl * CURL_WEIGHT;
  };

  const veer = (way: Way) => {
    "warm";
    if (tiles[two.head + way * side]) return;
    curl = curl * CURL_DECAY + way;
    trails.turnTwo((two.link + way) & 3);
  };

  const dodge = () => {
    "warm";
    veer(rate(Way.Left) > rate(Way.Right) ? Way.Left : Way.Right);
  };

  const fork = (way: Way) => {
    "warm";
    if (rate(way) > rate(Way.Straight)) veer(way);
  };

  /** Turns if the other is further to one side than it is ahead. */
  const hunt = () => {
    "warm";
    const east = columnOf(one.head) - columnOf(two.head);
    const south = rowOf(one.head) - rowOf(two.head);
    const across = (side & 1 ? east * side : south * two.stride) - curl;
    const way = across > 0 ? Way.Right : Way.Left;
    if (across * way > (side & 1 ? -south * side : east * two.stride)) veer(way);
  };

  return {
    /** Starts with a curl of up to two turns, so that plans differ from the opening on. */
    newRound() {
      curl = random.state / (1 << 30);
    },
    /** @param zeal in how many cells of eight it hunts */
    steer(zeal: number) {
      "inline";
      const ahead = two.head + two.stride;
      side = strides[(two.link + Way.Right) & 3];
      // The way forks where a corner ahead is taken, and parts the cell ahead from the one beside.
      if (tiles[ahead]) dodge();
      else if (tiles[ahead + side] && !tiles[two.head + side]) fork(Way.Right);
      else if (tiles[ahead - side] && !tiles[two.head - side]) fork(Way.Left);
      else if (((random.state >> (two.head % 29)) & 7) < zeal) hunt();
    },
  };
}
