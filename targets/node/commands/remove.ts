import type { Command } from "commander";
import { removeApp } from "../../link/app";
import { session, type SessionOptions } from "../link/session";
import { withExample, withPort } from "../options";

export function addRemove(program: Command) {
  const command = program
    .command("remove")
    .description("take the game off a watch, and keep a copy of its save");
  withExample(withPort(command), "remove --port Bangle.js").action(async (options: SessionOptions) =>
    console.log(await session(options, removeApp)),
  );
}
