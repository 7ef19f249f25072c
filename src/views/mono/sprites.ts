/** Sprites of two cells: a segment and the cell behind it. Each is where its family starts. */
export const enum Pair {
  /** Plus the tail's link: the cell that it left, now blank, and the tail. It is 0, so that a step adds nothing. */
  Tail = 0,
  /** Or-ed with the neck's link: the neck and the head. Both have the bit of `Link.Wrapped`, which so drops out. */
  Head = 32,
  OpenHead = 96,
  /** Plus the neck's bend: neck and head of Blockade's second snake. */
  Rival = 64,
}

/** Sprites of one cell. */
export const enum Sprite {
  /** Plus a bend. */
  Body = 0,
  /** Plus a direction. */
  Head = 16,
  OpenHead = 20,
  Tail = 24,
  Bulge = 28,
  Crash,
  /** Plus its kind. */
  Creature,
  /** Plus a `Tile`. */
  Tile = 33,
}

/** The codes of the font of tiles, which starts at the prize. */
export const enum Glyph {
  Gap = 1,
  Prize = 29,
  /** A dot in its last row, for above an open cell at the top of the field. */
  Edge,
  Wall,
  /** Or-ed with a link. It is the bit of `Link.Wrapped`, which so drops out. */
  Body = 32,
}
