/** The state that a seed stands for. Seeds that differ in one bit need some rounds to part ways. */
export function stateOf(seed: number) {
  let state = seed ^ 0x2545f491 || 1;
  for (let rounds = 8; rounds--;) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
  }
  return state;
}

/** Marsaglia's xorshift32: shifts and XOR give the same numbers on V8 and on Espruino. */
export function createRandom() {
  const random = {
    /** Never 0. */
    state: 1,
    /** A whole number from 0 to `limit - 1`. */
    below(limit: number) {
      "warm";
      random.state ^= random.state << 13;
      random.state ^= random.state >>> 17;
      random.state ^= random.state << 5;
      return (random.state >>> 1) % limit;
    },
  };
  return random;
}

export type Random = ReturnType<typeof createRandom>;
