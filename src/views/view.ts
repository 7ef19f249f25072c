// The contract between the game and its look. The game says what is on a screen, in cells and words, and a view
// decides where and how it is drawn. A view is made from a display and the `World`, which it reads and never changes.
//
// A whole screen is some calls of `draw...`, back to front, and then `present`. A view may draw at each call, or gather
// them and draw in `present`. A `show...` method changes the screen that is there, at once. Those that a step calls
// must allocate nothing.

import { Thing } from "../engine/things";

export interface View {
  field: FieldView;
  snake: SnakeView;
  trails: TrailsView;
  adventure: AdventureView;
  bar: BarView;
  overlay: OverlayView;
  title: TitleView;
  menu: MenuView;
  records: RecordsView;
  /** Ends a whole screen. */
  present(): void;
}

/** How many kinds of bonus creature there are: a mouse, a fish and a snail. */
export const CREATURES = 3;

export interface FieldPlace {
  left: number;
  top: number;
  cellSize: number;
}

/** The level's walls and prizes, and what lies on single cells. */
export interface FieldView {
  /** Where it lies on the glass, in pixels. Only a view for a touch screen has this. */
  readonly place?: FieldPlace;
  /** The next press may start a game on this level. A view may use the wait to draw it out of sight. */
  prepare(level: string): void;
  /** The field has been laid anew, so no earlier picture of it will do. */
  invalidate(): void;
  /**
   * Draws the field as it stands: the walls, and those of the level's prizes that are left. `drawContents` draws the rest,
   * and is not called if the view still has the picture.
   */
  draw(drawContents: () => void): void;
  /** Whatever tile the cell has now, which is not a snake. */
  drawTile(cell: number): void;
  showTile(cell: number): void;
  drawCreature(kind: number, cell: number): void;
  showCreature(kind: number, cell: number): void;
}

export interface SnakeView {
  draw(): void;
  /** Both ends, after a step that neither ate nor crossed an edge. */
  showStep(): void;
  /** After any other step: the tail and the cell that it left. The head may have taken that, so it comes second. */
  showTail(): void;
  /** After any other step: the head and the neck. */
  showHead(): void;
  /** The head alone, which has not moved. What lies ahead of it may have changed. */
  showFace(): void;
}

/** Blockade's two trails. */
export interface TrailsView {
  draw(): void;
  showStep(): void;
}

export const MOST_STARS = 3;
/** On the map, in place of a level's stars. */
export const LOCKED = 4;
export const LEVELS_IN_WORLD = 6;
/** What a world teaches. */
export const emblemOf = (world: number) => [Thing.PortalA, Thing.Key, Thing.HazardAcross, Thing.Feast][world];

/** Adventure's field, which is the world's `looks`, and its screens. */
export interface AdventureView {
  /** All on the field but its walls, and in the bar the keys that the snake holds. */
  draw(keys: number): void;
  /** Two cells, after something has moved from one to the other. They need not lie side by side. */
  showMove(from: number, to: number): void;
  /** In the bar: the points; and the counter with the keys. */
  showPoints(): void;
  showSupplies(keys: number): void;
  /** In place of the bar: words at each end of it, 21 letters in all. */
  drawCaption(words: string, hint: string): void;
  /** In place of the bar: a tile, and at most 19 letters about it. */
  drawHelp(tile: number, words: string): void;
  /**
   * A whole screen: up to 24 levels' stars, a world to a row; the chosen one's name; and the stars in all.
   * A view that has room shows the hint, which is for controls that need one.
   */
  drawMap(stars: Uint8Array, cursor: number, name: string, total: string, hint: string): void;
  /** The place on the map that is drawn at a pixel; negative if none is. Only a view for a touch screen has this. */
  levelAt?(x: number, y: number): number;
}

/** The score bar. It reads the world's `score`. */
export interface BarView {
  /** The score's counter is drawn after its sign, unless that is "". `label` has at most 12 letters, or 8 beside a counter. */
  draw(label: string, counterSign: string): void;
  /** Other words in the label's place. It allocates nothing. */
  showLabel(label: string): void;
  /** The points, and the counter if there is one. */
  showScore(): void;
  /** The creature that is on the field, and the counts until it leaves. */
  drawCountdown(kind: number, count: number): void;
  showCountdown(kind: number, count: number): void;
  /** For a countdown that is on show already. */
  showCount(count: number): void;
  hideCountdown(): void;
}

/** The end of a life or a game is animated in frames from 0 to this one, which stays. */
export const LAST_FRAME = 6;

/** What covers the field, or takes its place, while a game waits or has ended. Lines have at most 21 letters. */
export interface OverlayView {
  /** Centred lines that leave the cells in `heads` in view. Where there is no room for all, the first ones go. */
  drawBanner(lines: string[], heads: number[]): void;
  drawCrash(cell: number, frame: number): void;
  /** In place of the field and the bar: a few lines, parted by "\n", whose letters line up in columns. */
  drawBriefing(text: string): void;
  /** In place of the field and the bar, for a game that is won. */
  drawTrophy(message: string, frame: number): void;
}

export interface TitleView {
  /** The game that a press would start; its record, or what is wrong with the save; and what the buttons do. */
  draw(game: string, status: string, hint: string): void;
  /** Animates it. Frames count from 0 after each `draw`. */
  showFrame(frame: number): void;
}

export interface MenuRow {
  label: string;
  value: string;
  /** How many values it has; 0 for a command. */
  count: number;
}

export interface Menu {
  rows: MenuRow[];
  cursor: number;
  /** What the buttons do. */
  hint: string;
  /** The level to show a small map of. */
  level: string;
}

/** It scrolls if it has more rows than fit. */
export interface MenuView {
  draw(menu: Menu): void;
  /** The cursor has moved from that row. */
  showMove(menu: Menu, from: number): void;
  /** The chosen row has another value. Nothing else has changed, except perhaps the level. */
  showValue(menu: Menu, levelBefore: string): void;
  /** The row that is drawn at a pixel; negative if none is. Only a view for a touch screen has this. */
  rowAt?(x: number, y: number): number;
}

/** A page of records. Each column but the names is one text, with a line for each name. */
export interface RecordTable {
  heading: string;
  names: string[];
  bests: string;
  /** The sign of the best medal that each has earned, or a space; and the score of the next. Both "" without medals. */
  awards: string;
  nexts: string;
}

/** The same on every display, so that a replay's presses turn the same pages. */
export const RECORDS_A_PAGE = 7;

export interface RecordsView {
  draw(table: RecordTable): void;
}
