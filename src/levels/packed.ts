/**
 * A level as printable text, so that it can sit in a bundle, a save or a replay. Each number is one
 * character, counted from "0". Five come first, then three for each straight run of walls or prizes (x, y
 * with the two flags, length), then "|" and the name. "~" joins levels into a pack.
 *
 * In a bundle the walls are not runs, but follow after another "|", as `Bundled` says.
 */
export const enum Packed {
  Zero = 48,
  StartX = 0,
  StartY = 1,
  Heading = 2,
  /** The number of prizes to eat, in two digits of base 64. */
  GoalHigh = 3,
  GoalLow = 4,
  Runs = 5,
  Row = 15,
  Vertical = 16,
  Prizes = 32,
}

/** What "|" parts. */
export const enum Part {
  Numbers,
  Name,
  Walls,
}

/**
 * A bundled level's walls, in base 64. A level has few kinds of row. First comes each row's kind, in four
 * bits; then each kind's cells, a bit each. Any bytes after those mean nothing. Where a bundle can hold any
 * byte, they may be the bytes themselves.
 */
export const enum Bundled {
  /** The byte at which the kinds start, on a word. */
  Kinds = 8,
}

export const START_LENGTH = 3;

export const numberAt = (level: string, at: number) => level.charCodeAt(at) - Packed.Zero;

export const nameOf = (level: string) => level.split("|")[Part.Name];

export const goalOf = (level: string) =>
  numberAt(level, Packed.GoalHigh) * 64 + numberAt(level, Packed.GoalLow);

/** The first row is of the first kind, so the bytes start below any digit of base 64. */
export const isRaw = (walls: string) => walls.charCodeAt(0) < 2;

/** The level as a save can hold it. */
export function printable(level: string) {
  const parts = level.split("|");
  if (parts[Part.Walls] && isRaw(parts[Part.Walls])) parts[Part.Walls] = btoa(parts[Part.Walls]);
  return parts.join("|");
}
