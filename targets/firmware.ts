// The game's entry point on every board.
import { createBoard } from "#board";
import { createGame } from "../src/game";

const game = createGame(createBoard(), EDITION, {
  mazes: () => MAZES,
  mazeNames: () => MAZE_NAMES,
  mazeSlots: () => MAZE_SLOTS,
  classicScales: () => CLASSIC_SCALES,
  rushScales: () => RUSH_SCALES,
  campaign: () => CAMPAIGN,
  adventure: () => ADVENTURE,
  ownAdventureSlots: () => OWN_ADVENTURE_SLOTS,
  arenas: () => ARENAS,
});
// Last, so that a flasher can take it as the sign of a finished boot.
if (game.start()) global.snake = game.handle;
