import { COLUMNS } from "../../src/engine/grid";
import { Thing } from "../../src/engine/things";
import { Outcome, Tile } from "../../src/engine/tiles";
import { cellAfter } from "../../targets/formats/adventure-checks";
import { CELLS } from "../../targets/formats/level";
import { isFood, isHazard } from "../../targets/formats/tiles";
import { seeded } from "../support/seeded";
import { rulesOn } from "./rules";

// A player with no foresight. It takes the field as it stands for the field as it will be, and heads for something
// near that it wants. What it decides takes effect a step late, so it steers from the cell that it is about to enter.

const MOST_STEPS = 600;
/** In choosing where to go, it overlooks one thing in so many. Without that, every game on a level would be the same. */
const OVERLOOKS = 3;
/** It keeps off a hazard's line for so many cells each way, since it cannot see which way that is going. */
const BERTH = 5;

const wants = (tile) => isFood(tile) || [Thing.Key, Thing.Door, Thing.Shrinker].includes(tile);

function fearedCells(tiles, berth) {
  const feared = new Set();
  tiles.forEach((tile, hazard) => {
    if (!isHazard(tile)) return;
    const stride = tile === Thing.HazardAcross ? 1 : COLUMNS;
    for (const way of [stride, -stride]) {
      for (let far = 0; far <= berth && tiles[hazard + far * way] !== Tile.Wall; far++)
        feared.add(hazard + far * way);
    }
  });
  return feared;
}

/** The cells that it can reach after this step, nearest first, each with the first heading of a shortest way. */
function waysFrom({ tiles, snake }, exits, berth, dice) {
  const start = exits[snake.head][snake.link & 3];
  const keys = snake.keys + (tiles[start] === Thing.Key) - (tiles[start] === Thing.Door);
  const feared = fearedCells(tiles, berth);
  const isBlocked = (cell) =>
    tiles[cell] === Tile.Wall ||
    tiles[cell] === Tile.Snake ||
    (tiles[cell] === Thing.Door && keys < 1) ||
    feared.has(cell);
  const ways = new Map([[start, undefined]]);
  const order = dice.below(4);
  for (const [cell, first] of ways) {
    for (let turn = 0; turn < 4; turn++) {
      const direction = (order + turn) & 3;
      const next = exits[cell][direction];
      if (!ways.has(next) && !isBlocked(next)) ways.set(next, first ?? direction);
    }
  }
  ways.delete(start);
  return ways;
}

function wins(level, exits, seed) {
  const rules = rulesOn(level);
  const { tiles, snake } = rules;
  const dice = seeded(seed);
  let target;
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    let ways = waysFrom(rules, exits, BERTH, dice);
    if (!ways.size) ways = waysFrom(rules, exits, 0, dice);
    const cells = [...ways.keys()];
    if (!ways.has(target) || !wants(tiles[target])) {
      const all = cells.filter((cell) => wants(tiles[cell]));
      // It spends a key only when there is nothing else to do.
      const free = all.filter((cell) => tiles[cell] !== Thing.Door);
      const wanted = free.length ? free : all;
      target = wanted.find(() => dice.below(OVERLOOKS)) ?? wanted[0];
    }
    const outcome = snake.step();
    if (outcome >= Outcome.Won) return outcome === Outcome.Won;
    // With nothing to go for, it makes for the farthest cell.
    if (cells.length) rules.turn(ways.get(target ?? cells.at(-1)));
  }
  return false;
}

/** The percentage of so many seeded games that it wins. */
export function winRate(level, games) {
  const exits = Array.from({ length: CELLS }, (_, cell) =>
    [0, 1, 2, 3].map((way) => cellAfter(level, cell, way)),
  );
  const won = Array.from({ length: games }, (_, seed) => wins(level, exits, seed)).filter(Boolean);
  return Math.round((100 * won.length) / games);
}
