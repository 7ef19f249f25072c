import { createRing, ringSize } from "../engine/ring";

export type Move = "U" | "D" | "L" | "R";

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
  private readonly width: number;
  private readonly height: number;
  /** Cells are numbered `row * width + column`; food off the board is -1, which no move reaches. */
  private readonly food: Float64Array;
  private readonly body: ReturnType<typeof createRing>;
  private readonly occupied = new Set([0]);
  private row = 0;
  private column = 0;
  private score = 0;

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
    this.food = Float64Array.from(food, (pair: unknown, index) => {
      if (!Array.isArray(pair) || pair.length !== 2 || !pair.every(Number.isInteger)) {
        throw new TypeError(`SnakeGame: food[${index}] must be a [row, column] pair of whole numbers`);
      }
      return this.cellAt(pair[0] as number, pair[1] as number);
    });
    const capacity = ringSize(food.length + 1);
    this.body = createRing(new Float64Array(capacity), capacity - 1);
    this.body.push(0);
  }

  /** Moves one cell. Returns the score, or -1 once the game is over and from then on. */
  move(direction: Move): number {
    if (direction !== "U" && direction !== "D" && direction !== "L" && direction !== "R") {
      throw new RangeError(`SnakeGame: direction must be "U", "D", "L" or "R", not "${String(direction)}"`);
    }
    if (this.score < 0) return -1;
    this.row += direction === "D" ? 1 : direction === "U" ? -1 : 0;
    this.column += direction === "R" ? 1 : direction === "L" ? -1 : 0;
    const head = this.cellAt(this.row, this.column);
    if (head < 0) return (this.score = -1);

    if (head === this.food[this.score]) this.score++;
    else {
      this.occupied.delete(this.body.at(this.body.oldest));
      this.body.advance();
    }
    if (this.occupied.has(head)) return (this.score = -1);
    this.occupied.add(head);
    this.body.push(head);
    return this.score;
  }

  private cellAt(row: number, column: number) {
    return row < 0 || row >= this.height || column < 0 || column >= this.width
      ? -1
      : row * this.width + column;
  }
}
