import { GCProfiler } from "node:v8";
import { Direction } from "../../src/engine/link";
import { Outcome } from "../../src/engine/tiles";
import { longSnake, SIDE } from "../support/long-snake";
import { meanStepsToFill } from "../support/pilot-run";
import { printTable } from "./table";

const STEPS = 2_000_000;
const RUNS = 25;

function walk(snake, from, steps) {
  for (let step = from; step < from + steps; step++) {
    if (step % SIDE === SIDE - 1) snake.turn(Direction.Down);
    else if (step % SIDE === 0) snake.turn(Direction.Right);
    if (snake.step() & ~Outcome.Crossed) throw new Error("the snake did not move");
  }
}

/**
 * The engine's step on V8 at each length: the best of its runs, and the collections during all of them.
 * The lengths take turns, so that neither V8's warming up nor a busy moment favours one.
 */
function measureEngine(lengths) {
  const snakes = lengths.map(longSnake);
  for (const { snake, steps } of snakes) walk(snake, steps, STEPS);
  const best = new Float64Array(lengths.length).fill(Infinity);
  const profiler = new GCProfiler();
  profiler.start();
  for (let run = 1; run <= RUNS; run++) {
    for (let which = 0; which < snakes.length; which++) {
      const started = performance.now();
      walk(snakes[which].snake, snakes[which].steps + run * STEPS, STEPS);
      best[which] = Math.min(best[which], performance.now() - started);
    }
  }
  return {
    nanoseconds: Array.from(best, (ms) => (ms * 1e6) / STEPS),
    collections: profiler.stop().statistics.length,
    steps: RUNS * STEPS * lengths.length,
  };
}

const SEGMENTS = [50, 50_000];
const { nanoseconds, collections, steps } = measureEngine(SEGMENTS);
printTable(
  ["On V8", "Measured"],
  [
    ...SEGMENTS.map((length, index) => [`ns a step, at ${length} segments`, nanoseconds[index]]),
    [`garbage collections in ${steps} steps`, collections],
    ...[30, 12].map((rows) => [
      `autopilot's steps to fill 30 x ${rows}, mean of 1,000 seeds`,
      meanStepsToFill(rows, 1000),
    ]),
  ],
);
