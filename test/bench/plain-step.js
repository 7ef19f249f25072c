import { COLUMNS } from "../../src/engine/grid";
import { periodOf } from "../../src/modes/choices";
import { awakeIn, boot } from "./devices";

const STEPS = 3 * COLUMNS;
const PERIOD = periodOf(3);

/** A board on which the snake goes straight round the maze that wraps, for ever. */
export function circling(device) {
  const board = boot(device);
  board.ask('snake.seed(5),snake.setting("maze",1)');
  return board.wait(500).press("action").wait(3000);
}

/** In ms: all that a board does in three such laps, for each step. */
export function timePlainStep(device) {
  const board = circling(device);
  const before = board.ask("snake.status().score");
  const ms = awakeIn(board.wait(1000), STEPS * PERIOD) / STEPS;
  const { screen, score } = board.ask("snake.status()");
  if (screen !== "play" || score > before) throw new Error("the snake ate or died; choose another seed");
  return ms;
}
