// The game's entry point on every board.
import { createBoard } from "#board";
import { createGame } from "../src/game";

const game = createGame(createBoard(), EDITION, {
  mazes: () => MAZES,
  campaign: () => CAMPAIGN,
  arenas: () => ARENAS,
});
// Last, so that a flasher can take it as the sign of a finished boot.
if (game.start()) global.snake = game.handle;
