import { statSync, watch } from "node:fs";
import { dirname, resolve } from "node:path";
import { CompileError } from "../compiler/bundle";
import { UserError } from "../formats/user-error";

/** An editor's save is several changes in a row. */
const SETTLE_MS = 80;
const SOURCE_FILE = /\.[cm]?[jt]s$/;

/**
 * Calls `onChange` when one of these files, or anything in one of these folders, changes; and with `isWide`, any
 * source file beside them. Returns the way to stop.
 */
function watchPaths(paths: readonly string[], isWide: boolean, onChange: () => void) {
  const wanted = new Set(paths.map((path) => resolve(path)));
  const isFolder = (path: string) => statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const matters = (folder: string, name: string) =>
    wanted.has(folder) || wanted.has(resolve(folder, name)) || (isWide && SOURCE_FILE.test(name));
  // Folders are watched, since many editors save by putting a new file in the old one's place.
  const folders = new Set([...wanted].map((path) => (isFolder(path) ? path : dirname(path))));
  let timer: NodeJS.Timeout | undefined;
  const watchers = [...folders].filter(isFolder).map((folder) =>
    watch(folder, (_, name) => {
      if (name && !matters(folder, name)) return;
      clearTimeout(timer);
      timer = setTimeout(onChange, SETTLE_MS);
    }).on("error", onChange),
  );
  return () => watchers.forEach((watcher) => watcher.close());
}

/**
 * Runs `rebuild` after each change, one run at a time. It gives the paths to watch from then on. If it fails,
 * `onFault` is told why, and the cure may lie in a file that no build has used yet. Returns the way to stop.
 */
export function onEachChange(
  paths: readonly string[],
  rebuild: () => Promise<readonly string[]>,
  onFault: (message: string) => void,
) {
  let runs = Promise.resolve();
  const run = async () => {
    const stopOld = stop;
    try {
      paths = await rebuild();
      stop = watchPaths(paths, false, queue);
    } catch (error) {
      if (!(error instanceof UserError || error instanceof CompileError)) throw error;
      const faultyFile = /^(.+?):\d+: /.exec(error.message)?.[1];
      stop = watchPaths(faultyFile ? [...paths, faultyFile] : paths, true, queue);
      onFault(error.message);
    }
    stopOld();
  };
  const queue = () => void (runs = runs.then(run));
  let stop = watchPaths(paths, false, queue);
  return () => stop();
}

/** The `onFault` of a command that prints lines. */
export const printFault = (message: string) => console.error(`error: ${message}\nWaiting for a change.`);
