/** The least power of two that holds `count` values: a ring then wraps with a mask, not a division. */
export const ringSize = (count: number) => {
  // Smears the highest bit downward. With no loop in it, the build can work it out.
  const two = (count - 1) | ((count - 1) >> 1);
  const four = two | (two >> 2);
  const eight = four | (four >> 4);
  const sixteen = eight | (eight >> 8);
  return (sixteen | (sixteen >> 16)) + 1;
};

/**
 * A queue in a typed array whose length is a power of two. It never allocates, and it does not check
 * for room: its owner sizes it for the most that it can be asked to hold.
 */
export function createRing(slots: Uint8Array | Float64Array, mask: number) {
  const ring = {
    /** Positions only ever count up. The queue is empty when `newest` is below `oldest`. */
    oldest: 0,
    newest: -1,
    /** Replaces all that it holds. */
    load(values: ArrayLike<number>) {
      "inline";
      slots.set(values);
      ring.oldest = 0;
      ring.newest = values.length - 1;
    },
    length: () => ring.newest - ring.oldest + 1,
    at: (position: number) => slots[position & mask],
    push(value: number) {
      "inline";
      slots[++ring.newest & mask] = value;
    },
    replaceNewest(value: number) {
      "inline";
      slots[ring.newest & mask] = value;
    },
    /** Drops the oldest value, and returns the one that takes its place. */
    advance() {
      "inline";
      return slots[++ring.oldest & mask];
    },
  };
  return ring;
}
