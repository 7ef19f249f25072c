import type { Context } from "../context";
import { nameOf } from "../levels/packed";
import { Setting } from "../save/format";
import { duelLegend } from "../steering/button-names";
import { Skill } from "../steering/computer";
import { chosenLevel, speedChoice } from "./choices";
import type { Duel } from "./duel";
import type { Choice, Game, Mode, ModeDefinition, Verdict } from "./mode";

// Two trails, and the round goes to the one that outlasts the other.

const ROUNDS_TO_WIN = 6;

const skillNames = () => ["EASY", "NORMAL", "HARD"];

const rivalName = (duel: Duel) => (duel.hasComputer() ? "CPU" : "P2");

function nextRound(duel: Duel, hasRivalWon: boolean) {
  duel.newRound(hasRivalWon);
  return "FIRST TO " + ROUNDS_TO_WIN;
}

function judgeRound({ world }: Context, duel: Duel): Verdict {
  "cold";
  const { trails, score } = world;
  const crashes = trails.crashes();
  const isDraw = crashes.length !== 1;
  const hasRivalWon = !isDraw && crashes[0] === trails.one.head;
  const isWonByHand = !isDraw && !(hasRivalWon && duel.hasComputer());
  const winner = hasRivalWon ? rivalName(duel) : "P1";
  // A round scores its length, unless the computer won it.
  if (isWonByHand) score.points += score.worth * trails.steps();
  if (!isDraw) duel.wins[+hasRivalWon]++;
  const isLast = duel.wins[+hasRivalWon] === ROUNDS_TO_WIN;
  return {
    isWin: isWonByHand && isLast,
    message: isDraw ? "A DRAW" : winner + " WINS",
    crashes,
    next: isLast ? undefined : () => nextRound(duel, hasRivalWon),
  };
}

/** @param skill the computer's; undefined against a friend */
function startMatch(context: Context, duel: Duel, skill: Skill | undefined, isResumed: boolean): Game {
  "cold";
  const rules = duel.rules(skill);
  if (!isResumed) duel.newRound(false);
  return {
    rules,
    hasTwoPlayers: skill === undefined,
    label: () => "P1 " + duel.wins.join("-") + " " + rivalName(duel),
    judge: () => judgeRound(context, duel),
  };
}

function openBlockade(context: Context, duel: Duel, againstComputer: boolean): Mode {
  const { board, levels, profile } = context;
  const arena = chosenLevel(levels.arenas(), profile, Setting.Arena);
  const skill = profile.chosen(Setting.Skill, Skill.Count);
  return {
    title: againstComputer ? "BLOCKADE 1P" : "BLOCKADE 2P",
    level: arena.level,
    slot: againstComputer ? skill : 0,
    briefing: againstComputer ? undefined : () => duelLegend(board.buttons.layout),
    choices() {
      const choices: Choice[] = [
        { label: "SKILL", setting: Setting.Skill, count: Skill.Count, value: skillNames()[skill] },
        { label: "ARENA", setting: Setting.Arena, count: arena.count, value: nameOf(arena.level) },
        speedChoice(profile),
      ];
      return againstComputer ? choices : choices.slice(1);
    },
    records: () => (againstComputer ? skillNames() : ["ONE MATCH"]),
    start: (slot, own) => startMatch(context, duel, againstComputer ? (slot as Skill) : undefined, !!own),
  };
}

export const blockadeForOne: ModeDefinition = {
  id: 2,
  name: "blockade-1p",
  create: (context, movers) => () => openBlockade(context, movers.duel, true),
};

export const blockadeForTwo: ModeDefinition = {
  id: 3,
  name: "blockade-2p",
  create: (context, movers) => () => openBlockade(context, movers.duel, false),
};
