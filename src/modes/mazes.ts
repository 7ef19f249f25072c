import type { Context } from "../context";
import { Setting } from "../save/format";
import type { Mode } from "./mode";

/** What sets one mode on the mazes apart from another. Its `choices` follow the maze in the menu. */
type MazeGame = Pick<Mode, "title" | "choices" | "medals" | "start">;

/** Opens a mode that is played on the chosen maze, with a record and medals for each. */
export function openOnMaze({ levels, profile }: Context, game: MazeGame): Mode {
  const slots = levels.mazeSlots();
  const count = slots.length;
  const maze = profile.chosen(Setting.Maze, count);
  return {
    title: game.title,
    level: levels.mazes()[maze],
    slot: slots[maze],
    choices() {
      const own = game.choices();
      return [{ label: "MAZE", setting: Setting.Maze, count, value: levels.mazeNames()[maze] }].concat(own);
    },
    records: levels.mazeNames,
    slots,
    medals: game.medals,
    start: game.start,
  };
}
