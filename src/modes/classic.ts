import { nameOf } from "../levels/packed";
import { Setting } from "../save/format";
import { choice, chosenLevel, speedChoice } from "./choices";
import type { Mode, ModeDefinition } from "./mode";

/** The tighter the maze, the less a medal takes. */
function medals(maze: number) {
  const unit = [50, 60, 50, 40, 40, 30, 25][maze];
  return [4 * unit, 9 * unit, 16 * unit];
}

/** One life on one maze, until the snake dies or fills it. */
export const classic: ModeDefinition = {
  id: 0,
  name: "classic",
  create({ levels, profile, world }, { solo }) {
    const start: Mode["start"] = () => ({
      rules: solo.rules(() => false),
      label: () => nameOf(world.terrain.level),
      judge: solo.verdict,
    });

    return () => {
      const maze = chosenLevel(levels.mazes(), profile, Setting.Maze);
      return {
        title: "CLASSIC",
        level: maze.level,
        slot: maze.index,
        choices: () => [choice("MAZE", Setting.Maze, maze.count, nameOf(maze.level)), speedChoice(profile)],
        records: () => levels.mazes().map(nameOf),
        medals,
        start,
      };
    };
  },
};
