import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { bluetoothAdvice } from "../../link/symptoms";
import { UserError } from "../../formats/user-error";
import { createReceiver, type Line } from "../../link/line";
import { PACKAGE_ROOT } from "../package";

const CONNECT_MS = 20_000;

// With no board file of its own, and with its usual addresses, the CLI would ask espruino.com.
const OFFLINE = [
  ...["--board", join(PACKAGE_ROOT, "targets/tools/espruino-cli-board.json")],
  ...["--config", "MODULE_URL=", "--config", "COMPILATION=false"],
];

/** A line by Bluetooth or TCP. With no file to upload, the espruino CLI is a terminal on its standard streams. */
export async function openThroughCli(
  port: string,
  kind: "tcp" | "bluetooth-name" | "bluetooth-address",
): Promise<Line> {
  const cli = createRequire(import.meta.url).resolve("espruino/bin/espruino-cli.js");
  const where = { tcp: ["--no-ble", "-p"], "bluetooth-name": ["-d"], "bluetooth-address": ["-p"] }[kind];
  // In a process group of its own, so that Ctrl-C leaves us the line on which to start the game again.
  const child = spawn(process.execPath, [cli, ...where, port, ...OFFLINE], {
    detached: true,
    windowsHide: true,
  });
  const kill = () => void child.kill("SIGKILL");
  process.once("exit", kill);
  child.stdin.on("error", () => {});
  const exited = new Promise<void>((resolve) => child.on("close", () => resolve()));
  const receiver = createReceiver();
  void exited.then(receiver.end);
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("latin1").on("data", receiver.push);

  const line: Line = {
    ...receiver,
    write: async (text) => void child.stdin.write(text, "latin1"),
    close() {
      process.off("exit", kill);
      kill();
      return exited;
    },
  };
  for (let said = "", deadline = line.now() + CONNECT_MS; !/^Connected/m.test(said);) {
    const more = await line.read(deadline - line.now());
    said += more;
    if (more) continue;
    await line.close();
    const fix =
      kind === "tcp"
        ? "Check the address."
        : `${bluetoothAdvice(port)} Check too that it is near and not connected to something else, and that the espruino CLI has its optional modules.`;
    throw new UserError(`${port}: the espruino CLI could not connect. ${fix}`);
  }
  return line;
}
