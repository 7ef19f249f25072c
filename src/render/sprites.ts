/** Where each family of sprites starts on the sheet. Espruino walks an array from its start, so the busiest come first. */
export const enum Sprite {
  /** Plus the tail's bend: the cell that it left, now blank, and the tail. */
  TailPair = 0,
  /** Or-ed with the neck's link: the neck and the head. It has the bit of `Link.Wrapped`, which so drops out. */
  HeadPair = 32,
  Prize = 64,
  /** Plus a digit: two cells of the score bar, one above the other. */
  Digit = 65,
  BarBlank = 75,
  Blank = 76,
  Creature = 77,
  Crash = 78,
  Bulge = 79,
  /** Plus the neck's bend: neck and head of Blockade's second snake. */
  RivalPair = 80,
  /** As `HeadPair`. */
  OpenHeadPair = 96,
  /** Plus a direction; and plus 4 with the mouth open. */
  Head = 128,
  Tail = 136,
  /** Plus a bend. */
  Body = 140,
}
