import { Direction } from "../../src/engine/link";
import { Tile } from "../../src/engine/tiles";
import { CELLS, cellsWith, isAdventure, type Level, neighbour } from "../formats/level";
import { bundledLevels, levelsOf, unpackLevel } from "../formats/level-pack";
import { quoted } from "../formats/user-error";
import { mazeSlots } from "./slots";

// What the build works out for each maze: where its records are kept, and what its medals take.

/** The scales of the built-in mazes, whose records go by their places. */
const CLASSIC_SCALES = [50, 60, 50, 40, 40, 30, 25];
const RUSH_SCALES = [35, 65, 60, 25, 55, 30, 15];

export const BUILT_IN_MAZES = CLASSIC_SCALES.length;

const WAYS = [Direction.Right, Direction.Down, Direction.Left, Direction.Up];
const NEIGHBOURS = Array.from({ length: CELLS }, (_, cell) => WAYS.map((way) => neighbour(cell, way)));

const openCells = (maze: Level) => cellsWith(maze, (tile) => tile !== Tile.Wall);

/** Why some levels cannot be mazes, if they cannot. */
export function mazesProblem(levels: Level[]) {
  const unfit = levels.find(isAdventure);
  return (
    unfit &&
    `${quoted(unfit.name)} has Adventure's tiles or keys, and a maze has only walls and prizes; take them out`
  );
}

/** The tighter the maze, the less a medal takes. A cell with room on every side counts three times. */
function classicScale(maze: Level) {
  const open = openCells(maze);
  const roomy = open.filter((cell) => NEIGHBOURS[cell].every((next) => maze.tiles[next] !== Tile.Wall));
  return Math.ceil((open.length + 2 * roomy.length) / 24);
}

/** The mean of the shortest ways between any two cells. */
function meanDistance(maze: Level) {
  let [sum, count] = [0, 0];
  for (const start of openCells(maze)) {
    const steps = new Int16Array(CELLS).fill(-1);
    steps[start] = 0;
    const queue = [start];
    for (const cell of queue) {
      sum += steps[cell];
      for (const next of NEIGHBOURS[cell]) {
        if (steps[next] >= 0 || maze.tiles[next] === Tile.Wall) continue;
        steps[next] = steps[cell] + 1;
        queue.push(next);
      }
    }
    count += queue.length;
  }
  return sum / count;
}

/** Fitted so that gold is what a bot scores that always takes the shortest way. A small maze fills up first. */
function rushScale(maze: Level) {
  const byDistance = 200 / (Math.max(meanDistance(maze), 11) - 8.5);
  return Math.max(1, Math.min(5 * Math.round(byDistance / 5), Math.floor(openCells(maze).length / 6)));
}

/** The build's constants for a pack of mazes, the built-in ones first. */
export function mazeConstants(pack: string) {
  const mazes = levelsOf(pack).map(unpackLevel);
  return {
    MAZES: bundledLevels(pack),
    MAZE_NAMES: mazes.map(({ name }) => name),
    MAZE_SLOTS: [...CLASSIC_SCALES.keys(), ...mazeSlots(mazes.slice(BUILT_IN_MAZES))],
    CLASSIC_SCALES: mazes.map((maze, index) => CLASSIC_SCALES[index] ?? classicScale(maze)),
    RUSH_SCALES: mazes.map((maze, index) => RUSH_SCALES[index] ?? rushScale(maze)),
  };
}
