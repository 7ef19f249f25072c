import type { Random } from "./random";

export const enum Tile {
  Empty,
  Wall,
  Prize,
  Snake,
}

export const enum Cell {
  None = -1,
}

/** The field counts its empty cells in bands, so that finding the n-th skips a band at a time. */
const enum Band {
  Shift = 5,
  Cells = 32,
}

/** A map of tiles. A cell's number is `y * width + x`. */
export function createField(width: number, height: number) {
  const size = width * height;
  // One byte in, so that `pairs` can start on the odd cells, which is where the inside of a wall does.
  const pairs = new Uint16Array((size >> 1) + 1);
  const tiles = new Uint8Array(pairs.buffer, 1, size);
  const emptyInBand = new Uint8Array((size + Band.Cells - 1) >> Band.Shift);
  const find = tiles.indexOf.bind(tiles);

  const occupy = (cell: number) => {
    "inline";
    emptyInBand[cell >> Band.Shift]--;
    field.empty--;
  };

  const field = {
    width,
    size,
    tiles,
    /** The same tiles two at a time: `pairs[n]` holds cells `2n - 1` and `2n`. */
    pairs,
    /** How many cells are empty. */
    empty: 0,
    clear() {
      tiles.fill(Tile.Empty);
      emptyInBand.fill(Band.Cells);
      if (size % Band.Cells) emptyInBand[size >> Band.Shift] = size % Band.Cells;
      field.empty = size;
    },
    /** Puts any tile but `Empty` on a cell. */
    put(cell: number, tile: Tile) {
      if (!tiles[cell]) occupy(cell);
      tiles[cell] = tile;
    },
    /** Empties a cell that holds something. */
    remove(cell: number) {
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
      // While there is much room a guess is quickest. Guess or count, every empty cell has the same chance.
      let cell;
      if (
        field.empty < size >> 1 ||
        (tiles[(cell = random.below(size))] && tiles[(cell = random.below(size))])
      ) {
        let rank = random.below(field.empty);
        let band = 0;
        while ((rank -= emptyInBand[band++]) >= 0);
        rank += emptyInBand[--band];
        // A native search to the band's first empty cell; on a crowded field that is mostly the one.
        cell = find(Tile.Empty, band * Band.Cells);
        if (rank) while (tiles[++cell] || --rank);
      }
      occupy(cell);
      tiles[cell] = Tile.Prize;
      return cell;
    },
    /** The first cell from `from` on that holds a prize, or `Cell.None`. */
    nextPrize: (from: number) => find(Tile.Prize, from),
  };
  return field;
}

export type Field = ReturnType<typeof createField>;
