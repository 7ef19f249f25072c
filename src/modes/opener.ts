import type { Profile } from "../save/profile";
import type { Mode, ModeEntry } from "./mode";

/** Opening a mode is slow, so the last one is kept until a setting changes. */
export function createOpener(profile: Profile) {
  let mode: Mode | undefined;
  let openedEntry: ModeEntry | undefined;
  let openedAt = 0;

  return {
    open(entry: ModeEntry): Mode {
      "warm";
      if (!mode || entry !== openedEntry || profile.revision !== openedAt) {
        // A board has no room for two.
        mode = undefined;
        mode = entry.open();
        openedEntry = entry;
        openedAt = profile.revision;
      }
      return mode;
    },
    forget() {
      mode = undefined;
    },
  };
}
