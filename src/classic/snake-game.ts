import { createRing, ringSize } from "../engine/ring";

export type Move = "U" | "D" | "L" | "R";
export type Cell = [row: number, column: number];

const requireSize = (name: string, value: number) => {
  if (!Number.isSafeInteger(value) || value < 1) {
    throw new RangeError(`SnakeGame: ${name} must be a whole number of at least 1, not ${String(value)}`);
  }
};

/**
 * The snake game of LeetCode 353. The snake starts at (0, 0) with length 1, and food appears one piece
 * at a time. Memory follows the length of the food list, not the size of the board.
 */
export class SnakeGame {
  readonly width: number;
  readonly height: number;
  /** Cells are numbered `row * width + column`; food off the board is -1, which no move reaches. */
  private readonly meals: Float64Array;
  private readonly ring: ReturnType<typeof createRing>;
  private readonly occupied = new Set([0]);
  private row = 0;
  private column = 0;
  private eaten = 0;
  private hasCrashed = false;

  /** @param food `[row, column]` pairs, in the order in which they appear */
  constructor(width: number, height: number, food: readonly (readonly number[])[]) {
    requireSize("width", width);
    requireSize("height", height);
    if (!Number.isSafeInteger(width * height)) {
      throw new RangeError(`SnakeGame: ${width} x ${height} is too large; the limit is 2^53 - 1 cells`);
    }
    if (!Array.isArray(food)) throw new TypeError("SnakeGame: food must be an array of [row, column] pairs");
    this.width = width;
    this.height = height;
    this.meals = Float64Array.from(food, (pair: unknown, index) => {
      if (!Array.isArray(pair) || pair.length !== 2 || !pair.every(Number.isInteger)) {
        throw new TypeError(`SnakeGame: food[${index}] must be a [row, column] pair of whole numbers`);
      }
      return this.cellAt(pair[0] as number, pair[1] as number);
    });
    const capacity = ringSize(food.length + 1);
    this.ring = createRing(new Float64Array(capacity), capacity - 1);
    this.ring.push(0);
  }

  /** A copy of the snake, head first. After the game is over, as it was before the last move. */
  get body(): Cell[] {
    const { ring } = this;
    return Array.from({ length: ring.length() }, (_, index) => this.placeOf(ring.at(ring.newest - index)));
  }

  /** The piece on the board, if any is left. */
  get food(): Cell | undefined {
    return this.meals[this.eaten] >= 0 ? this.placeOf(this.meals[this.eaten]) : undefined;
  }

  /** The pieces eaten, also after the game is over. */
  get score() {
    return this.eaten;
  }

  get isOver() {
    return this.hasCrashed;
  }

  /** Moves one cell. Returns the score, or -1 once the game is over and from then on. */
  move(direction: Move): number {
    if (direction !== "U" && direction !== "D" && direction !== "L" && direction !== "R") {
      throw new RangeError(`SnakeGame: direction must be "U", "D", "L" or "R", not "${String(direction)}"`);
    }
    if (this.hasCrashed) return -1;
    if (direction === "U") this.row--;
    else if (direction === "D") this.row++;
    else if (direction === "L") this.column--;
    else this.column++;
    const head = this.cellAt(this.row, this.column);
    const grows = head === this.meals[this.eaten];
    if (!grows) this.occupied.delete(this.ring.at(this.ring.oldest));
    this.hasCrashed = head < 0 || this.occupied.has(head);
    if (this.hasCrashed) return -1;

    if (grows) this.eaten++;
    else this.ring.advance();
    this.occupied.add(head);
    this.ring.push(head);
    return this.eaten;
  }

  private placeOf(cell: number): Cell {
    return [(cell - (cell % this.width)) / this.width, cell % this.width];
  }

  private cellAt(row: number, column: number) {
    return row < 0 || row >= this.height || column < 0 || column >= this.width
      ? -1
      : row * this.width + column;
  }
}
