import type { Context } from "../context";
import { nameOf } from "../levels/packed";
import { Setting, type Slot } from "../save/format";
import { choice, chosenLevel } from "./choices";
import type { Choice, Mode } from "./mode";

/** What sets one mode on the mazes apart from another. */
interface MazeGame extends Pick<Mode, "title" | "start"> {
  /** Its rows in the menu, after the maze. */
  choices(): Choice[];
  /** By maze: the score that the medals are multiples of. */
  scales: number[];
  bronze: number;
  silver: number;
  gold: number;
}

/** Opens a mode that is played on the chosen maze, with a record and medals for each. */
export function openOnMaze({ levels, profile }: Context, game: MazeGame): Mode {
  const maze = chosenLevel(levels.mazes(), profile, Setting.Maze);
  const slots = levels.mazeSlots();
  return {
    title: game.title,
    level: maze.level,
    slot: slots[maze.index],
    choices: () => [choice("MAZE", Setting.Maze, maze.count, nameOf(maze.level))].concat(game.choices()),
    records: () => levels.mazes().map(nameOf),
    slots,
    medals(slot: Slot) {
      const scale = game.scales[slots.indexOf(slot)];
      // A paused game may be on a maze that this edition lacks.
      return scale ? [game.bronze * scale, game.silver * scale, game.gold * scale] : [];
    },
    start: game.start,
  };
}
