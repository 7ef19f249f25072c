import type { Context } from "../context";
import { nameOf } from "../levels/packed";
import { Setting, type Slot } from "../save/format";
import { choice, chosenLevel } from "./choices";
import type { Choice, Mode } from "./mode";

/** What sets one mode on the mazes apart from another. */
interface MazeGame extends Pick<Mode, "title" | "start"> {
  /** Its rows in the menu, after the maze. */
  choices(): Choice[];
  /** Bronze, silver and gold, as multiples of the maze's scale. */
  medals: number[];
  scales(): number[];
}

/** Opens a mode that is played on the chosen maze, with a record and medals for each. */
export function openOnMaze({ levels, profile }: Context, game: MazeGame): Mode {
  const maze = chosenLevel(levels.mazes(), profile, Setting.Maze);
  return {
    title: game.title,
    level: maze.level,
    slot: levels.mazeSlots()[maze.index],
    choices: () => [choice("MAZE", Setting.Maze, maze.count, nameOf(maze.level))].concat(game.choices()),
    records: () => levels.mazes().map(nameOf),
    slots: levels.mazeSlots,
    medals(slot: Slot) {
      const scale = game.scales()[levels.mazeSlots().indexOf(slot)];
      // A paused game may be on a maze that this edition lacks.
      return scale ? game.medals.map((multiple) => multiple * scale) : [];
    },
    start: game.start,
  };
}
