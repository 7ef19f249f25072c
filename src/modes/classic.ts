import { nameOf } from "../levels/packed";
import { speedChoice } from "./choices";
import { openOnMaze } from "./mazes";
import type { Game, ModeDefinition } from "./mode";

/** One life on one maze, until the snake dies or fills it. */
export const classic: ModeDefinition = {
  id: 0,
  name: "classic",
  create(context, { solo }) {
    const { levels, profile, world } = context;

    const start = (): Game => ({
      rules: solo.rules(() => false),
      label: () => nameOf(world.terrain.level),
      judge: solo.verdict,
    });

    return () =>
      openOnMaze(context, {
        title: "CLASSIC",
        choices: () => [speedChoice(profile)],
        medals: { multiples: [4, 9, 16], scales: levels.classicScales() },
        start,
      });
  },
};
