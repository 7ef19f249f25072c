import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { UserError } from "../../formats/user-error";
import { createProgress } from "../progress";
import { asciiJson, type BoardConsole } from "./console";
import { spawnCli } from "./espruino-cli";

const CHUNK = 400;
const CLI_START_MS = 15_000;
const CHUNK_MS = 5000;

/**
 * Writes `.bootcde` through the espruino CLI.
 *
 * The CLI talks to a loopback socket, and this passes its bytes on to the port that is already open. Left
 * to itself it opens only ports that udev lists, opening one restarts an ESP32, and it exits 0 whatever
 * happens. This way each chunk waits for the board to say that it has the last, and the progress is true.
 */
export async function upload(board: BoardConsole, bundle: string) {
  const lines: string[] = [];
  for (let at = 0; at < bundle.length; at += CHUNK) {
    const data = asciiJson(bundle.slice(at, at + CHUNK));
    lines.push(
      `require("Storage").write(".bootcde",${data},${at},${bundle.length});print("chunk"+${lines.length + 1}+".");`,
    );
  }

  let fromCli = "";
  const server = createServer((socket) => {
    // One connection, the CLI's; then nobody else can reach the board this way.
    server.close();
    socket.on("data", (data) => (fromCli += data.toString("latin1"))).on("error", () => {});
    board.onData = (text) => socket.write(text, "latin1");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cli = spawnCli(
    `tcp://127.0.0.1:${(server.address() as AddressInfo).port}`,
    board.baud,
    ["--sleep", "3600"],
    lines.join("\n"),
  );
  let cliSaid = "";
  let cliExited = false;
  cli.onOutput((text) => (cliSaid += text));
  void cli.exited.then(() => (cliExited = true));

  const progress = createProgress("Uploading");
  let [sent, done] = [0, 0];
  const failure = (cause: string) =>
    new UserError(
      `${board.port}: ${cause} at ${Math.floor((100 * done) / lines.length)}% of the upload. The records are safe. Check the cable, and run flash again.`,
    );
  board.forget();
  try {
    for (let deadline = Date.now() + CLI_START_MS; done < lines.length; await sleep(2)) {
      // All that is not a chunk goes straight on: the CLI begins by looking for the prompt.
      for (let end; sent === done && fromCli && ((end = fromCli.indexOf("\n") + 1) || fromCli === "\x03");) {
        const line = fromCli.slice(0, end || 1);
        fromCli = fromCli.slice(line.length);
        board.write(line);
        if (line.includes('print("chunk"')) sent++;
      }
      if (board.heard.includes(`chunk${done + 1}.`)) [done, deadline] = [done + 1, Date.now() + CHUNK_MS];
      const thrown = /Uncaught (.*)\n/.exec(board.heard.replaceAll("\r", ""));
      if (thrown) throw failure(`the board reported "${thrown[1]}"`);
      if (board.gone) throw failure("the connection was lost");
      if (cliExited) throw failure(`the espruino CLI stopped (${cliSaid.trim().split("\n").pop()})`);
      if (Date.now() > deadline) throw failure("the board stopped answering");
      progress.show(done / lines.length);
    }
  } finally {
    progress.end();
    board.onData = undefined;
    server.close();
    await cli.stop();
  }
}
