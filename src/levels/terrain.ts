import type { Bulk } from "../../hal/bulk";
import type { Field } from "../engine/field";
import type { Plan } from "./plan";

/** The level that lies on the field. */
export function createTerrain(field: Field, plan: Plan, bulk: Bulk) {
  const terrain = {
    level: "",
    /** Leaves the field with a level's walls, and nothing else. */
    lay(level: string) {
      terrain.level = level;
      plan.unpack(level);
      bulk.translate(plan.walls, field.tiles, undefined, 1);
      // A row is one of the field's bands.
      field.emptyInBand.set(plan.emptyInRow);
      field.empty = plan.empty;
    },
  };
  return terrain;
}

export type Terrain = ReturnType<typeof createTerrain>;
