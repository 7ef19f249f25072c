/** In the notation of the sound contract: "A" is 440 Hz, and each next letter a semitone up. */
export const enum Tune {
  Eat = "W",
  Bonus = "PTW\\",
  Crash = "HEA=88",
  Win = "PTW\\\\W\\\\\\",
}
