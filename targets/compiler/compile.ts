import { transform } from "esbuild";
import type { Translator } from "./bundle";
import { cached } from "./cache";
import { type Aliases, linkModules, linkProgram } from "./link";
import { PACKAGE_ROOT } from "./root";

// The compiler's entry in Node. A browser has no disk, so it is given a linked program and calls `translate`.

export { METHODS, STATICS, TYPED_ARRAYS } from "./builtins";
export { linkProgram };

/** The translator is loaded only when the cache cannot answer. */
export const translateCached: Translator = (program, constants, options) =>
  cached([program, constants, options], async () =>
    (await import("./translate")).translate(program, constants, options, transform),
  );

/** An entry point of this package as a bundle for any board. */
export const compile = async (entry: string, constants: Record<string, unknown>) =>
  (await translateCached((await linkProgram(entry)).program, constants, {})).code;

/** An entry point as it is written, as one script for V8. */
export const link = async (entry: string, constants: Record<string, unknown>, aliases?: Aliases) =>
  (await linkModules(entry, PACKAGE_ROOT, constants, aliases)).code;
