import type { SourceMap } from "./locate";

/** A fault in the program that is being compiled. Its message gives the file, the line and the way out. */
export class CompileError extends Error {}

/** TypeScript modules as one JavaScript module. */
export interface Linked {
  code: string;
  /** Its source map, as JSON. */
  map: string;
}

/** All that a translation needs from the disk. */
export interface Program {
  main: Linked;
  /** `runtime/index.ts`. */
  runtime: Linked;
}

export interface Options {
  /** Text to start the bundle with. */
  banner?: string;
  /** The board's `process.env.BOARD`. Without it, the program may use what any board has. */
  espruinoName?: string;
  /** The board can compile functions to machine code. */
  hasJit?: boolean;
  /** Write Espruino's tokens in place of text. Only Espruino, or a model of it, can read the result. */
  pretokenise?: boolean;
  /** Storage is plentiful, so tokens come without the aliases that save bytes at the cost of memory. */
  isRoomy?: boolean;
  /** The whole program promises what the "unchecked" mark promises of one function. */
  unchecked?: boolean;
  /** Names of methods. On each object that has all of them, they must run without allocating. */
  allocationFree?: string[];
}

export interface Bundle {
  /** One line: of ASCII, or if it is pretokenised, of a letter for each byte. */
  code: string;
  map: SourceMap;
  /** What may go wrong on a board though the program builds. Each starts with a file and a line. */
  warnings?: string[];
}

/** `constants` are globals in the source, which it must only read. */
export type Translator = (
  program: Program,
  constants: Record<string, unknown>,
  options: Options,
) => Promise<Bundle>;
