import { join, resolve } from "node:path";
import { runInNewContext } from "node:vm";
import { build, type BuildFailure, type BuildOptions, type Plugin } from "esbuild";
import { INSTEAD } from "./builtins";
import { CompileError, type Linked, type Program } from "./bundle";
import { BUNDLE_FILE, placesIn } from "./locate";
import { PACKAGE_ROOT } from "./root";

// From TypeScript modules to one JavaScript module, which is esbuild's work.

const BUNDLE = {
  bundle: true,
  write: false,
  metafile: true,
  sourcemap: "external",
  sourcesContent: false,
  outfile: "bundle.js",
  logLevel: "silent",
  logOverride: { "direct-eval": "error" },
  // Stated here because esbuild reads no tsconfig.json once this package is inside node_modules.
  tsconfigRaw: {},
  target: "es2022",
  supported: { "optional-chain": false, "logical-assignment": false },
} satisfies BuildOptions;

async function bundle(
  entry: string,
  root: string,
  options: BuildOptions,
): Promise<Linked & { inputs: string[] }> {
  try {
    const { outputFiles, metafile } = await build({
      ...BUNDLE,
      ...options,
      ...{ write: false, metafile: true },
      entryPoints: [entry],
      absWorkingDir: root,
    });
    const [map, code] = outputFiles!.map(({ text }) => text);
    const files = Object.keys(metafile!.inputs).filter((path) => !path.startsWith("<"));
    return { code, map, inputs: files.map((path) => resolve(root, path)) };
  } catch (error) {
    const [first] = (error as BuildFailure).errors ?? [];
    if (!first) throw error;
    if (first.detail instanceof CompileError) throw first.detail;
    const why = first.id === "direct-eval" ? `Espruino lacks eval. Write ${INSTEAD.eval}.` : first.text;
    throw new CompileError(
      `${first.location ? `${first.location.file}:${first.location.line}` : entry}: ${why}`,
    );
  }
}

const isBakeable = (value: unknown): boolean =>
  Array.isArray(value)
    ? value.every(isBakeable)
    : ["string", "boolean"].includes(typeof value) || Number.isFinite(value);

/** Runs each `*.baked.ts` module now, and bundles the values that it exports in its place. */
const bake = (root: string, inputs: string[]): Plugin => ({
  name: "bake",
  setup(bundler) {
    bundler.onLoad({ filter: /\.baked\.ts$/ }, async ({ path }) => {
      const baked = await bundle(path, root, {
        globalName: "baked",
        minifyWhitespace: true,
        supported: { "template-literal": false },
      });
      inputs.push(...baked.inputs);
      const map = JSON.parse(baked.map);
      const file = (map.sources as string[]).at(-1);
      let exported: Record<string, unknown> | undefined;
      try {
        exported = runInNewContext(`${baked.code};baked`, {}, { filename: BUNDLE_FILE });
      } catch (error) {
        throw new CompileError(
          `${placesIn((error as Error).stack?.replace(/^.*?\n {4}at/s, "") ?? "", map)[0] ?? file}: ${(error as Error).message ?? error}`,
        );
      }
      const lines = Object.entries(exported ?? {}).flatMap(([name, value]) => {
        if (isBakeable(value)) return `export const ${name} = ${JSON.stringify(value)};`;
        throw new CompileError(
          `${file}: ${name} cannot be baked. Export only strings, numbers, booleans and arrays of them.`,
        );
      });
      return { contents: lines.join(" ") };
    });
  },
});

/** The file to take for each of some imported names. */
export type Aliases = Record<string, string>;

/** Bundles an entry point as it is written. Any `constants` become globals in the source. */
export async function linkModules(
  entry: string,
  root: string,
  constants: Record<string, unknown> = {},
  alias: Aliases = {},
) {
  const define = {
    // A board's own modules are not esbuild's to find.
    require: "global.require",
    ...Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
  };
  const baked: string[] = [];
  const linked = await bundle(resolve(entry), root, {
    format: "esm",
    define,
    alias,
    plugins: [bake(root, baked)],
  });
  return { ...linked, inputs: [...new Set([...linked.inputs, ...baked])] };
}

/** A program, and the source files that it was made from. */
export async function linkProgram(
  entry: string,
  root = PACKAGE_ROOT,
  aliases?: Aliases,
): Promise<{ program: Program; inputs: string[] }> {
  const [{ inputs, ...main }, { code, map }] = await Promise.all([
    linkModules(entry, root, {}, aliases),
    linkModules(join(PACKAGE_ROOT, "targets/compiler/runtime/index.ts"), PACKAGE_ROOT),
  ]);
  return { program: { main, runtime: { code, map } }, inputs };
}
