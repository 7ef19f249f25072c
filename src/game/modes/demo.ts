import { levelsOf } from "../../levels/packed";
import { createAutopilot } from "../autopilot";
import { Intent } from "../controls";
import { Ending } from "../flow";
import type { Kit } from "../kit";
import type { Mode } from "../mode";
import type { Solo } from "../solo";

/** The autopilot on the first maze, which is the plain walled one. It never dies, so its only end is a win. */
export function createDemo({ clock, packs, snake, field, flow }: Kit, solo: Solo) {
  const autopilot = createAutopilot(snake, field);
  // Made at boot, outside the mode, because a function in a deeper scope is slower to run.
  const tick = clock.paced(() => {
    autopilot.steer();
    solo.move(false);
  });

  return (): Mode => ({
    name: "DEMO",
    rules: solo.rules(),
    tick,
    intent: () => Intent.Pause,
    unattended: true,
    records: () => [],
    begin: () => solo.begin(levelsOf(packs.mazes())[0]),
    label: () => "DEMO",
    end: () => flow.finish(Ending.Won, "A PERFECT GAME!", []),
  });
}
