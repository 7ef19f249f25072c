/** The tiles that only Adventure has. They go on from `Tile`; level files and `snake.map` use the same numbers. */
export const enum Thing {
  /** The snake goes into one of a pair, and comes out beyond the other. */
  PortalA = 4,
  PortalB,
  /** Any key opens any one door. */
  Key,
  Door,
  /** Food that makes the snake much longer. */
  Feast,
  Shrinker,
  /** The snake cannot turn for some steps. */
  Poison,
  /** Each goes to and fro, along its row or its column. */
  HazardAcross,
  HazardDown,
}

export const enum Dose {
  /** Segments that a feast adds, and that a shrinker takes. */
  Feast = 10,
  Shrinker = 10,
  /** Steps straight on after poison. */
  Poison = 4,
}

/** The size of the pool. */
export const MAX_HAZARDS = 4;

/** What a cell shows in Adventure. Each is a printable character, so that a save can hold the field as text. */
export const enum Look {
  /** Plus a `Tile` or a `Thing`. */
  Tile = 48,
  /** Plus its link, which never has `Link.Wrapped`. */
  Body = 64,
  /** Plus the way that it faces. */
  Head = 96,
  /** The same, while poison keeps it from turning. */
  DazedHead = 100,
  /** Plus the way to the next segment. */
  Tail = 104,
  End = 108,
}
