import { times } from "../../picture";

// Pictures as text, for the build. A letter is one of a theme's `paints`, and "." is clear.

/** Rows of letters. */
export type Drawing = string[];

/** Reads drawings that stand side by side, with spaces between them. */
export function sideBySide(text: string): Drawing[] {
  const rows = text
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/ +/));
  return rows[0].map((first, index) =>
    rows.map((row) => {
      if (row[index]?.length !== first.length) throw new Error(`a drawing is ragged at "${row.join(" ")}"`);
      return row[index];
    }),
  );
}

export const plot = (width: number, height: number, letterAt: (x: number, y: number) => string): Drawing =>
  times(height, (y) => times(width, (x) => letterAt(x, y)).join(""));

/** A square from its upper half, which has the middle row if there is one. */
export const mirrored = (half: Drawing) => {
  const size = half[0].length;
  return times(size, (y) => half[Math.min(y, size - 1 - y)]);
};

export const transposed = (square: Drawing) => plot(square.length, square.length, (x, y) => square[x][y]);

/** By so many quarter turns clockwise. */
export const turned = (square: Drawing, turns: number): Drawing =>
  turns
    ? turned(
        plot(square.length, square.length, (x, y) => square[square.length - 1 - x][y]),
        turns - 1,
      )
    : square;

/** Bends a piece that runs across round its bottom left corner, so that it joins the left side to the bottom. */
export function bent(straight: Drawing): Drawing {
  const size = straight.length;
  /** 2 would give a circle's quarter. A little more fills the cell better. */
  const FULLNESS = 2.4;
  return plot(size, size, (x, y) => {
    // Both ends meet their neighbours exactly.
    if (x === 0) return straight[y][0];
    if (y === size - 1) return straight[size - 1 - x][0];
    const [across, up] = [x + 0.5, size - y - 0.5];
    const radius = (across ** FULLNESS + up ** FULLNESS) ** (1 / FULLNESS);
    const along = Math.atan2(across, up) / (Math.PI / 2);
    return radius < size ? straight[size - 1 - Math.floor(radius)][Math.floor(along * size)] : ".";
  });
}

/** At twice the size, with its diagonals smoothed: the Scale2x algorithm. */
export function doubled(drawing: Drawing): Drawing {
  const at = (x: number, y: number) => drawing[y]?.[x] ?? ".";
  return plot(2 * drawing[0].length, 2 * drawing.length, (fineX, fineY) => {
    const [x, y] = [fineX >> 1, fineY >> 1];
    const [right, down] = [fineX & 1 ? 1 : -1, fineY & 1 ? 1 : -1];
    const isCorner = at(x + right, y) === at(x, y + down);
    const isEdge = at(x + right, y) !== at(x, y - down) && at(x, y + down) !== at(x - right, y);
    return isCorner && isEdge ? at(x + right, y) : at(x, y);
  });
}

/** As `ColourDisplay.createSheet` takes them. */
export const sheetOf = (frames: Drawing[]) => frames.map((frame) => frame.join("")).join("");
