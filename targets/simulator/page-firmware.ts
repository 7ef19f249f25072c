import type { Bundle, Program } from "../compiler/bundle";
import type { FirmwareSource, Packs } from "../edition/firmware";
import type { Config } from "../formats/config";
import { addBuzzer } from "./buzzer";

// What the build hands to the page: the bundle for a first visit, and a compiler for all others.

/** All that decides which bundle is built. */
export interface Order {
  config: Config;
  /** A pack of levels in place of the built-in ones. */
  campaign?: string;
}

export type Firmware = Order & Bundle;

/** A program that is served in place of the game. Its page has no compiler, and plays `firmware` alone. */
export interface OwnProgram {
  name: string;
  /** The server tells of each new build. */
  isWatched: boolean;
}

/** The global `PREBUILT`, from `firmware.js`. */
export interface Prebuilt {
  /** A hash of all that a bundle is made from but its order. */
  buildId: string;
  firmware: Firmware;
  packs: Packs;
  program?: OwnProgram;
}

/** The global `COMPILER`, from `compiler.js`. It is a script, since a page opened as a file may load nothing else. */
export interface Compiler {
  /** The worker's whole program. */
  worker: string;
  /** The game's modules, linked, by a board's `entry`. */
  games: Record<string, FirmwareSource>;
  /** By their names in `targets/tools`. */
  tools: Record<string, Program>;
}

/**
 * The page has a loudspeaker, so each board that it plays on gets a buzzer if it can take one. A Pixl.js does not:
 * the tunes would take the room of a mode, and its replays would no longer fit.
 */
export const withBuzzer = (config: Config) => (config.board === "pixl" ? config : addBuzzer(config));
