import type { Field } from "../engine/field";
import type { Random } from "../engine/random";
import type { Trails } from "../engine/trails";
import { createHunter } from "./hunter";
import { createWanderer } from "./wanderer";

export const enum Skill {
  /** Wanders. */
  Easy,
  /** Hunts in three cells of eight, by a new plan each round. */
  Normal,
  /** Hunts in six cells of eight, and keeps a plan for as long as it wins. */
  Hard,
  Count,
}

/** Blockade's second rider when nobody holds its buttons. It sees the field and the other's head, and no presses. */
export function createComputer(trails: Trails, field: Field, random: Random) {
  const wanderer = createWanderer(trails, field, random);
  const hunter = createHunter(trails, field, random);

  return {
    /** Call at the start of each round, but not when one resumes. `hasWon` is of the round before. */
    newRound(skill: Skill, hasWon: boolean) {
      "cold";
      if (skill && !(skill === Skill.Hard && hasWon)) random.below(1);
      hunter.newRound();
    },
    /** Call before each step. */
    steer(skill: Skill) {
      "inline";
      if (skill) hunter.steer(skill * 3);
      else wanderer.steer();
    },
  };
}

export type Computer = ReturnType<typeof createComputer>;
