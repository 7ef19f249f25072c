#!/usr/bin/env node
import { format } from "node:util";
import { Command } from "commander";
import { CompileError } from "../compiler/bundle";
import { printable, UserError } from "../formats/user-error";
import { withExample } from "./options";
import { VERSION } from "./package";

/** In the order of the help. Only the one that is asked for is loaded, since some bring a compiler with them. */
const COMMANDS: Record<string, () => Promise<(program: Command) => void>> = {
  play: async () => (await import("./commands/play")).addPlay,
  web: async () => (await import("./commands/web")).addWeb,
  run: async () => (await import("./commands/run")).addRun,
  init: async () => (await import("./commands/init")).addInit,
  build: async () => (await import("./commands/build")).addBuild,
  trace: async () => (await import("./commands/trace")).addTrace,
  flash: async () => (await import("./commands/flash")).addFlash,
  doctor: async () => (await import("./commands/doctor")).addDoctor,
  backup: async () => (await import("./commands/backup")).addBackup,
  restore: async () => (await import("./commands/backup")).addRestore,
  remove: async () => (await import("./commands/remove")).addRemove,
};

// File names, and what programs and boards say, are printed by every command. None of it may work the terminal.
for (const method of ["log", "warn", "error"] as const) {
  const print = console[method];
  console[method] = (...values: unknown[]) => print(printable(format(...values)));
}

// A command's work goes on when its output fails: half a flash is worse than a message that nobody reads.
let outputFault: Error | undefined;
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    // A reader that has had enough, as in `flash | head`, is no fault.
    if (error.code !== "EPIPE") outputFault ??= error;
  });
}
process.on("exit", (status) => {
  if (!outputFault || status !== 0) return;
  console.error(`error: the output could not be written: ${outputFault.message}`);
  process.exitCode = 1;
});

function fail(error: unknown) {
  // Any other error is a bug of ours, and its stack is what a report needs.
  const text =
    error instanceof UserError || error instanceof CompileError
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
  .configureOutput({ outputError: (text, write) => write(printable(text)) })
  .showHelpAfterError("(add --help for usage)");
const asked = process.argv[2];
for (const load of Object.hasOwn(COMMANDS, asked) ? [COMMANDS[asked]] : Object.values(COMMANDS))
  (await load())(program);
await withExample(program, "play").parseAsync().catch(fail);
