/** What a cell can hold. The numbers are public: level files and `snake.map` have them. */
export const enum Tile {
  Empty,
  Wall,
  Prize,
  Snake,
}

/** What a step comes to. */
export const enum Outcome {
  Moved,
  Ate,
  /** It ate, and nothing is left to eat or to move into. */
  Won,
  HitWall,
  HitSelf,
  /** The mode's clock has run out. */
  TimeUp,
  /** In Adventure: a door with no key, a step into a hazard, and a hazard's step into the snake. */
  HitDoor,
  HitHazard,
  Caught,
  /** It moved, and its head or its tail came in at the other edge. */
  Crossed = 32,
}

/** What a step into each kind of tile comes to. A new kind needs a row here, and a picture in each view. */
export const OUTCOME_OF_TILE: Record<Tile, Outcome> = {
  [Tile.Empty]: Outcome.Moved,
  [Tile.Wall]: Outcome.HitWall,
  [Tile.Prize]: Outcome.Ate,
  [Tile.Snake]: Outcome.HitSelf,
};
