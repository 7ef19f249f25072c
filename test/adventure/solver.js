import { Thing } from "../../src/engine/things";
import { Outcome, Tile } from "../../src/engine/tiles";
import { cellAfter } from "../../targets/formats/adventure-checks";
import { CELLS, cellsWith } from "../../targets/formats/level";
import { isFood } from "../../targets/formats/tiles";
import { rulesOn } from "./rules";

/** How many games the search keeps after each step, and how many of them may differ only in the body. */
const BEAM = 150;
const ALIKE = 2;
const MOST_STEPS = 300;

/** The search is greedy, and cannot see that a meal will leave the snake too long. So it tries these in turn. */
const PLANS = [{}, { feastsLast: true }, { shrinksFirst: true }];

const remembered = (work) => {
  const results = new Map();
  return (key) => results.get(key) ?? results.set(key, work(key)).get(key);
};

/**
 * The steps that a level would still take a snake with no body, among no hazards. Its goals are the food, the keys
 * and the doors, and a set of them is a bit each.
 */
function createEstimate(level, { shrinksFirst, feastsLast }) {
  const isNeeded = (tile) => isFood(tile) || (shrinksFirst && tile === Thing.Shrinker);
  const goals = cellsWith(level, (tile) => isNeeded(tile) || tile === Thing.Key || tile === Thing.Door);
  const setOf = (test) => goals.reduce((set, cell, goal) => set | (test(cell) << goal), 0);
  const needed = setOf((cell) => isNeeded(level.tiles[cell]));
  const feasts = setOf((cell) => level.tiles[cell] === Thing.Feast);
  const shrinkers = setOf((cell) => level.tiles[cell] === Thing.Shrinker);
  const keys = setOf((cell) => level.tiles[cell] === Thing.Key);
  const doors = setOf((cell) => level.tiles[cell] === Thing.Door);
  const sizeOf = (set) => goals.filter((_, goal) => set & (1 << goal)).length;

  /** For a set of shut doors: from each goal, the steps to each cell. */
  const distances = remembered((shut) =>
    goals.map((start) => {
      const steps = new Array(CELLS).fill(Infinity).fill(0, start, start + 1);
      const queue = [start];
      for (const cell of queue) {
        for (let direction = 0; direction < 4; direction++) {
          const next = cellAfter(level, cell, direction);
          const isShut = level.tiles[next] === Thing.Door && shut & (1 << goals.indexOf(next));
          if (level.tiles[next] === Tile.Wall || isShut || steps[next] < Infinity) continue;
          steps[next] = steps[cell] + 1;
          queue.push(next);
        }
      }
      return steps;
    }),
  );

  /** For a set of goals that are left: each that can be taken next, with the steps that follow it. */
  const choices = remembered((left) => {
    const hasKey = sizeOf(keys & ~left) > sizeOf(doors & ~left);
    const open = hasKey ? left : left & ~doors;
    return goals.flatMap((cell, goal) =>
      open & (1 << goal)
        ? [{ to: distances(left & doors)[goal], then: stepsFrom(cell, left ^ (1 << goal)) }]
        : [],
    );
  });

  function stepsFrom(cell, left) {
    if (!(left & needed)) return 0;
    if (feastsLast && feasts & ~left && left & needed & ~feasts) return Infinity;
    if (shrinksFirst && left & shrinkers && needed & ~shrinkers & ~left) return Infinity;
    return choices(left).reduce((least, { to, then }) => Math.min(least, to[cell] + then), Infinity);
  }

  return { stepsFrom, leftOn: (tiles) => setOf((cell) => tiles[cell] === level.tiles[cell]) };
}

/** A beam search on the game's own rules. */
function search(level, plan) {
  const { tiles, snake, turn, copy, restore } = rulesOn(level);
  const { stepsFrom, leftOn } = createEstimate(level, plan);
  let games = [{ state: copy(), headings: "" }];
  while (games.length && games[0].headings.length < MOST_STEPS) {
    const next = [];
    const alike = new Map();
    for (const game of games) {
      const { link, steps, dazedUntil } = game.state.snake;
      for (const quarters of steps < dazedUntil ? [0] : [0, 1, 3]) {
        const heading = (link + quarters) & 3;
        restore(game.state);
        turn(heading);
        const outcome = snake.step();
        const headings = game.headings + heading;
        if (outcome === Outcome.Won) return [...headings].map(Number);
        if (outcome > Outcome.Won) continue;
        const left = leftOn(tiles);
        const kind =
          ((left * CELLS + snake.head) * 4 + heading) * 8 + Math.max(snake.dazedUntil - snake.steps, 0);
        alike.set(kind, (alike.get(kind) ?? 0) + 1);
        const estimate = stepsFrom(snake.head, left);
        if (alike.get(kind) <= ALIKE && estimate < Infinity) next.push({ state: copy(), headings, estimate });
      }
    }
    games = next.sort((a, b) => a.estimate - b.estimate).slice(0, BEAM);
  }
  return undefined;
}

/** A short way to clear a level, as the heading of each step; or undefined. */
export const solve = (level) => PLANS.reduce((found, plan) => found ?? search(level, plan), undefined);

/** A person gets a sixth more steps than the solver took, rounded up to a five. */
export const parFor = (solution) => 5 * Math.ceil((solution.length * 7) / 6 / 5);
