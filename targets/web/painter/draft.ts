import { Tile } from "../../../src/engine/tiles";
import { Arena, CELLS, columnOf, DEFAULT_GOAL, type Level, LEVEL_LIMITS, rowOf } from "../../formats/level";
import { formatLevels } from "../../formats/level-file";
import { UserError } from "../../formats/user-error";
import { kept, keptInTab } from "../kept";

/** A level that keeps its identity when it is moved, renamed or painted on. It is never changed in place. */
export type Sheet = Readonly<Level & { id: number }>;

const VERSION = 1;
const KEY = "levels";
/** Where version 0.1 kept its one level. */
const SINGLE_KEY = "draft";
const CHOSEN_KEY = "chosen-level";
export const DEFAULT_NAME = "My level";

const isRim = (cell: number) =>
  columnOf(cell) % (Arena.Width - 1) === 0 || rowOf(cell) % (Arena.Height - 1) === 0;

export const blankLevel = (isWalled: boolean): Level => ({
  name: DEFAULT_NAME,
  goal: DEFAULT_GOAL,
  tiles: Uint8Array.from({ length: CELLS }, (_, cell) => (isWalled && isRim(cell) ? Tile.Wall : Tile.Empty)),
  head: 7 * Arena.Width + 6,
  heading: 0,
});

const FIRST: Sheet = { ...blankLevel(true), id: 0 };

// A draft may not be playable yet, so it is kept as JSON and not as a level file.
const textOf = (sheets: Sheet[]) =>
  JSON.stringify({
    version: VERSION,
    levels: sheets.map((sheet) => ({ ...sheet, tiles: [...sheet.tiles] })),
  });

function sheetsOf(text: string): Sheet[] | undefined {
  try {
    const draft = JSON.parse(text) as Sheet & { version: number; levels?: Sheet[] };
    const sheets = (draft.levels ?? [draft]).map(({ name, goal, tiles, head, heading, id = 0 }) => ({
      name: name.trim(),
      goal: Number(goal),
      tiles: Uint8Array.from(tiles),
      head,
      heading: heading & 3,
      id,
    }));
    const isWhole = ({ tiles, head }: Sheet) =>
      tiles.length === CELLS && head in tiles && tiles.every((tile) => tile <= Tile.Prize);
    return draft.version === VERSION && sheets.length > 0 && sheets.every(isWhole) ? sheets : undefined;
  } catch {
    return undefined;
  }
}

const mapOf = ({ id, tiles, head, heading }: Sheet) => [id, head, heading, tiles.join("")].join();
const sheetOf = (level: Level): Sheet => ({ ...level, id: Math.random() });
const haveSameMaps = (a: Sheet[], b: Sheet[]) => a.map(mapOf).join() === b.map(mapOf).join();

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

  get isUntouched() {
    return this.sheets.length === 1 && formatLevels(this.sheets) === formatLevels([FIRST]);
  }

  choose(index: number) {
    this.chosenId = this.sheets[index].id;
    this.show();
  }

  change(changes: Partial<Level>) {
    this.edit(() => this.sheets.with(this.index, { ...this.chosen, ...changes }));
  }

  /** Empties the chosen level. It keeps a wall that goes all the way round. */
  clear() {
    const isWalled = this.chosen.tiles.every((tile, cell) => tile === Tile.Wall || !isRim(cell));
    const { tiles, head, heading } = blankLevel(isWalled);
    this.change({ tiles, head, heading });
  }

  has(level: Level) {
    return this.sheets.some((sheet) => formatLevels([sheet]) === formatLevels([level]));
  }

  /** Adds levels at the end, or `inPlaceOfBlank` if nothing has been painted. */
  add(levels: Level[], inPlaceOfBlank = true) {
    this.edit(() => {
      const staying = inPlaceOfBlank && this.isUntouched ? [] : this.sheets;
      const count = staying.length + levels.length;
      if (count > LEVEL_LIMITS.levels)
        throw new UserError(
          `That would make ${count} levels, and a campaign holds ${LEVEL_LIMITS.levels}. Remove some first.`,
        );
      const added = levels.map(sheetOf);
      this.chosenId = added[0].id;
      return [...staying, ...added];
    });
  }

  remove() {
    this.edit(() => {
      const left = this.sheets.toSpliced(this.index, 1);
      this.chosenId = left[Math.min(this.index, left.length - 1)]?.id;
      return left.length > 0 ? left : [sheetOf(FIRST)];
    });
  }

  move(by: number) {
    this.edit(() => this.sheets.toSpliced(this.index, 1).toSpliced(this.index + by, 0, this.chosen));
  }

  undo = () => this.travel(this.past, this.future);
  redo = () => this.travel(this.future, this.past);

  /** Names and goals are typed, and their fields have an Undo of their own: they stay as they are. */
  private travel(from: Sheet[][], to: Sheet[][]) {
    this.catchUp();
    const { sheets } = this;
    const restored = from.pop()?.map((sheet) => {
      const { name, goal } = sheets.find(({ id }) => id === sheet.id) ?? sheet;
      return { ...sheet, name, goal };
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
