import { awakeIn, boot } from "./devices";
import { circling } from "./plain-step";

/** Shorter than the title's wait for its demo. */
const WATCH_MS = 10_000;
/** Left alone for this long, the game has put the board to sleep. */
const ASLEEP_AFTER_MS = 100_000;

function percentAwake(board, screen) {
  const percent = (100 * awakeIn(board.wait(1000), WATCH_MS)) / WATCH_MS;
  if (board.ask("snake.status().screen") !== screen)
    throw new Error(`the game is not on the ${screen} screen`);
  return percent;
}

/** The share of time, in percent, for which the CPU is awake. */
export function timeAwake(device) {
  const board = boot(device);
  const title = percentAwake(board, "title");
  const menu = percentAwake(board.press("up"), "menu");
  const asleep = percentAwake(board.wait(ASLEEP_AFTER_MS), "menu");
  return { play: percentAwake(circling(device), "play"), title, menu, asleep };
}
