import { mockGame } from "../support/mock-game";
import { LEVELS } from "./rules";
import { solve } from "./solver";

const solutions = [];

/** For a built-in level, counted from 0. */
export const solutionOf = (index) => (solutions[index] ??= solve(LEVELS[index]));

/** A save in which every kind of tile has been explained. */
export const EXPLAINED = JSON.stringify([3, [0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xffff], []]);

/** Presses Action through the map and any help, until the level moves. */
export function start(game) {
  while (game.status().screen !== "play") game.press("action");
  return game;
}

/** A game of Adventure that has just begun a level, counted from 1. */
export const playing = (level, setup) => start(mockGame({ mode: "adventure", level, ...setup }));

/** Takes the next step of a way, which is a heading for each step, by the buttons. */
export function stepAlong(game, way) {
  const [, , link] = game.parts.session.game.rules.save();
  const heading = way[game.status().steps];
  if (heading !== (link & 3)) game.steer(heading, link & 3);
  return game.step();
}

/** Follows a way until so many steps have been taken in all, or play stops. */
export function follow(game, way, steps = way.length) {
  while (game.status().screen === "play" && game.status().steps < steps) stepAlong(game, way);
  return game;
}
