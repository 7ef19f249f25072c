export const enum Note {
  /** The character code that stands for 440 Hz; each code above it is a semitone higher. */
  Concert = 65,
  Ms = 60,
}

export interface Sound {
  /** There is no buzzer, so `play` does nothing. */
  readonly isSilent?: boolean;
  /** Starts a tune, one note a character, in place of any other, and returns at once. */
  play(tune: string): void;
  /** Runs a motor for so long, and returns at once. Only a board that has one has this. */
  vibrate?(ms: number): void;
}
