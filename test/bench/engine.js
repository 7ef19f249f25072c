import { GCProfiler } from "node:v8";
import { Direction } from "../../src/engine/link";
import { Outcome } from "../../src/engine/snake";
import { longSnake, SIDE } from "../support/long-snake";

const STEPS = 10_000_000;

function walk(snake, from, steps) {
  for (let step = from; step < from + steps; step++) {
    if (step % SIDE === SIDE - 1) snake.turn(Direction.Down);
    else if (step % SIDE === 0) snake.turn(Direction.Right);
    if (snake.step() !== Outcome.Moved) throw new Error("the snake did not move");
  }
}

/** The engine's step on V8: the best of five runs, and the collections during all of them. */
export function measureEngine(length) {
  // V8 specialises a closure while it has only one instance, which would favour whichever length came first.
  walk(longSnake(3).snake, 2, STEPS);
  const { snake, steps } = longSnake(length);
  walk(snake, steps, STEPS);
  const profiler = new GCProfiler();
  const times = new Float64Array(5);
  profiler.start();
  for (let run = 0; run < times.length; run++) {
    const started = performance.now();
    walk(snake, steps + (run + 1) * STEPS, STEPS);
    times[run] = performance.now() - started;
  }
  return {
    nanoseconds: (Math.min(...times) * 1e6) / STEPS,
    collections: profiler.stop().statistics.length,
    steps: 5 * STEPS,
  };
}
