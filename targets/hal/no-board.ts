/** Stands for the board where the HAL is imported without the build, as a program's unit tests do. */
export function createBoard(): never {
  throw new Error('openBoard() needs a board. Start this file with "espruino-snake play --entry FILE".');
}
