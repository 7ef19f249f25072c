import type { Context } from "../context";
import { Cell } from "../engine/field";
import { stateOf } from "../engine/random";
import type { Outcome } from "../engine/tiles";
import { printable } from "../levels/packed";
import { type PausedGame, Setting, type Slot } from "../save/format";
import { periodOf, SPEEDS } from "./choices";
import { countMedals, medalScores } from "./medals";
import type { Game, Mode, ModeEntry, Status, Verdict } from "./mode";
import { createOpener } from "./opener";

/** In place of a game and its parts, while there is none. */
const NONE = undefined as never;

/** The game in progress, from its start to its record. */
export function createSession({ board, edition, world, view, profile }: Context, modes: ModeEntry[]) {
  const { score, terrain, random } = world;
  const opener = createOpener(profile);
  let lastStatus: Status = { steps: 0, length: 0, head: Cell.None, food: Cell.None };

  const describe = (): PausedGame => {
    const { game } = session;
    return [
      session.mode.id,
      printable(terrain.level),
      session.slot || 0,
      score.periodMs,
      score.worth,
      score.points,
      random.state,
      game.rules.save(),
      game.save ? game.save() : [],
    ];
  };

  const setUp = (entry: ModeEntry, mode: Mode, slot: Slot | undefined, own?: number[]) => {
    "inline";
    // These make room for the new game.
    opener.forget();
    session.game = NONE;
    session.mode = entry;
    session.slot = slot;
    score.best = profile.record(entry.id, slot || 0);
    score.counter = 0;
    score.notice = undefined;
    score.medals = mode.medals ? medalScores(mode, slot || 0) : [];
    score.medalsWon = countMedals(score.medals, Math.max(score.best, score.points));
    session.game = mode.start(slot || 0, own);
  };

  /** For a game with no seed. It is in microseconds: no hand presses twice at the same one. */
  const stateOfMoment = () => {
    const moment = Math.round((board.clock.now() % 2000) * 1e6);
    return edition.momentIsSeed ? stateOf(moment) : moment || 1;
  };

  const layField = (level: string) => {
    "warm";
    terrain.lay(level);
    view.field.invalidate();
  };

  const session = {
    modes,
    mode: NONE as ModeEntry,
    game: NONE as Game,
    /** The record at stake. */
    slot: undefined as Slot | undefined,
    /** How its last stretch of play ended. */
    verdict: NONE as Verdict,
    /** The state that each game's random numbers start from, if the console has set a seed; else 0. */
    firstState: 0,

    findMode(id: number) {
      for (const mode of modes) if (mode.id === id) return mode;
      return undefined;
    },
    /** The first mode stands in for one that this edition lacks. */
    chosenMode: (): ModeEntry => session.findMode(profile.get(Setting.Mode)) || modes[0],
    open: opener.open,
    isUnattended: () => session.slot === undefined,
    label: (): string => score.notice || session.game.label(),

    start(entry: ModeEntry, mode: Mode) {
      "warm";
      random.state = session.firstState || stateOfMoment();
      const speed = profile.chosen(Setting.Speed, SPEEDS);
      score.periodMs = periodOf(speed);
      score.worth = speed + 1;
      score.points = 0;
      setUp(entry, mode, mode.slot);
      layField(mode.level);
      session.game.rules.begin();
    },
    /** Of the game in progress, or else of the last one. */
    status: (): Status => (session.game ? session.game.rules.status() : lastStatus),
    /** Lets go of a game that is over, which makes room for the menu. */
    close() {
      "warm";
      if (profile.pausedGame) return;
      lastStatus = session.status();
      session.game = NONE;
      session.verdict = NONE;
    },
    /** On to the next life, level or round. */
    goOn() {
      layField(session.verdict.level || terrain.level);
      session.game.rules.begin();
    },
    /** False if this edition lacks the game's mode. */
    resume(paused: PausedGame) {
      "cold";
      const [modeId, level, slot, periodMs, worth, points, randomState, movers, own] = paused;
      const entry = session.findMode(modeId);
      if (!entry) return false;
      const mode = entry.open();
      layField(level);
      score.periodMs = periodMs;
      score.worth = worth;
      score.points = points;
      random.state = randomState;
      setUp(entry, mode, mode.slot === undefined ? undefined : slot, own);
      session.game.rules.resume(movers);
      profile.pausedGame = describe;
      return true;
    },
    // Wrapped, so that it stays in flash until the save is written.
    save: () => profile.save(() => describe()),
    judge(outcome: Outcome) {
      session.verdict = session.game.judge(outcome);
      if (!session.verdict.next) session.finish();
    },
    /** Ends the game for good: keeps its score, and forgets that it was ever paused. */
    finish() {
      if (session.slot === undefined) return;
      if (score.points > score.best) profile.setRecord(session.mode.id, session.slot, score.points);
      profile.save();
    },
  };
  return session;
}

export type Session = ReturnType<typeof createSession>;
