import type { Bulk } from "../../hal/bulk";
import type { Field } from "../engine/field";
import type { Plan } from "./plan";

/** The level that lies on the field. */
export function createTerrain(field: Field, plan: Plan, bulk: Bulk) {
  const terrain = {
    level: "",
    /** Where prizes lie as play starts or resumes. Whoever eats them puts them there. */
    prizes: [] as number[],
    /** Leaves the field with a level's walls, and nothing else. */
    lay(level: string) {
      terrain.level = level;
      plan.unpack(level);
      terrain.prizes = plan.prizes;
      bulk.translate(plan.walls, field.tiles, undefined, 1);
      // A row is one of the field's bands.
      field.emptyInBand.set(plan.emptyInRow);
      field.empty = bulk.sum(plan.emptyInRow) | 0;
    },
  };
  return terrain;
}

export type Terrain = ReturnType<typeof createTerrain>;
