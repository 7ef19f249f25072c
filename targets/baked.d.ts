// Constants that the build writes into each bundle.

declare const WIRING: import("../hal/wiring").Wiring;
declare const EDITION: import("../src/edition").Edition;
declare const MAZES: string[];
declare const MAZE_NAMES: string[];
declare const MAZE_SLOTS: import("../src/save/format").Slot[];
declare const CLASSIC_SCALES: number[];
declare const RUSH_SCALES: number[];
declare const CAMPAIGN: string[];
declare const ADVENTURE: string[];
declare const OWN_ADVENTURE_SLOTS: string[] | null;
declare const ARENAS: string[];
/** Only in a program of one's own. */
declare const SAVE_FILE: string;
declare const SAVE_PATTERN: string;

/** The build puts the board's file from `boards/entries` here. */
declare module "#board" {
  export function createBoard(): import("../hal/board").Board;
}
