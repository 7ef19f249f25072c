import type { Edition } from "../../src/edition";
import { type Config, hasBuzzer } from "../formats/config";

/** All of an edition but its modes. */
type Behaviour = Omit<Edition, "modes">;

const TODAY: Behaviour = {
  hasSoundRow: true,
  hasBriefings: true,
  dimmingEndsDemo: true,
  startWaitMs: 600,
  turnEndsWait: true,
  confirmsQuit: true,
  momentIsSeed: false,
};

const VERSION_2: Behaviour = {
  ...TODAY,
  startWaitMs: 0,
  turnEndsWait: false,
  confirmsQuit: false,
  momentIsSeed: true,
};

/**
 * The game as it was when each earlier version of the replay format was written. A replay holds only timed presses,
 * so it needs the menu rows and the waits that it was recorded with. To change one of those, raise the format's
 * version, and add a row here that keeps the old way.
 */
const BY_REPLAY_VERSION: Record<number, Behaviour> = {
  1: {
    ...VERSION_2,
    hiddenRows: ["SKILL", "ARENA", "LIGHT", "RADIO"],
    hasBriefings: false,
    dimmingEndsDemo: false,
  },
  2: { ...VERSION_2, hiddenRows: ["RADIO"] },
};

export const isEarlierEdition = (replayVersion = 0) => replayVersion in BY_REPLAY_VERSION;

/** A Pixl.js has two rows of its own. Its menu would scroll with one more, so it has none for a buzzer that it lacks. */
export const hasSoundRow = (config: Config) =>
  config.board !== "pixl" || hasBuzzer(config) || isEarlierEdition(config.replayVersion);

export const editionOf = (modes: readonly string[], replayVersion = 0): Edition => ({
  modes: Object.fromEntries(modes.map((name) => [name, true])),
  ...(BY_REPLAY_VERSION[replayVersion] ?? TODAY),
});
