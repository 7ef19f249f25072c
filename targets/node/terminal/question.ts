import { createInterface } from "node:readline";
import { ESCAPE_MS } from "./terminal";

/** Asks a question of yes or no. Ctrl-C, Ctrl-D, a terminal that closes and no terminal at all each mean no. */
export async function agrees(question: string) {
  if (!process.stdin.isTTY) return false;
  // Node keeps the first reader's wait for all later keys.
  const dialogue = createInterface({
    input: process.stdin,
    output: process.stderr,
    escapeCodeTimeout: ESCAPE_MS,
  });
  const answer = await new Promise<string>((resolve) => {
    dialogue.on("close", () => resolve("")).on("error", () => resolve(""));
    dialogue.question(`${question} [y/N] `, resolve);
  });
  dialogue.close();
  return /^\s*y/i.test(answer);
}
