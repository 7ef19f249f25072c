export const enum Note {
  /** The character code that stands for 440 Hz; each code above it is a semitone higher. */
  Concert = 65,
  Ms = 60,
}

export interface Sound {
  /** Starts a tune, one note a character, in place of any other, and returns at once. */
  play(tune: string): void;
}
