import type { Beat } from "../../../hal/clock";
import { levelsOf } from "../../levels/packed";
import { duelIntent, soloIntent } from "../controls";
import type { Duel } from "../duel";
import { Ending } from "../flow";
import type { Kit } from "../kit";
import type { Mode } from "../mode";

const enum Blockade {
  Rounds = 6,
}

/**
 * Two trails, and the round goes to the one that outlasts the other.
 * @param computerTick a step in which the computer rides the second; without it a friend does
 */
export function createBlockade({ layout, packs, match, flow }: Kit, duel: Duel, computerTick?: Beat): Mode {
  const name = computerTick ? "BLOCKADE 1P" : "BLOCKADE 2P";
  const rival = computerTick ? "CPU" : "P2";

  const newRound = () => duel.begin(levelsOf(packs.mazes())[0]);

  return {
    name,
    rules: duel.rules(),
    tick: computerTick || duel.tick,
    intent: (button) => (computerTick ? soloIntent(layout, button) : duelIntent(layout, button)),
    records: () => [name],
    begin() {
      duel.one.wins = duel.two.wins = 0;
      newRound();
    },
    label: () => "P1 " + duel.one.wins + "-" + duel.two.wins + " " + rival,
    end() {
      const crashed = duel.crashes();
      const firstCrashed = crashed[0] === duel.one.head;
      const isLost = computerTick && firstCrashed;
      let message = "A DRAW";
      let wins = 0;
      if (crashed.length === 1) {
        wins = firstCrashed ? ++duel.two.wins : ++duel.one.wins;
        message = (firstCrashed ? rival : "P1") + " WINS";
        // A round scores its length, unless the computer won it.
        if (!isLost) match.score += match.worth * match.mode.rules.status()[0];
      }
      const ending = wins < Blockade.Rounds ? Ending.LifeLost : isLost ? Ending.Over : Ending.Won;
      flow.finish(ending, message, crashed, () => {
        newRound();
        flow.pause("FIRST TO " + Blockade.Rounds);
      });
    },
  };
}
