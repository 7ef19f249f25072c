import type { Store } from "../../hal/store";

const enum Save {
  Version = 1,
}

/** Places in the list of settings. They are the save format: add to the end only. */
export const enum Setting {
  Mode,
  /** 0 to 8. */
  Speed,
  Muted,
  Maze,
  /** The campaign level to start from, and the furthest one reached. */
  Level,
  Reached,
}

export const enum Trouble {
  None,
  Full,
  // From here on, what is stored is not ours to replace until the player says so.
  Damaged,
  Newer,
}

export type Stored = number | string | Stored[];

/** The save, as JSON. Records are by mode, then by maze. The last item is the paused game, if any. */
type SaveData = [version: number, settings: number[], records: (number[] | null)[], paused?: Stored[]];

/** What outlives a power cut: settings, records and a paused game. */
export function createProfile(store: Store) {
  let records: SaveData[2] = [];
  let changed = false;

  const profile = {
    settings: [0, 3, 0, 0, 0, 0],
    trouble: Trouble.None,
    /** Reads the save, and hands a paused game to `restore`, which throws if it makes no sense. True if it did not. */
    load(restore: (paused: Stored[]) => void) {
      const loaded = store.load();
      if (loaded.damaged) profile.trouble = Trouble.Damaged;
      if (!loaded.text) return false;
      try {
        const data = JSON.parse(loaded.text) as SaveData;
        if (data[0] > Save.Version) profile.trouble = Trouble.Newer;
        else if (data[0] !== Save.Version || !Array.isArray(data[2])) profile.trouble = Trouble.Damaged;
        else {
          profile.settings = profile.settings.map((_, setting) => Math.abs(data[1][setting] | 0));
          records = data[2];
          if (data[3]) restore(data[3]);
          return !!data[3];
        }
      } catch {
        profile.trouble = Trouble.Damaged;
      }
      return false;
    },
    save(paused?: Stored[]) {
      changed = false;
      if (profile.trouble >= Trouble.Damaged) return;
      const data: SaveData = [Save.Version, profile.settings, records];
      if (paused) data.push(paused);
      profile.trouble = store.save(JSON.stringify(data)) ? Trouble.None : Trouble.Full;
    },
    set(setting: Setting, value: number) {
      profile.settings[setting] = value;
      changed = true;
    },
    /** Saves settings that changed. Only for screens that have no paused game behind them. */
    flush() {
      if (changed) profile.save();
    },
    record: (mode: number, slot: number) => (records[mode] || [])[slot] || 0,
    /** Keeps `score` if it beats the record, and says whether it did. */
    offer(mode: number, slot: number, score: number) {
      const beats = score > profile.record(mode, slot);
      if (beats) (records[mode] = records[mode] || [])[slot] = score;
      return beats;
    },
  };
  return profile;
}

export type Profile = ReturnType<typeof createProfile>;
