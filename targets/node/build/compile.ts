import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { build, type BuildOptions, type Plugin, transform } from "esbuild";
import { UserError } from "../../formats/user-error";
import { PACKAGE_ROOT } from "../package";
import { optimise } from "./optimise";
import { polish } from "./optimise/polish";
import { findTraps } from "./traps";

// Stated here because esbuild reads no tsconfig.json once this package is inside node_modules.
const BUNDLE = {
  bundle: true,
  write: false,
  logLevel: "silent",
  tsconfigRaw: {},
  target: "es2018",
} satisfies BuildOptions;

/** Runs each `*.baked.ts` module now, and bundles the strings that it exports in its place. */
const bake: Plugin = {
  name: "bake",
  setup(bundler) {
    bundler.onLoad({ filter: /\.baked\.ts$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...BUNDLE, entryPoints: [path], globalName: "baked" });
      const exported = runInNewContext(`${outputFiles[0].text};baked`) as Record<string, string>;
      const lines = Object.entries(exported).map(
        ([name, bytes]) => `export const ${name} = atob("${btoa(bytes)}");`,
      );
      return { contents: lines.join("\n") };
    });
  },
};

/** Bundles an entry point as it is written, for V8: what the optimiser starts from. */
export async function link(entry: string, constants: Record<string, unknown>) {
  const define = Object.fromEntries(
    Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  try {
    const { outputFiles } = await build({
      ...BUNDLE,
      entryPoints: [entry],
      format: "esm",
      define,
      plugins: [bake],
    });
    return outputFiles[0].text;
  } catch (error) {
    throw new UserError((error as Error).message);
  }
}

/**
 * The properties that can be given short names: those that the program makes up itself, and that neither
 * Espruino, JavaScript nor `publicFile` knows. A name of over four letters costs a second block, and a slower search.
 */
function privateProperties(code: string, publicFile: string) {
  const known = [join(PACKAGE_ROOT, "hal/espruino/globals.d.ts"), publicFile].flatMap(
    (file) => readFileSync(file, "utf8").match(/\w+/g) ?? [],
  );
  const isBuiltIn = (name: string) =>
    [Math, JSON, Array, String, Object, [], "", () => {}, new Uint8Array()].some(
      (value) => name in Object(value),
    );
  const made = new Set(Array.from(code.matchAll(/^ *(\w+): /gm), (match) => match[1]));
  return new RegExp(`^(${[...made].filter((name) => !known.includes(name) && !isBuiltIn(name)).join("|")})$`);
}

/**
 * Compiles an entry point to one line of ASCII for Espruino. `constants` become globals in the source.
 * The properties named in `publicFile` are read from the console, and keep their names.
 */
export async function compile(entry: string, constants: Record<string, unknown>, publicFile = entry) {
  const optimised = optimise(await link(entry, constants));
  // In a function: at the top level, short names would collide with Espruino's `g` and `E`. It is called by
  // a name, because a stack trace makes a copy in RAM of each nameless function on it, and this one would not fit.
  const minified = await transform(`((main) => main())(() => {${optimised}})`, {
    minify: true,
    mangleProps: privateProperties(optimised, publicFile),
    target: "es2015",
    supported: { "template-literal": false },
  });
  const code = polish(minified.code);
  const traps = findTraps(code);
  if (traps.length > 0)
    throw new UserError(`the bundle holds what Espruino rejects or gets wrong:\n  ${traps.join("\n  ")}`);
  return code.trim();
}
