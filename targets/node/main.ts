import { Command } from "commander";
import { UserError } from "../formats/user-error";
import { addBackup, addRestore } from "./commands/backup";
import { addBuild } from "./commands/build";
import { addDoctor } from "./commands/doctor";
import { addFlash } from "./commands/flash";
import { addInit } from "./commands/init";
import { addPlay } from "./commands/play";
import { addRun } from "./commands/run";
import { addWeb } from "./commands/web";
import { withExample } from "./options";
import { VERSION } from "./package";

function fail(error: unknown) {
  // A reader that has had enough, as in `run | head`.
  if ((error as NodeJS.ErrnoException).code === "EPIPE") process.exit();
  // Anything but a UserError is a bug of ours, and its stack is what a report needs.
  const text =
    error instanceof UserError
      ? error.message
      : `a bug in espruino-snake: ${(error as Error).stack ?? String(error)}`;
  // On the way out, after `play` has given the terminal back.
  process.on("exit", () => console.error(`error: ${text}`));
  process.stdout.write("", () => process.exit(1));
}
process.on("uncaughtException", fail);

const program = new Command("espruino-snake")
  .description("Snake for Espruino boards, and a simulator that runs the same bundle.")
  .version(VERSION)
  .showHelpAfterError("(add --help for usage)");
for (const add of [addPlay, addWeb, addRun, addInit, addBuild, addFlash, addDoctor, addBackup, addRestore])
  add(program);
await withExample(program, "play").parseAsync().catch(fail);
