import { createField } from "../../src/engine/field";
import { Tile } from "../../src/engine/tiles";
import { createRandom, stateOf } from "../../src/engine/random";
import { ringSize } from "../../src/engine/ring";
import { createSnake } from "../../src/engine/snake";
import { Outcome } from "../../src/engine/tiles";
import { createAutopilot } from "../../src/steering/autopilot";

/** The steps that the autopilot takes to fill a walled field of 30 x `rows`; Infinity if it dies or circles. */
export function stepsToFill(rows, seed) {
  const field = createField(32, rows + 2);
  const random = createRandom();
  const snake = createSnake(field, random, new Uint8Array(ringSize(field.size)));
  const pilot = createAutopilot(snake, field);
  field.clear();
  field.tiles.forEach(
    (_, cell) => (cell < 32 || cell >= (rows + 1) * 32 || (cell + 1) % 32 < 2) && field.put(cell, Tile.Wall),
  );
  random.state = stateOf(seed);
  snake.start(7 * 32 + 6, 0, 3);
  for (let steps = 1; steps < 500_000; steps++) {
    pilot.steer();
    const outcome = snake.step();
    if (outcome >= Outcome.Won)
      return outcome === Outcome.Won && snake.length() === 30 * rows ? steps : Infinity;
  }
  return Infinity;
}

export const meanStepsToFill = (rows, seeds) =>
  Array.from({ length: seeds }, (_, seed) => stepsToFill(rows, seed)).reduce((sum, steps) => sum + steps) /
  seeds;
