import { createRandom, stateOf } from "../../src/engine/random";

/** Dice for property tests. */
export function seeded(seed) {
  const random = createRandom();
  random.state = stateOf(seed);
  return { below: random.below, pick: (items) => items[random.below(items.length)] };
}
