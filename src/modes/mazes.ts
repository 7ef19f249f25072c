import type { Context } from "../context";
import { Setting } from "../save/format";
import type { Choice, Medals, Mode } from "./mode";

/**
 * Opens a mode that is played on the chosen maze, with a record and medals for each.
 * @param choices its rows in the menu, after the maze
 */
export function openOnMaze(
  { levels, profile }: Context,
  title: string,
  choices: () => Choice[],
  medals: Medals,
  start: Mode["start"],
): Mode {
  const slots = levels.mazeSlots();
  const count = slots.length;
  const maze = profile.chosen(Setting.Maze, count);
  return {
    title,
    level: levels.mazes()[maze],
    slot: slots[maze],
    choices() {
      const own = choices();
      return [{ label: "MAZE", setting: Setting.Maze, count, value: levels.mazeNames()[maze] }].concat(own);
    },
    records: levels.mazeNames,
    slots,
    medals,
    start,
  };
}
