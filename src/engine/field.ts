import type { Random } from "./random";
import { Tile } from "./tiles";

export const enum Cell {
  None = -1,
}

/** The field counts its empty cells in bands, so that finding the n-th skips a band at a time. */
export const enum Band {
  Shift = 5,
  Cells = 1 << Shift,
}

/** A map of tiles. A cell's number is `y * width + x`. */
export function createField(width: number, height: number) {
  const size = width * height;
  // One more prize lies past the last cell, because on a board a search that finds nothing takes seven times as long.
  const searched = new Uint8Array(size + 1);
  searched[size] = Tile.Prize;
  const tiles = new Uint8Array(searched.buffer, 0, size);
  const emptyInBand = new Uint8Array((size + Band.Cells - 1) >> Band.Shift);

  /** The empty cell that has `rank` empty ones before it. On a crowded field this is most of the longest step. */
  const nthEmpty = (rank: number) => {
    let band = 0;
    while (rank >= 0) rank -= emptyInBand[band++];
    // From here on `rank` is negative, and counts back from the band's end.
    let cell = band * Band.Cells;
    if (size % Band.Cells && cell > size) cell = size;
    while (rank) if (!tiles[--cell]) rank++;
    return cell;
  };

  const field = {
    width,
    size,
    tiles,
    /** How many cells are empty, in all and in each band. Whoever writes `tiles` directly must set both. */
    empty: 0,
    emptyInBand,
    clear() {
      tiles.fill(Tile.Empty);
      emptyInBand.fill(Band.Cells);
      if (size % Band.Cells) emptyInBand[size >> Band.Shift] = size % Band.Cells;
      field.empty = size;
    },
    /** Fills an empty cell. */
    put(cell: number, tile: Tile) {
      "inline";
      tiles[cell] = tile;
      emptyInBand[cell >> Band.Shift]--;
      field.empty--;
    },
    /** Empties a cell that holds something. */
    remove(cell: number) {
      "inline";
      tiles[cell] = Tile.Empty;
      emptyInBand[cell >> Band.Shift]++;
      field.empty++;
    },
    /** `remove` and `put` in one, for a snake that moves without growing. */
    moveSnake(from: number, to: number) {
      "inline";
      tiles[from] = Tile.Empty;
      tiles[to] = Tile.Snake;
      emptyInBand[from >> Band.Shift]++;
      emptyInBand[to >> Band.Shift]--;
    },
    /** Puts a prize on an empty cell, each as likely as any other, and returns it; or `Cell.None`. */
    dropPrize(random: Random): number {
      "warm";
      if (!field.empty) return Cell.None;
      // While half of the field is empty, two guesses mostly spare the count, and are as fair.
      let cell: number = Cell.None;
      if (field.empty >= size >> 1) {
        cell = random.below(size);
        if (tiles[cell]) cell = random.below(size);
      }
      if (cell < 0 || tiles[cell]) cell = nthEmpty(random.below(field.empty));
      field.put(cell, Tile.Prize);
      return cell;
    },
    /** The first cell from `from` on that holds a prize, or `size`. */
    nextPrize: (from: number) => searched.indexOf(Tile.Prize, from),
  };
  return field;
}

export type Field = ReturnType<typeof createField>;
