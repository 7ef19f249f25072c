import { RAM, theCpu } from "./cpu";

/** The interpreter's memory, and the place in a free block of the next one's number. */
const [BLOCKS, BLOCK_BYTES, NEXT_BLOCK] = [2950, 13, 4];
/** Instructions between samples: about a sixth of a millisecond. */
const STRIDE = 4001;

/** All but the blocks on the interpreter's list of free ones; 0 while it is rebuilding that list. */
function blocksInUse({ ram, symbols }) {
  if (ram[symbols.isMemoryBusy - RAM]) return 0;
  const nextOf = (block) =>
    ram.readUInt16LE(symbols.jsVars - RAM + (block - 1) * BLOCK_BYTES + NEXT_BLOCK) & 0xfff;
  let used = BLOCKS;
  for (let block = ram.readUInt16LE(symbols.jsVarFirstEmpty - RAM); block && used; block = nextOf(block))
    used--;
  return used;
}

/** Does some work on a board that has started, and returns the most blocks that were in use meanwhile. */
export function peakBlocks(pixl, work) {
  let peak = 0;
  const sample = () => (peak = Math.max(peak, blocksInUse(theCpu())));
  pixl.sampler = Object.assign(sample, { stride: STRIDE });
  work();
  pixl.sampler = undefined;
  return peak;
}
