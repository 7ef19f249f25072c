import { createAutopilot } from "../steering/autopilot";
import { speedChoice } from "./choices";
import type { ModeDefinition, Rules } from "./mode";

/** The autopilot on the first maze, which is the plain walled one. It never dies, so its only end is a win. */
export const demo: ModeDefinition = {
  id: 4,
  name: "demo",
  isUnranked: true,
  create({ levels, profile, world }, { solo }) {
    const autopilot = createAutopilot(world.snake, world.field);

    const tick = () => {
      "warm";
      autopilot.steer();
      solo.tick();
    };

    return () => ({
      title: "DEMO",
      level: levels.mazes()[0],
      choices: () => [speedChoice(profile)],
      records: () => [],
      start() {
        const rules: Rules = Object.create(solo.rules());
        rules.tick = tick;
        rules.steer = () => false;
        return { rules, label: () => "DEMO", judge: solo.verdict };
      },
    });
  },
};
