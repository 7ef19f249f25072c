import { Tile } from "../../../src/engine/tiles";
import { type Level, LEVEL_LIMITS } from "../../formats/level";
import { formatLevel } from "../../formats/level-file";
import { UserError } from "../../formats/user-error";
import { kept, keptInTab } from "../kept";
import { kindOf } from "../level-kinds";
import { blankLevel, isRim, levelOf, type Sheet } from "./sheet";
import { sheetsOf, textOf } from "./stored";

const KEY = "levels";
/** Where version 0.1 kept its one level. */
const SINGLE_KEY = "draft";
const CHOSEN_KEY = "chosen-level";

const FIRST: Sheet = { ...blankLevel(true), id: 0, kind: "campaign" };

export const sheetOf = (level: Level, isMaze: boolean): Sheet => ({
  ...level,
  id: Math.random(),
  kind: kindOf(level, isMaze),
});

const mapOf = ({ id, kind, tiles, head, heading }: Sheet) => [id, kind, head, heading, ...tiles].join();
const haveSameMaps = (a: Sheet[], b: Sheet[]) => a.map(mapOf).join() === b.map(mapOf).join();
const areAlike = (a: Sheet, b: Sheet) =>
  a.kind === b.kind && formatLevel(levelOf(a)) === formatLevel(levelOf(b));

function requireRoom(sheets: Sheet[]) {
  const mazes = sheets.filter(({ kind }) => kind === "mazes").length;
  for (const [things, count] of Object.entries({ mazes, levels: sheets.length - mazes })) {
    if (count > LEVEL_LIMITS.levels)
      throw new UserError(
        `That would make ${count} ${things}, and a game holds ${LEVEL_LIMITS.levels}. Remove some first.`,
      );
  }
}

/**
 * The levels being painted, in order, with Undo and Redo. All tabs paint on the same draft: each change is
 * made to what is stored at that moment, and what another tab did is a step like any other.
 */
export class Draft {
  sheets = [FIRST];
  /** What was stored could not be read, and was set aside. */
  wasUnreadable = false;
  readonly past: Sheet[][] = [];
  readonly future: Sheet[][] = [];
  private chosenId = Number(keptInTab.get(CHOSEN_KEY));
  private stored?: string;

  constructor(private readonly onChange: () => void) {
    this.catchUp();
    this.past.length = 0;
    addEventListener("storage", () => this.catchUp() && onChange());
  }

  get index() {
    return Math.max(
      0,
      this.sheets.findIndex(({ id }) => id === this.chosenId),
    );
  }

  get chosen() {
    return this.sheets[this.index];
  }

  /** Without the empty level that a new draft starts with, as long as it is Campaign's only one. */
  get painted() {
    const [first, second] = this.sheets.filter(({ kind }) => kind === FIRST.kind);
    return this.sheets.filter((sheet) => sheet !== first || second || !areAlike(first, FIRST));
  }

  /** The chosen level, and the others of its kind. */
  get group() {
    return this.sheets.filter(({ kind }) => kind === this.chosen.kind);
  }

  choose(index: number) {
    this.chosenId = this.sheets[index].id;
    this.show();
  }

  change(changes: Partial<Sheet>) {
    this.edit(() => this.sheets.with(this.index, { ...this.chosen, ...changes }));
  }

  /** Empties the chosen level. It keeps a wall that goes all the way round. */
  clear() {
    const isWalled = this.chosen.tiles.every((tile, cell) => tile === Tile.Wall || !isRim(cell));
    const { tiles, head, heading } = blankLevel(isWalled);
    this.change({ tiles, head, heading });
  }

  has(other: Sheet) {
    return this.sheets.some((sheet) => areAlike(sheet, other));
  }

  /** Adds levels at the end, or `inPlaceOfBlank` if nothing has been painted. */
  add(sheets: Sheet[], inPlaceOfBlank = true) {
    this.edit(() => {
      const added = sheets.map((sheet) => ({ ...sheet, id: Math.random() }));
      const all = inPlaceOfBlank && this.painted.length === 0 ? added : [...this.sheets, ...added];
      requireRoom(all);
      this.chosenId = added[0].id;
      return all;
    });
  }

  changeKind(kind: Sheet["kind"]) {
    requireRoom(this.sheets.with(this.index, { ...this.chosen, kind }));
    this.change({ kind });
  }

  remove() {
    this.edit(() => {
      const left = this.sheets.toSpliced(this.index, 1);
      this.chosenId = left[Math.min(this.index, left.length - 1)]?.id;
      return left.length > 0 ? left : [sheetOf(FIRST, false)];
    });
  }

  move(by: number) {
    this.edit(() => this.sheets.toSpliced(this.index, 1).toSpliced(this.index + by, 0, this.chosen));
  }

  undo = () => this.travel(this.past, this.future);
  redo = () => this.travel(this.future, this.past);

  /** Names and numbers are typed, and their fields have an Undo of their own: they stay as they are. */
  private travel(from: Sheet[][], to: Sheet[][]) {
    this.catchUp();
    const { sheets } = this;
    const restored = from.pop()?.map((sheet) => {
      const { name, goal, length, speed, par } = sheets.find(({ id }) => id === sheet.id) ?? sheet;
      return { ...sheet, name, goal, length, speed, par };
    });
    if (!restored) return;
    to.push(sheets);
    const maps = sheets.map(mapOf);
    this.chosenId = restored.find((sheet) => !maps.includes(mapOf(sheet)))?.id ?? this.chosenId;
    this.sheets = restored;
    this.keep();
  }

  private edit(next: () => Sheet[]) {
    this.catchUp();
    this.stepTo(next());
    this.keep();
  }

  private stepTo(sheets: Sheet[]) {
    if (!haveSameMaps(sheets, this.sheets)) {
      this.past.push(this.sheets);
      this.future.length = 0;
    }
    this.sheets = sheets;
  }

  private keep() {
    this.stored = textOf(this.sheets);
    kept.set(KEY, this.stored);
    this.wasUnreadable = false;
    this.show();
  }

  private show() {
    keptInTab.set(CHOSEN_KEY, String(this.chosenId));
    this.onChange();
  }

  /** Takes in what is stored, and says whether that was news. */
  private catchUp() {
    const key = kept.get(KEY) ? KEY : SINGLE_KEY;
    const stored = kept.get(key);
    if (!stored || stored === this.stored) return false;
    this.stored = stored;
    const sheets = sheetsOf(stored);
    if (sheets) this.stepTo(sheets);
    else kept.setAside(key);
    this.wasUnreadable = !sheets;
    return true;
  }
}
