export { type Move, SnakeGame } from "./classic/snake-game.js";
