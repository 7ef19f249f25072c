import type { Context } from "../context";
import { ADVENTURE_ID } from "../modes/adventure/progress";
import type { ModeEntry } from "../modes/mode";
import type { Session } from "../modes/session";
import { type Navigator, ScreenId } from "./navigator";

/** Time to find the snake again before it moves. */
const RESUME_WAIT_MS = 600;

/** Why a game waits on the pause screen. */
export const enum Reason {
  Paused,
  /** It has something to explain first, which takes the whole screen. */
  Briefing,
  /** A life, a level or a round has ended. */
  NextStage,
}

/** The ways into a game and out of it. Each returns the screen that it leads to. */
export function createTransitions({ edition, view }: Context, session: Session) {
  /** Its levels are chosen on a map, and wait on a screen of their own. */
  const isAdventure = (entry: ModeEntry) => edition.modes.adventure && entry.id === ADVENTURE_ID;

  const transitions = {
    /** What the play screen waits before its first step; 0 once it has. */
    waitMs: 0,
    /** What the pause screen says, in lines. */
    headline: "PAUSED",
    reason: Reason.Paused,
    /** The game on show is the demo that the title starts by itself. */
    isAttractMode: false,

    /** The next press may start a game of this mode. */
    expectGame: (entry: ModeEntry) => view.field.prepare(session.open(entry).level),
    newGame(entry: ModeEntry): ScreenId {
      "warm";
      transitions.isAttractMode = false;
      if (isAdventure(entry)) return ScreenId.LevelMap;
      const mode = session.open(entry);
      transitions.waitMs = mode.slot === undefined ? 0 : edition.startWaitMs;
      session.start(entry, mode);
      return edition.hasBriefings && mode.briefing
        ? transitions.pause(mode.briefing(), Reason.Briefing)
        : ScreenId.Play;
    },
    pause(headline: string, reason: Reason) {
      transitions.reason = reason;
      transitions.headline = headline;
      session.game.rules.dropTurns();
      session.save();
      return ScreenId.Pause;
    },
    ready(headline: string) {
      transitions.headline = headline;
      return ScreenId.Ready;
    },
    resume() {
      transitions.waitMs = RESUME_WAIT_MS;
      return ScreenId.Play;
    },
    /** Stops play: a game waits, and a demo ends. */
    interrupt: (): ScreenId =>
      session.isUnattended() ? ScreenId.Title : transitions.pause("PAUSED", Reason.Paused),
    /** On from a result to the next life, level or round. */
    nextStage(announce: () => string): ScreenId {
      if (isAdventure(session.mode) && session.verdict.isWin) return ScreenId.LevelMap;
      session.goOn();
      if (isAdventure(session.mode)) return transitions.ready(announce());
      return transitions.pause(announce(), Reason.NextStage);
    },
  };
  return transitions;
}

/** What a screen needs to lead on to another. */
export interface Navigation {
  session: Session;
  navigator: Navigator;
  transitions: ReturnType<typeof createTransitions>;
}
