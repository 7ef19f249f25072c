/** Where each family of sprites starts in the sheet of cells. A tile's frame is its own number, so those come first. */
export const enum Frame {
  /** Plus its kind. */
  Creature = 13,
  /** Two, which take turns. */
  Crash = Creature + 3,
  Spark = Crash + 2,
  /** Plus a direction. */
  Head,
  OpenHead = Head + 4,
  DazedHead = OpenHead + 4,
  Tail = DazedHead + 4,
  RivalHead = Tail + 4,
  /** It faces left, and never moves. */
  RivalTail = RivalHead + 4,
  /** Plus a `Piece`. */
  Body,
  Meal = Body + 6,
  RivalBody = Meal + 6,
}

/** The shapes of a body's cell. */
export const enum Piece {
  Across,
  Down,
  /** Plus the quarter turns from the bend that joins the left side to the bottom. */
  Bend,
}
