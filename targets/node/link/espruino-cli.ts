import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { kindOfPort } from "./ports";

const CLI = createRequire(import.meta.url).resolve("espruino/bin/espruino-cli.js");

// With no board file of its own, and with these URLs, the CLI would ask espruino.com.
const BOARD_FILE = JSON.stringify({ info: { name: "espruino-snake", builtin_modules: ["Storage"] } });
const OFFLINE = [
  "MODULE_URL=",
  "COMPILATION=false",
  "SAVE_ON_SEND=0",
  "STORE_LINE_NUMBERS=false",
  "RESET_BEFORE_SEND=false",
];

/** Starts the espruino CLI in a folder of its own; with `code`, to send that to the board. */
export function spawnCli(port: string, baud: number, flags: string[], code?: string) {
  const folder = mkdtempSync(join(tmpdir(), "espruino-snake-"));
  writeFileSync(join(folder, "board.json"), BOARD_FILE);
  if (code) writeFileSync(join(folder, "upload.js"), code);
  const kind = kindOfPort(port);
  const words = [
    ...(code ? [join(folder, "upload.js")] : []),
    ...(kind.startsWith("bluetooth") ? [] : ["--no-ble"]),
    ...[
      kind === "bluetooth-name" ? "-d" : "-p",
      port,
      "-b",
      String(baud),
      "--board",
      join(folder, "board.json"),
    ],
    ...OFFLINE.flatMap((setting) => ["--config", setting]),
    ...flags,
  ];
  const child = spawn(process.execPath, [CLI, ...words]);
  const cleanUp = () => {
    child.kill("SIGKILL");
    rmSync(folder, { recursive: true, force: true });
  };
  process.once("exit", cleanUp);
  child.stdin.on("error", () => {});
  const exited = new Promise<void>((resolve) => child.on("close", () => resolve()));
  return {
    exited,
    write: (text: string) => void child.stdin.write(text, "latin1"),
    onOutput(listener: (text: string) => void) {
      for (const stream of [child.stdout, child.stderr])
        stream.on("data", (data: Buffer) => listener(data.toString("latin1")));
    },
    stop() {
      process.off("exit", cleanUp);
      cleanUp();
      return exited;
    },
  };
}
