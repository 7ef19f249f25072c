import { MODES } from "../../targets/edition/modes";
import { boot } from "./devices";

const SEEDS = 60;

/** In ms: the slowest of many starts, from the menu, on the level where a guess at the food's place misses most. */
export function timeUnluckyStart(device) {
  const menu = boot(device);
  menu.ask(`snake.setting("mode",${MODES.indexOf("campaign")}),snake.setting("level",11)`);
  menu.wait(1000).press("up").wait(1000);
  const timeWith = (seed) => {
    const board = menu.fork();
    board.ask(`snake.seed(${seed}),0`);
    return board.wait(200).time("action");
  };
  return Math.max(...Array.from({ length: SEEDS }, (_, index) => timeWith(index + 1)));
}
