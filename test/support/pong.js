import { readFileSync } from "node:fs";
import { saveFileOf } from "../../targets/edition/own-program";

/** The HAL's example, as the docs print it. */
export const PONG = /```ts\n([^]*?)```/.exec(readFileSync("docs/hal.md", "utf8"))[1];

/** On 128 x 64 these meet the ball once. It is missed the next time, within `RALLY_MS`. */
export const RALLY = ["action", "down", "down", "down", "down", "down"];
export const RALLY_MS = 13_000;

/** The newest text in a program's journal. */
export const savedBy = (name, storage) =>
  [...(storage.read(saveFileOf(name)) ?? "").matchAll(/\t\d+ (.*)\n/g)].at(-1)?.[1];

/** Plays the rally on an emulated board. */
export function playRally(board) {
  for (const button of RALLY) board.press(button).wait(100);
  return board.wait(RALLY_MS);
}
