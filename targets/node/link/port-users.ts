import { readdirSync, readFileSync, readlinkSync, realpathSync } from "node:fs";

// A lock keeps out only programs that ask for it. One that does not, such as `cat`, takes its share of the board's
// answers. Linux shows who has a device open; other systems have no /proc, and nobody is found.

/** A process may end at any moment, and another user's cannot be looked into. */
function orElse<T>(fallback: T, look: () => T) {
  try {
    return look();
  } catch {
    return fallback;
  }
}

const filesOf = (pid: string) =>
  orElse([], () => readdirSync(`/proc/${pid}/fd`)).map((fd) =>
    orElse("", () => readlinkSync(`/proc/${pid}/fd/${fd}`)),
  );

/** Another process that has this port open, as "cat (process 123)". */
export function otherUserOf(port: string) {
  const device = realpathSync(port);
  // The program that makes a virtual port holds both of its ends.
  const isItsMaker = (files: string[]) =>
    device.startsWith("/dev/pts/") && files.some((file) => file.endsWith("/ptmx"));
  const user = orElse([], () => readdirSync("/proc"))
    .filter((pid) => /^\d+$/.test(pid) && Number(pid) !== process.pid)
    .find((pid) => {
      const files = filesOf(pid);
      return files.includes(device) && !isItsMaker(files);
    });
  return (
    user &&
    `${orElse("a program", () => readFileSync(`/proc/${user}/comm`, "utf8").trim())} (process ${user})`
  );
}
