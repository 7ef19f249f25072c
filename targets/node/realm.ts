import { createContext, runInContext } from "node:vm";
import { ARRAY_GLOBALS } from "../../hal/virtual/arrays";
import type { Realm } from "../../hal/virtual/board";
import { METHODS, STATICS, TYPED_ARRAYS } from "../compiler/compile";
import { BUNDLE_FILE } from "../compiler/locate";

/** What the build writes though a source may not, and what V8 itself leans on. */
const ALSO_KEPT = ["eval", "globalThis", "length", "name", "prototype", "__proto__", "stackTraceLimit"];

/** Runs in a program's own context, and takes away all of the language that Espruino is not known to have. */
function narrow(statics: typeof STATICS, methods: Record<string, string[]>, kept: string[]) {
  const { getOwnPropertyNames } = Object;
  const world = globalThis as unknown as Record<string, { prototype: object }>;
  const keepOnly = (owner: object, names: string[]) => {
    for (const name of getOwnPropertyNames(owner))
      if (!names.includes(name) && !kept.includes(name)) delete (owner as Record<string, unknown>)[name];
  };
  for (const name of Object.keys(statics).filter((name) => !kept.includes(name) && world[name])) {
    if (methods[name]) keepOnly(world[name].prototype, methods[name].concat(methods.Object));
    keepOnly(world[name], statics[name]);
  }
  keepOnly(world, Object.keys(statics));

  // As on an ESP32, Math.random starts the same at each boot.
  let state = 1;
  Math.random = () => ((state = (state * 48271) % 2147483647) - 1) / 2147483646;
}

// The typed arrays are the board's own, and inherit from V8's.
for (const [kind, { prototype }] of Object.entries(ARRAY_GLOBALS)) {
  if (!TYPED_ARRAYS.includes(kind)) continue;
  for (const name of Object.getOwnPropertyNames(Object.getPrototypeOf(Uint8Array.prototype)))
    if (![...METHODS.TypedArray, ...METHODS.Object].includes(name))
      Object.defineProperty(prototype, name, { value: undefined, writable: true });
}

/** Gives a program globals of its own. It keeps mistakes in; it is no defence against a hostile program. */
export const nodeRealm: Realm = (globals) => {
  const kept = [...ALSO_KEPT, ...Object.keys(globals)];
  const context = createContext(globals);
  runInContext(`(${narrow})(...${JSON.stringify([STATICS, METHODS, kept])})`, context);
  return (code) => runInContext(code, context, { filename: BUNDLE_FILE });
};
