import type { Clock } from "../../hal/clock";
import { Outcome } from "../engine/snake";
import type { Random } from "../engine/random";
import { type createMatch, periodOf, Speed } from "./match";
import { type Profile, Setting } from "./profile";
import { type createRouter, ScreenId } from "./router";

/** How a stretch of play ended. */
export const enum Ending {
  Over,
  Won,
  /** The game goes on, with another life, level or round. */
  LifeLost,
  StageWon,
}

export const causeOf = (outcome: Outcome) => "HIT " + ["EDGE", "WALL", "SELF"][outcome - Outcome.HitEdge];

/** The ways into a game and out of it. */
export function createFlow(
  clock: Clock,
  random: Random,
  profile: Profile,
  router: ReturnType<typeof createRouter>,
  match: ReturnType<typeof createMatch>,
) {
  const flow = {
    /** Set from the console to make games repeat; otherwise the moment of the press seeds each. */
    seed: undefined as number | undefined,
    /** The game on show is the one that the title starts by itself. */
    attracting: false,
    /** Milliseconds that the play screen waits before its first step. */
    beat: 0,
    ending: Ending.Over,
    /** What the result or pause screen says, and the cells where something crashed. */
    message: "",
    crashes: [] as number[],
    /** Lays the next life, level or round. */
    next: undefined as (() => void) | undefined,

    /** A stored choice may be out of range under firmware with fewer levels or modes. */
    chosen: (setting: Setting, count: number) => Math.min(profile.settings[setting], count - 1),
    chosenMode: () => flow.chosen(Setting.Mode, match.modes.length),
    start(modeId: number, attracting?: boolean) {
      profile.flush();
      flow.attracting = !!attracting;
      // Microseconds: no hand presses twice at the same one.
      random.seed(flow.seed === undefined ? Math.round((clock.now() % 2000) * 1e6) : flow.seed);
      const speed = flow.chosen(Setting.Speed, Speed.Count);
      match.mode = match.modes[(match.modeId = modeId)]();
      match.period = periodOf(speed);
      match.worth = speed + 1;
      match.score = match.shown = match.stage = match.slot = match.lives = match.goal = flow.beat = 0;
      match.mode.begin();
      router.show(ScreenId.Play);
    },
    pause(message: string) {
      flow.message = message;
      match.shown = match.score;
      router.show(ScreenId.Pause);
    },
    /** Stops play: a game waits, and a demo ends. */
    interrupt() {
      if (match.mode.unattended) router.show(ScreenId.Title);
      else flow.pause("PAUSED");
    },
    finish(ending: Ending, message: string, crashes: number[], next?: () => void) {
      flow.ending = ending;
      flow.message = message;
      flow.crashes = crashes;
      flow.next = next;
      match.shown = match.score;
      router.show(ScreenId.Result);
    },
    /** Ends the game for good: keeps its score, and forgets that it was ever paused. True for a new record. */
    settle() {
      if (match.mode.unattended) return false;
      const isRecord = profile.offer(match.modeId, match.slot, match.score);
      profile.save();
      return isRecord;
    },
  };
  return flow;
}
