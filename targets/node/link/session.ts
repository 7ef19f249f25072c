import { join } from "node:path";
import { BOARDS } from "../../boards";
import { compile } from "../../compiler/compile";
import { formatBackup } from "../../formats/backup";
import { UserError } from "../../formats/user-error";
import { type Connection, identify, withBoard } from "../../link/connect";
import { checksumOf } from "../../link/console";
import type { Host } from "../../link/host";
import { statePath, writeWhole } from "../files";
import { type ConfigOptions, flagOf, loadConfig, loadConfigFor, namesBoard, warnOf } from "../options";
import { PACKAGE_ROOT } from "../package";
import { createProgress } from "../progress";
import { agrees } from "../terminal/question";
import { findPort } from "./ports";

// What the commands that talk to a board share: the terminal as their host, and the way from flags to a connection.

export type SessionOptions = ConfigOptions & { port?: string; baud?: number; yes?: boolean };

const SIGNALS = { SIGINT: 130, SIGTERM: 143 };

/** A first signal lets the board be left in order. A second ends the command now, by way of its exit handlers. */
function stopOnSignals() {
  const stop = new AbortController();
  for (const [name, status] of Object.entries(SIGNALS))
    process.on(name, () => (stop.signal.aborted ? process.exit(status) : stop.abort()));
  // A terminal that closes is only a reader that has left.
  process.on("SIGHUP", () => {});
  return stop.signal;
}

function terminalHost(port: string, options: SessionOptions): Host & { endProgress(): void } {
  let progress: ReturnType<typeof createProgress> | undefined;
  const endProgress = () => void (progress = progress?.end() ?? undefined);
  return {
    say: console.log,
    progress(fraction) {
      (progress ??= createProgress("Uploading")).show(fraction);
      if (fraction === 1) endProgress();
    },
    endProgress,
    async confirmReplacing(question) {
      console.log(question);
      if (!options.yes && !(await agrees("Replace it?")))
        throw new UserError(
          `${port}: nothing was changed. To replace that program, run this again with --yes.`,
        );
    },
    keep(save) {
      const path = statePath(`board-save-${checksumOf(save).toString(16)}.json`);
      try {
        writeWhole(path, formatBackup(save));
      } catch (error) {
        throw new UserError(
          `nothing was changed, since no copy of the board's save can be kept (XDG_STATE_HOME sets where): ${(error as Error).message}`,
        );
      }
      return path;
    },
    tool: (name, constants = {}) => compile(join(PACKAGE_ROOT, "targets/tools", name), constants),
    toChoose: (key, value) => `use ${flagOf(key)} ${value}`,
    toCheckUp: 'run "espruino-snake doctor"',
    signal: stopOnSignals(),
  };
}

/** The config, if a flag or the file names its board. If none is named, settings that suit no board are refused. */
export function namedConfig(options: SessionOptions) {
  const suits = (board: string) => {
    try {
      return !!loadConfigFor(board, options);
    } catch {
      return false;
    }
  };
  return namesBoard(options) || !Object.keys(BOARDS).some(suits) ? loadConfig(options) : undefined;
}

/** The config for the board that answered. */
export function configFor(connection: Connection, host: Host, options: SessionOptions) {
  const named = namedConfig(options);
  const board = identify(connection, named?.board, host);
  const config = named ?? loadConfigFor(board, options);
  warnOf(config);
  return config;
}

export async function session<T>(
  options: SessionOptions,
  task: (connection: Connection, host: Host) => Promise<T>,
) {
  const expected = { board: namedConfig(options)?.board, baud: options.baud };
  const port = await findPort(options.port);
  const host = terminalHost(port.name, options);
  return withBoard(port, expected, host, (connection) => task(connection, host)).finally(host.endProgress);
}
