import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

let folder = dirname(fileURLToPath(import.meta.url));
while (!existsSync(join(folder, "package.json"))) folder = dirname(folder);

/** The package that holds the compiler, whether that runs from its source or from dist. */
export const PACKAGE_ROOT = folder;
