/** The next one of `count`, or the one before, round and round. */
export const cycle = (index: number, by: number, count: number) => (index + by + count) % count;
