import { type Clock, Timer } from "../../hal/clock";
import type { Loaded, Store } from "../../hal/store";
import {
  type PausedGame,
  type PausedGameBefore3,
  placeOf,
  putRecord,
  type Records,
  SAVE_VERSION,
  type SaveData,
  Setting,
  type Slot,
  upgradePausedGame,
} from "./format";

export const enum Trouble {
  None,
  Full,
  // From here on, what is stored is not ours to replace until the player says so.
  Damaged,
  Newer,
}

const DEFAULT_SPEED = 3;

/**
 * What outlives a power cut: settings, records and a paused game. It is written from a timer, so that the
 * picture comes first and the write has the stack to itself.
 * @param onTrouble told when a write changes `trouble`
 */
export function createProfile(store: Store, clock: Clock, onTrouble: () => void) {
  let records: Records = [];
  /** Paused games that were not resumed, since this edition lacks their modes. */
  const keptGames: PausedGame[] = [];
  let isUnsaved = false;

  const read = (loaded: Loaded, resume: (paused: PausedGame) => boolean) => {
    const data = JSON.parse(loaded.text) as SaveData;
    // A paused game needs the room.
    loaded.text = "";
    const [version, settings, storedRecords] = data;
    if (version > SAVE_VERSION) return Trouble.Newer;
    if (!(version > 0 && Array.isArray(storedRecords))) return Trouble.Damaged;
    profile.settings = settings.map((value) => Math.abs(value | 0));
    records = storedRecords;
    for (const stored of data.slice(3)) {
      const paused = version < 3 ? upgradePausedGame(stored as PausedGameBefore3) : (stored as PausedGame);
      if (profile.pausedGame || !resume(paused)) keptGames.push(paused);
    }
    return Trouble.None;
  };

  const write = () => {
    const data: SaveData = [SAVE_VERSION, profile.settings, records];
    if (profile.pausedGame) data.push(profile.pausedGame());
    for (const paused of keptGames) data.push(paused);
    return store.save(JSON.stringify(data)) ? Trouble.None : Trouble.Full;
  };

  const profile = {
    /** By `Setting`. One that has never been set is missing. */
    settings: [0, DEFAULT_SPEED],
    /** Counts the changes to those that a mode may depend on, which are all but the choice of mode. */
    revision: 0,
    trouble: Trouble.None,
    /** Describes the game to resume at the next power-on, if there is one. */
    pausedGame: undefined as (() => PausedGame) | undefined,

    /** @param resume returns false if it lacks the game's mode, and throws if the game makes no sense */
    load(resume: (paused: PausedGame) => boolean) {
      const loaded = store.load();
      try {
        if (loaded.text) profile.trouble = read(loaded, resume);
      } catch {
        profile.trouble = Trouble.Damaged;
      }
      if (loaded.damaged && !profile.trouble) profile.trouble = Trouble.Damaged;
    },
    /** Has the next `flush` write all, with this game or with none. */
    save(pausedGame?: () => PausedGame) {
      profile.pausedGame = pausedGame;
      isUnsaved = true;
    },
    /** Writes now, if anything has changed. */
    flush() {
      const before = profile.trouble;
      if (isUnsaved && before < Trouble.Damaged) profile.trouble = write();
      isUnsaved = false;
      if (profile.trouble !== before) onTrouble();
    },
    flushAfter(ms: number) {
      if (isUnsaved) clock.after(Timer.Background, ms, profile.flush);
    },

    get: (setting: Setting) => profile.settings[setting] || 0,
    /** One of `count` values. What is stored may be out of range under firmware with fewer levels. */
    chosen(setting: Setting, count: number) {
      const value = profile.get(setting);
      return value < count ? value : count - 1;
    },
    set(setting: Setting, value: number) {
      // This shows the build that every setting is a number.
      profile.settings[setting] = value | 0;
      if (setting !== Setting.Mode) profile.revision++;
      isUnsaved = true;
    },
    raise: (setting: Setting, atLeast: number) =>
      profile.set(setting, Math.max(profile.get(setting), atLeast)),

    recordsOf: (modeId: number) => records[modeId] || [],
    record(modeId: number, slot: Slot) {
      "inline";
      const list = records[modeId] || [];
      return +list[placeOf(list, slot)] || 0;
    },
    setRecord(modeId: number, slot: Slot, score: number) {
      const list = records[modeId] || [];
      putRecord(list, slot, score);
      records[modeId] = list;
    },
  };
  return profile;
}

export type Profile = ReturnType<typeof createProfile>;
