import type { Program } from "../../compiler/bundle";
import type { FirmwareSource } from "../../edition/firmware";

// The files beside the page that let it compile. It asks for them only when a bundle is wanted.

export const FILES = {
  sources: "sources.json",
  worker: "compiler.js",
  esbuild: "esbuild.js",
  wasm: "esbuild.wasm",
};

/** The modules of each program, linked, with the wiring left open. */
export interface Sources {
  /** By a board's `entry`. */
  games: Record<string, FirmwareSource>;
  /** By their names in `targets/tools`. */
  tools: Record<string, Program>;
}
