import type { Sound } from "../../hal/sound";
import { Setting } from "../save/format";
import type { Profile } from "../save/profile";

/** In the notation of the sound contract: "A" is 440 Hz, and each next letter a semitone up. */
export const Tune = {
  Click: "h",
  Eat: "W",
  Bonus: "PTW\\",
  /** The score has passed the record. */
  Ahead: "W\\`",
  Medal: "TW\\`c",
  Crash: "HEA=88",
  Clear: "PTW\\\\",
  Record: "WWW\\\\W\\``",
  Win: "PTW\\\\W\\\\Y[\\^``c`hhh",
};

/** The sound, unless the player has turned it off. */
export const createTunes = (sound: Sound, profile: Profile) => ({
  play(tune: string) {
    "warm";
    if (!sound.isSilent && !profile.settings[Setting.Muted]) sound.play(tune);
  },
});

export type Tunes = ReturnType<typeof createTunes>;
