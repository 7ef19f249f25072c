import { readdirSync, readFileSync } from "node:fs";
import { createField } from "../../src/engine/field";
import { createRandom, stateOf } from "../../src/engine/random";
import { createTrails } from "../../src/engine/trails";
import { createComputer } from "../../src/steering/computer";
import { parseLevel } from "../../targets/formats/level-file";

const FILES = ["mazes/1-walled.txt", ...readdirSync("src/levels/arenas").map((file) => `arenas/${file}`)];
/** The empty field first. */
export const ARENAS = FILES.map((file) => parseLevel(readFileSync(`src/levels/${file}`), file));

const STRIDES = [1, 32, -1, -32];
const queue = new Uint16Array(448);
const reached = new Uint8Array(448);

function areaFrom(tiles, start) {
  reached.set(tiles);
  reached[(queue[0] = start)] = 1;
  let size = 1;
  for (let at = 0; at < size; at++) {
    for (let way = 0; way < 4; way++) {
      const cell = queue[at] + STRIDES[way];
      if (!reached[cell]) reached[(queue[size++] = cell)] = 1;
    }
  }
  return size;
}

function runFrom(tiles, cell, stride) {
  let run = 0;
  while (!tiles[cell + run * stride]) run++;
  return run;
}

/**
 * A player who turns toward the largest open area, by a flood fill from each of the three next cells.
 * `liking` breaks ties, and chance breaks those that are left.
 */
const seeker = (liking) => (tiles, head, heading, dice) => {
  const stride = STRIDES[heading];
  const side = STRIDES[(heading + 1) & 3];
  const isParted = (aside) => !tiles[head + aside] && (tiles[head + stride] || tiles[head + stride + aside]);
  // Cells that join round the head are in one area, so most steps need no fill.
  const isFork = tiles[head + stride] ? isParted(side) && isParted(-side) : isParted(side) || isParted(-side);
  let best = 0;
  let choice = heading;
  for (let turn = -1; turn <= 1; turn++) {
    const way = (heading + turn) & 3;
    const cell = head + STRIDES[way];
    if (tiles[cell]) continue;
    const area = isFork ? areaFrom(tiles, cell) : 1;
    const worth = area * 100 + liking(turn, way, tiles, cell) + dice.below(1000) / 1e4;
    if (worth > best) [best, choice] = [worth, way];
  }
  return choice;
};

const onlyWhenBlocked = (player) => (tiles, head, heading, dice) =>
  tiles[head + STRIDES[heading]] ? player(tiles, head, heading, dice) : heading;

const left = seeker((turn) => -turn);
const right = seeker((turn) => turn);
const chance = seeker(() => 0);
const longestRun = seeker((turn, way, tiles, cell) => runFrom(tiles, cell, STRIDES[way]) * 2 + !turn);

/** The readings of "only turns toward the largest open area", by what breaks a tie. */
export const PLAYERS = {
  "straight on": seeker((turn) => +!turn),
  "straight on, then left": seeker((turn) => (turn ? -turn : 2)),
  "straight on, then right": seeker((turn) => (turn ? turn : 2)),
  left,
  right,
  chance,
  "the longest run": longestRun,
  "the most walls": seeker(
    (turn, way, tiles, cell) => STRIDES.filter((by) => tiles[cell + by]).length * 2 + !turn,
  ),
  "east, south, west, north": seeker((turn, way) => -way),
  "left, when blocked": onlyWhenBlocked(left),
  "right, when blocked": onlyWhenBlocked(right),
  "chance, when blocked": onlyWhenBlocked(chance),
  "the longest run, when blocked": onlyWhenBlocked(longestRun),
};

/** The computer on the engine's rules, in an arena. */
export function duelIn(arena, skill, seed) {
  const field = createField(32, 14);
  const trails = createTrails(field, new Uint8Array(field.size), 6 * 32 + 3, 6 * 32 + 28);
  const [random, dice] = [createRandom(), createRandom()];
  const computer = createComputer(trails, field, random);
  const { one, two } = trails;
  random.state = stateOf(seed);
  dice.state = stateOf(-seed);
  let hasWon = false;

  /** Plays a round: 1 if the computer wins it, -1 if the player does, 0 for a draw. */
  function round(player) {
    field.clear();
    arena.tiles.forEach((tile, cell) => tile && field.put(cell, tile));
    trails.start();
    computer.newRound(skill, hasWon);
    // A step that fails is tried once more, as in the game.
    for (let failed = 0; failed < 2; failed = trails.step() ? 0 : failed + 1) {
      computer.steer(skill);
      if (!failed) trails.turnOne(player(field.tiles, one.head, one.link & 3, dice));
    }
    const crashes = trails.crashes();
    const result = crashes.includes(one.head) - crashes.includes(two.head);
    hasWon = result > 0;
    return result;
  }

  return { trails, random, round };
}

/** The shares of matches, first to six rounds, and of rounds not drawn, that the computer wins with seeds 1 to `matches`. */
export function winsOf(skill, player, arena, matches) {
  const total = { matches: 0, won: 0, lost: 0 };
  for (let seed = 1; seed <= matches; seed++) {
    const { round } = duelIn(arena, skill, seed);
    let [won, lost] = [0, 0];
    for (let rounds = 0; won < 6 && lost < 6; rounds++) {
      if (rounds > 200) throw new Error(`the match with seed ${seed} never ends`);
      const result = round(player);
      won += result > 0;
      lost += result < 0;
    }
    total.matches += won === 6;
    total.won += won;
    total.lost += lost;
  }
  return { matches: total.matches / matches, rounds: total.won / (total.won + total.lost) };
}
