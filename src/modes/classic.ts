import { nameOf } from "../levels/packed";
import { speedChoice } from "./choices";
import { openOnMaze } from "./mazes";
import type { ModeDefinition } from "./mode";

/** One life on one maze, until the snake dies or fills it. */
export const classic: ModeDefinition = {
  id: 0,
  name: "classic",
  create: (context, movers) => () =>
    openOnMaze(context, {
      title: "CLASSIC",
      choices: () => [speedChoice(context.profile)],
      medals: [4, 9, 16],
      scales: context.levels.classicScales,
      start: () => ({
        rules: movers.solo.rules(() => false),
        label: () => nameOf(context.world.terrain.level),
        judge: movers.solo.verdict,
      }),
    }),
};
