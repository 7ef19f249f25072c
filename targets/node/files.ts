import {
  closeSync,
  lstatSync,
  mkdirSync,
  openSync,
  readlinkSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { requireSize } from "../formats/text";
import { UserError } from "../formats/user-error";

const CAUSES: Record<string, string> = {
  ENOENT: "no such file or folder; check the path",
  ENOTDIR: "part of this path is a file, not a folder; check the path",
  EEXIST: "part of this path is a file, not a folder; check the path",
  EISDIR: "this is a folder; name a file",
  EACCES: "no permission; choose another place, or change its permissions",
  EPERM: "no permission; choose another place, or change its permissions",
  ELOOP: "this link leads back to itself; mend it",
  EROFS: "the disk is read-only; choose another place",
  ENOSPC: "the disk is full; make room",
};

/** Does something with a path, and turns the system's refusal into a message about that path. */
export function onFile<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code ? new UserError(`${path}: ${CAUSES[code] ?? message}`) : error;
  }
}

/** A file in pieces. One past the limit is refused before it is read; a pipe, as soon as it passes it. */
function* chunksOf(path: string, kind: string, limit: number): Generator<Uint8Array> {
  requireSize(
    path,
    kind,
    onFile(path, () => statSync(path).size),
    limit,
  );
  const handle = onFile(path, () => openSync(path, "r"));
  try {
    for (let total = 0; ;) {
      const chunk = new Uint8Array(64 * 1024);
      const count = onFile(path, () => readSync(handle, chunk));
      if (count === 0) return;
      requireSize(path, kind, (total += count), limit);
      yield chunk.subarray(0, count);
    }
  } finally {
    closeSync(handle);
  }
}

export const readLimited = (path: string, kind: string, limit: number) =>
  Buffer.concat([...chunksOf(path, kind, limit)]);

/** Where a symbolic link leads, whether or not there is a file yet. Any other path is its own answer. */
export function behindLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return behindLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** A file that takes the place of the old one only when it is finished, so that a failure costs nothing. */
export function createDraft(path: string) {
  const existing = onFile(path, () => statSync(path, { throwIfNoEntry: false }));
  // A pipe or a device, such as /dev/stdout, must be written to and not replaced.
  const isStream = existing && !existing.isFile();
  const target = isStream ? path : onFile(path, () => behindLinks(path));
  const draft = isStream ? path : `${target}.${process.pid}.tmp`;
  const handle = onFile(path, () => {
    mkdirSync(dirname(target), { recursive: true });
    return openSync(draft, "w", existing?.mode);
  });
  const discard = () => !isStream && rmSync(draft, { force: true });
  process.once("exit", discard);
  return {
    write: (data: string | Uint8Array) => onFile(path, () => writeFileSync(handle, data)),
    finish() {
      closeSync(handle);
      if (!isStream) onFile(path, () => renameSync(draft, target));
      process.off("exit", discard);
    },
  };
}

export function writeWhole(path: string, data: string | Uint8Array) {
  const draft = createDraft(path);
  draft.write(data);
  draft.finish();
}

/** A file of the user's own that outlives a run: the simulator's saves, and copies of a board's. */
export const statePath = (name: string) =>
  join(
    process.env.XDG_STATE_HOME || process.env.LOCALAPPDATA || join(homedir(), ".local", "state"),
    "espruino-snake",
    name,
  );
