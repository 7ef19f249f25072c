import { periodOf } from "../../src/modes/choices";
import { nodeRealm } from "../../targets/node/realm";
import { Handheld } from "../../targets/simulator/handheld";
import { configOf } from "../support/handheld";
import { playOnBoth } from "../support/interpreter";

/**
 * How many more blocks a demo uses after 10,000 more steps: the most of ten looks at each time. A number over 2,047
 * takes a block of its own. So it starts when the counts of steps have passed that, at a speed whose score never does.
 */
export async function blocksGained(board, bundle) {
  const handheld = new Handheld(configOf({ board }), bundle, nodeRealm, { seed: 1, mode: "demo", speed: 1 });
  const looks = (step) => Array.from({ length: 10 }, (_, look) => (step + 20 * look) * periodOf(0));
  const press = { at: 0, kind: "press", button: "action" };
  const { blocks } = await playOnBoth(handheld, [press], [...looks(2200), ...looks(12_200)], {
    seconds: 600,
  });
  return Math.max(...blocks.slice(10)) - Math.max(...blocks.slice(0, 10));
}
