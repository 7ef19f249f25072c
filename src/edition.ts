import type { Slot } from "./save/format";

/**
 * What one bundle of the game holds, beside its board's display and controls. The build gives it as a constant,
 * and drops all code that it leaves unused.
 */
export interface Edition {
  /** True under the name of each mode that is in it. */
  modes: Readonly<Record<string, boolean>>;
  /** It has the colour look, for a display in colour, in place of the one-bit look. */
  isInColour?: boolean;
  /** Its menu has the row that turns the sound off. */
  hasSoundRow: boolean;
  /** The labels of rows that the menu leaves out. */
  hiddenRows?: readonly string[];
  /** A mode with something to explain does so before it starts. */
  hasBriefings: boolean;
  /** What a new game waits before it moves. */
  startWaitMs: number;
  /** A turn ends that wait, and the one after a pause. */
  turnEndsWait: boolean;
  /** A game with no seed has its press's moment as one, not as its random state. That takes a Pixl.js 5 ms more. */
  momentIsSeed: boolean;
  /** Between lives, levels and rounds, quitting takes a press of a second button. */
  confirmsQuit: boolean;
  /** The demo that the title starts ends when the display dims. Otherwise it goes on until the display is off. */
  dimmingEndsDemo: boolean;
}

/** The packed levels. These are functions so that their text stays in flash until it is asked for. */
export interface Levels {
  mazes(): string[];
  mazeNames(): string[];
  /** By maze: the slot of its records, and the score that its medals are multiples of in Classic and in Rush. */
  mazeSlots(): Slot[];
  classicScales(): number[];
  rushScales(): number[];
  campaign(): string[];
  adventure(): string[];
  /** The slots of their records, if they are the user's own. The built-in ones go by their places. */
  ownAdventureSlots(): string[] | null;
  /** Blockade's. The first is the plain walled field. */
  arenas(): string[];
}
