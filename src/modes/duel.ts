import { Button, Layout } from "../../hal/buttons";
import type { Context } from "../context";
import { Cell } from "../engine/field";
import { Link } from "../engine/link";
import { Outcome } from "../engine/tiles";
import type { PausedDuel } from "../save/format";
import { linksToText, textToLinks } from "../save/link-text";
import { createComputer, type Skill } from "../steering/computer";
import { duelIntent, Intent, soloIntent } from "../steering/controls";
import { hasMoreRoomLeft } from "../steering/one-button";
import { firstTurn, headingAfter, laterTurns, queueTurn } from "../steering/turn-queue";
import type { Rules } from "./mode";

/** Rounds of two trails, against the computer or a friend. */
export function createDuel({ board, world, view }: Context, onEnd: (outcome: Outcome) => void) {
  const { trails, grace } = world;
  const { one, two } = trails;
  const { layout } = board.buttons;
  const computer = createComputer(trails, world.field, world.random);
  /** Rounds won, by rider. */
  const wins = [0, 0];
  let turnsOne = 0;
  let turnsTwo = 0;
  /** The computer's; undefined if a friend rides the second. */
  let skill: Skill | undefined;

  const tick = () => {
    "warm";
    if (skill !== undefined) computer.steer(skill);
    if (turnsOne) {
      trails.turnOne(firstTurn(turnsOne));
      turnsOne = laterTurns(turnsOne);
    }
    if (turnsTwo) {
      trails.turnTwo(firstTurn(turnsTwo));
      turnsTwo = laterTurns(turnsTwo);
    }
    if (trails.step()) view.trails.showStep();
    else if (!grace.spares(trails.steps())) onEnd(Outcome.HitWall);
  };

  /** What a press means when two people play. */
  const sharedIntent = (button: Button) => {
    "inline";
    if (layout !== Layout.TwoButtons || button === Button.Action) return duelIntent(layout, button);
    if (button === Button.Left)
      return hasMoreRoomLeft(trails, one, turnsOne) ? Intent.TurnLeft : Intent.TurnRight;
    return hasMoreRoomLeft(trails, two, turnsTwo) ? Intent.RivalTurnLeft : Intent.RivalTurnRight;
  };

  const dropTurns = () => {
    "warm";
    turnsOne = 0;
    turnsTwo = 0;
  };

  const resume = (saved: PausedDuel) => {
    "cold";
    const [links, linkOne, linkTwo, winsOne, winsTwo, isGraceSpent] = saved;
    trails.lay(textToLinks(links, board.bulk));
    trails.turnOne(linkOne & Link.Out);
    trails.turnTwo(linkTwo & Link.Out);
    wins[0] = winsOne;
    wins[1] = winsTwo;
    grace.reset(trails.steps(), !!isGraceSpent);
  };

  const save = (): PausedDuel => {
    const links = linksToText(trails.links(), board.bulk);
    return [links, one.link, two.link, wins[0], wins[1], +grace.isSpent(trails.steps())];
  };

  return {
    wins,
    hasComputer: () => skill !== undefined,
    /** @param hasSecondWon the round before */
    newRound(hasSecondWon: boolean) {
      if (skill !== undefined) computer.newRound(skill, hasSecondWon);
    },
    /** Starts a match. */
    rules(opponent: Skill | undefined): Rules {
      skill = opponent;
      wins.fill(0);
      const rules: Rules = {
        begin() {
          trails.start();
          grace.reset(0, false);
          dropTurns();
        },
        // Wrapped, so that it stays in flash until it is called.
        resume: (saved: PausedDuel) => resume(saved),
        tick,
        steer(button) {
          const intent = skill === undefined ? sharedIntent(button) : soloIntent(layout, button);
          if (intent < Intent.RivalTurnLeft) turnsOne = queueTurn(turnsOne, intent, one.link);
          else if (intent < Intent.Pause) turnsTwo = queueTurn(turnsTwo, intent, two.link);
          return intent !== Intent.Pause;
        },
        dropTurns,
        heads: () => [one.head, two.head],
        draw: view.trails.draw,
        status: () => ({
          steps: trails.steps(),
          length: trails.steps() + 2,
          head: one.head,
          food: Cell.None,
        }),
        save,
      };
      if (layout === Layout.Touch) rules.heading = () => headingAfter(turnsOne, one.link);
      return rules;
    },
  };
}

export type Duel = ReturnType<typeof createDuel>;
