// node build.mjs                  dist/: the firmware, the command, the library and the page
// node build.mjs --command-only   just enough to run the command
// node build.mjs --script FILE    bundles a development script with the sources it imports, and runs it
// Any other arguments go to `espruino-snake build`.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = dirname(fileURLToPath(import.meta.url));
const args = process.argv.slice(2);

function run(command, words, options = {}) {
  const { status } = spawnSync(command, words, { stdio: "inherit", ...options });
  if (status !== 0) process.exit(status ?? 1);
}

// So that a fresh clone needs no step before `npm start` or `npm test`. The install scripts are those of
// the espruino CLI's Bluetooth extras, which download binaries.
if (!existsSync(join(root, "node_modules", "esbuild"))) {
  console.error("Installing dependencies (once)...");
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--loglevel=error"], {
    cwd: root,
    shell: process.platform === "win32",
  });
}
const { build } = await import("esbuild");

const bundle = (entry, outfile, options) =>
  build({
    absWorkingDir: root,
    entryPoints: [entry],
    outfile,
    bundle: true,
    format: "esm",
    target: "es2022",
    logLevel: "warning",
    ...options,
  }).catch(() => process.exit(1));
const FOR_NODE = { platform: "node", packages: "external" };

async function runScript(entry, words) {
  const outfile = join(root, "node_modules", ".cache", "espruino-snake", `${entry.replace(/\W/g, "-")}.mjs`);
  await bundle(entry, outfile, FOR_NODE);
  run(process.execPath, [outfile, ...words]);
}

/** The command and the simulator's entry. In pieces, so that each loads only the packages that it uses. */
async function buildCommand() {
  const { metafile } = await bundle(undefined, undefined, {
    ...FOR_NODE,
    entryPoints: { cli: "targets/node/main.ts", simulator: "targets/node/library.ts" },
    outdir: "dist",
    splitting: true,
    chunkNames: "cli/[name]-[hash]",
    metafile: true,
  });
  for (const name of readdirSync(join(root, "dist/cli")))
    if (!(`dist/cli/${name}` in metafile.outputs)) rmSync(join(root, "dist/cli", name), { force: true });
}

function writeTypes(project) {
  const tsc = join(root, "node_modules", "typescript", "bin", "tsc");
  run(process.execPath, [tsc, "-p", project], { cwd: root });
}

async function buildLibrary() {
  await bundle("src/index.ts", "dist/index.js");
  writeTypes("tsconfig.library.json");
}

/** What an editor and Node see of the HAL. A build for a board takes its source. */
async function buildHal() {
  await bundle("targets/hal/index.ts", "dist/hal.js", { alias: { "#board": "./targets/hal/no-board.ts" } });
  writeTypes("tsconfig.hal.json");
  // So that they suit any tsconfig: "nodenext" wants extensions, and "isolatedModules" cannot read a const enum.
  const types = join(root, "dist/types/firmware");
  for (const name of readdirSync(types, { recursive: true }).filter((each) => each.endsWith(".d.ts"))) {
    const text = readFileSync(join(types, name), "utf8");
    const portable = text.replace(/(from "\.[^"]+?)(\.js)?"/g, '$1.js"').replaceAll("const enum", "enum");
    writeFileSync(join(types, name), portable);
  }
}

async function buildPage() {
  await bundle("targets/web/main.ts", "dist/web/page.js", {
    format: "iife",
    minify: true,
    loader: { ".html": "text" },
  });
  await bundle("targets/web/compiler/worker.ts", "dist/page-worker.js", { format: "iife", minify: true });
  cpSync(join(root, "targets/web/index.html"), join(root, "dist/web/index.html"));
}

if (args[0] === "--script") await runScript(args[1], args.slice(2));
else {
  await buildCommand();
  await buildPage();
  if (args[0] !== "--command-only") {
    await buildLibrary();
    await buildHal();
    run(process.execPath, [join(root, "dist/cli.js"), "build", "--out", join(root, "dist"), ...args]);
  }
}
