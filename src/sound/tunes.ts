import type { Sound } from "../../hal/sound";
import { Setting } from "../save/format";
import type { Profile } from "../save/profile";

const MEAL_MS = 50;
const CRASH_MS = 300;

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

/** A motor marks a meal and a crash, and lets the other tunes pass. */
function vibrateFor(sound: Sound, tune: string) {
  if (tune === Tune.Eat || tune === Tune.Bonus) sound.vibrate!(MEAL_MS);
  else if (tune === Tune.Crash) sound.vibrate!(CRASH_MS);
}

/** The sound, unless the player has turned it off. */
export const createTunes = (sound: Sound, profile: Profile) => ({
  play(tune: string) {
    "warm";
    if (!sound.isSilent && !profile.settings[Setting.Muted]) {
      if (sound.vibrate) vibrateFor(sound, tune);
      else sound.play(tune);
    }
  },
});

export type Tunes = ReturnType<typeof createTunes>;
