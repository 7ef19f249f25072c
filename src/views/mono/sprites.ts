/** Where each family of sprites starts. */
export const enum Sprite {
  /** Plus the tail's link: the cell that it left, now blank, and the tail. It is 0, so that a step adds nothing. */
  TailPair = 0,
  /** Or-ed with the neck's link: the neck and the head. Both have the bit of `Link.Wrapped`, which so drops out. */
  HeadPair = 32,
  OpenHeadPair = 96,
  /** Plus the neck's bend: neck and head of Blockade's second snake. */
  RivalPair = 64,
  /** Plus a bend. */
  Body = 80,
  /** Plus a direction. */
  Head = 128,
  OpenHead = 132,
  Tail = 136,
  Bulge = 140,
  Crash,
  /** Plus its kind. */
  Creature,
  /** Plus a `Tile`. */
  Tile = 145,
}

/** The codes of the font of tiles, which starts at the edge. */
export const enum Glyph {
  Gap = 1,
  /** A dot in its last row, for above an open cell at the top of the field. */
  Edge = 30,
  Wall,
  /** Or-ed with a link. It is the bit of `Link.Wrapped`, which so drops out. */
  Body = 32,
}
