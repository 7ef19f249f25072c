import type { Button } from "../../hal/buttons";
import type { Paced } from "../../hal/clock";
import type { Context } from "../context";
import type { Direction } from "../engine/link";
import type { Outcome } from "../engine/tiles";
import type { PausedMovers, Setting, Slot } from "../save/format";
import type { MenuRow } from "../views/view";
import type { AdventureRules } from "./adventure/rules";
import type { Duel } from "./duel";
import type { Solo } from "./solo";

/** A way to play. Each is a file here, and a word in the list in `index.ts`. */
export interface ModeDefinition {
  /** What saves know it by. It never changes, and no other mode may take it. */
  id: number;
  /** What the config, the flags and replays call it. */
  name: string;
  /** It has no page among the records. */
  isUnranked?: boolean;
  /**
   * Runs at boot, and returns the function that opens the mode. A mode is opened whenever a screen needs it,
   * because on a board a function takes memory for as long as it exists.
   */
  create(context: Context, movers: Movers): () => Mode;
}

/** The kinds of thing that move on the field. An edition holds only those that its modes use. */
export interface Movers {
  solo: Solo;
  duel: Duel;
  adventure: AdventureRules;
}

/** One of an edition's modes. */
export interface ModeEntry extends Pick<ModeDefinition, "id" | "isUnranked"> {
  open(): Mode;
}

/** A mode as the settings stand now. */
export interface Mode {
  title: string;
  /** Where a new game would start. */
  level: string;
  /** The record that a new game would be for. With none it plays itself, and any press ends it. */
  slot?: Slot;
  /** Lines to read before it starts, if it needs any. */
  briefing?(): string;
  /**
   * Its rows in the menu, of which none depends on another's value. The title screen names what is chosen in the
   * first, unless that is the speed.
   */
  choices(): Choice[];
  /** The names of its records, and their slots if those do not simply count from 0. */
  records(): string[];
  slots?: Slot[];
  /** What the title says in place of a record, if the mode's are not scores. */
  progress?(): string;
  medals?: Medals;
  /** Sets up a game in that slot: a new one, or the one whose `save` gave `own`. The field is laid afterwards. */
  start(slot: Slot, own?: number[]): Game;
}

/** The score that earns a medal is a multiple of the record's scale. */
export interface Medals {
  /** Of bronze, silver and gold. */
  multiples: number[];
  /** In the order of the mode's `slots`. */
  scales: number[];
}

export interface Choice extends MenuRow {
  setting: Setting;
  /** The setting that holds the furthest value that may be chosen, if not all may. */
  unlockedBy?: Setting;
}

/** A game in progress. */
export interface Game {
  rules: Rules;
  /** Two people share the controls. Only a touch screen asks. */
  hasTwoPlayers?: boolean;
  /** Its words in the score bar. */
  label(): string;
  /** What stands before the score's counter, if that does not count prizes. */
  counterSign?: string;
  /** In Adventure: a bit for each kind of tile on the level. */
  kinds?(): number;
  /** What follows from a crash or a win. */
  judge(outcome: Outcome): Verdict;
  /** What a pause must keep beside the field and the score. */
  save?(): number[];
}

/** What moves on the field. The build makes sure that `tick`, which takes a step, and `steer` allocate nothing. */
export interface Rules extends Paced {
  /** Each puts the movers on a field that has its walls, and whose level is the world's `plan`. */
  begin(): void;
  resume(saved: PausedMovers): void;
  /** False for a press that asks for a pause. */
  steer(button: Button): boolean;
  dropTurns(): void;
  /** The way that the first head will face after the turns that wait. Only a touch screen asks, so only it has this. */
  heading?(): Direction;
  /** The cells of the heads. */
  heads(): number[];
  /** Draws all on the field but the level's walls and prizes. */
  draw(): void;
  status(): Status;
  save(): PausedMovers;
}

export interface Status {
  steps: number;
  length: number;
  /** Cells; or `Cell.None`. */
  head: number;
  food: number;
}

export interface Verdict {
  isWin: boolean;
  message: string;
  /** The cells where something crashed. */
  crashes: number[];
  /** If the game goes on: sets up its next life, level or round, and returns the words that announce it. */
  next?: () => string;
  /** Where it goes on, if not on the same level. */
  level?: string;
}
