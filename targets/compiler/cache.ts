import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { version } from "esbuild";
import type { Bundle } from "./bundle";
import { PACKAGE_ROOT } from "./root";

// A bundle is kept under a hash of all that it is made from: the linked program, which is linked afresh each time,
// its constants and options, and the compiler's own code. So there is no way for one to be stale.

const KEPT = 200;

/** In a clone, beside its packages. An installed package is never written to. */
const folder = () =>
  existsSync(join(PACKAGE_ROOT, "build.mjs"))
    ? join(PACKAGE_ROOT, "node_modules/.cache/espruino-snake/bundles")
    : join(
        process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || join(homedir(), ".cache"),
        "espruino-snake",
        "bundles",
      );

/** The code that is running. Built, this file holds the rest or names it by its hash. */
function compilerFiles() {
  const self = fileURLToPath(import.meta.url);
  if (!self.endsWith(".ts")) return [self];
  const names = readdirSync(dirname(self), { recursive: true, encoding: "utf8" });
  return names
    .filter((name) => name.endsWith(".ts"))
    .sort()
    .map((name) => join(dirname(self), name));
}

const COMPILER = [...compilerFiles(), join(PACKAGE_ROOT, "package.json")].reduce(
  (hash, file) => hash.update(readFileSync(file)),
  createHash("sha256").update(version),
);

const checksumOf = (text: string) => createHash("sha256").update(text).digest("hex");

/** An entry is two lines: a checksum, and the bundle as JSON. One that is missing or damaged gives nothing. */
function find(path: string): Bundle | undefined {
  try {
    const [checksum, json] = readFileSync(path, "utf8").split("\n");
    return checksum === checksumOf(json) ? JSON.parse(json) : undefined;
  } catch {
    return undefined;
  }
}

function keep(path: string, bundle: Bundle) {
  const home = dirname(path);
  mkdirSync(home, { recursive: true });
  const draft = `${path}.${Math.random()}`;
  const json = JSON.stringify(bundle);
  writeFileSync(draft, `${checksumOf(json)}\n${json}`);
  renameSync(draft, path);
  const files = readdirSync(home).map(
    (name) => [statSync(join(home, name)).mtimeMs, join(home, name)] as const,
  );
  for (const [, file] of files.sort(([a], [b]) => b - a).slice(KEPT)) rmSync(file, { force: true });
}

export const entryPath = (madeFrom: unknown) =>
  join(folder(), COMPILER.copy().update(JSON.stringify(madeFrom)).digest("hex"));

export async function cached(madeFrom: unknown, make: () => Promise<Bundle>): Promise<Bundle> {
  const path = entryPath(madeFrom);
  const found = find(path);
  if (found) return found;
  const bundle = await make();
  try {
    keep(path, bundle);
  } catch {
    // A cache that cannot be written costs time, and nothing else.
  }
  return bundle;
}
