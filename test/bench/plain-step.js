import { periodOf } from "../../src/modes/choices";
import { COLUMNS } from "../../src/engine/grid";
import { Pixl } from "../pixl/rig/pixl";

const STEPS = 3 * COLUMNS;

/** In ms: all that a Pixl.js does in three laps straight round the maze that wraps, for each step. */
export function timePlainStep(bundle) {
  const pixl = Pixl.boot(bundle);
  pixl.ask('snake.seed(5),snake.setting("maze",1)');
  const { busy } = pixl.wait(500).press("action").wait(3000);
  const score = () => pixl.fork().ask("snake.status().score");
  const before = score();
  const ms = (pixl.wait(STEPS * periodOf(3)).busy - busy) / STEPS;
  if (score() > before) throw new Error("the plain steps met food; choose another seed");
  return ms;
}
