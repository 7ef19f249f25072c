import type { Bulk } from "../hal/bulk";
import { createField } from "./engine/field";
import { createGrace } from "./engine/grace";
import { CELLS, COLUMNS, ROWS } from "./engine/grid";
import { createRandom } from "./engine/random";
import { ringSize } from "./engine/ring";
import { createScore } from "./engine/score";
import { createSnake } from "./engine/snake";
import { createTrails } from "./engine/trails";
import { createPlan } from "./levels/plan";
import { createTerrain } from "./levels/terrain";

/** Blockade's riders start as mirror images, so that neither has the better place. */
const START_ROW = (ROWS / 2 - 1) * COLUMNS;
const START_ONE = START_ROW + 3;
const START_TWO = START_ROW + COLUMNS - 4;

/** The state of play, which modes change and views draw. Its buffers are allocated here, once. */
export function createWorld(bulk: Bulk) {
  const random = createRandom();
  const field = createField(COLUMNS, ROWS);
  const plan = createPlan(bulk);
  // The snake, the trails and Adventure's looks are never on the field together, so they share one buffer.
  const links = new Uint8Array(ringSize(CELLS));

  return {
    random,
    field,
    plan,
    terrain: createTerrain(field, plan, bulk),
    snake: createSnake(field, random, links),
    trails: createTrails(field, links, START_ONE, START_TWO),
    /** In Adventure, each cell's `Look`. What follows the last cell means nothing. */
    looks: links,
    grace: createGrace(),
    score: createScore(),
  };
}

export type World = ReturnType<typeof createWorld>;
