/** Where each family of sprites starts on the sheet. Espruino walks an array from its start, so the busiest come first. */
export const enum Sprite {
  /** Plus the tail's bend: the cell that it left, now blank, and the tail. */
  TailPair = 0,
  /** Plus the neck's bend and `Link.Swallowed`: the neck and the head. */
  HeadPair = 16,
  /** Plus the neck's bend: neck and head of Blockade's second snake. */
  RivalPair = 48,
  Prize = 64,
  /** Plus a digit: two cells of the score bar, one above the other. */
  Digit = 65,
  BarBlank = 75,
  Blank = 76,
  Creature = 77,
  Crash = 78,
  Bulge = 79,
  /** As `HeadPair`. */
  OpenHeadPair = 80,
  /** Plus a direction; and plus 4 with the mouth open. */
  Head = 112,
  Tail = 120,
  /** Plus a bend. */
  Body = 124,
}
