// rp2040js decodes an instruction with a chain of eighty comparisons. This runs the common ones through a switch,
// several times as fast, and stops at anything else: a peripheral, an interrupt, a rare instruction, code in RAM.
// It counts cycles as rp2040js does, and rig.test.js holds the two to the same result.

export const FLASH = 0x10000000;
const ROM_BYTES = 0x4000;
const [SP, LR, PC] = [13, 14, 15];
/** An undefined instruction. */
const STOP = 0xde00;
/** Returned in the place of a count of cycles. */
const NOT_RUN = 0;
/** A load or store's kind, numbered as in its encoding with a register offset. */
const [STR, STRH, STRB, LDRSB, LDR, LDRH, LDRB, LDRSH] = [0, 1, 2, 3, 4, 5, 6, 7];

/** The running chip's registers, and its memories. */
const r = new Int32Array(16);
let [ram, flash, rom] = [];
/** The flags. N and Z are those of `result`. */
let [result, carry, overflow] = [0, 0, 0];

/** The instructions of ROM and flash in one array, with a stop at each of `traps`. */
export function codeOf(romBytes, image, traps) {
  const code = new Uint16Array(Uint8Array.from(Buffer.concat([romBytes, image])).buffer);
  for (const address of traps) code[indexOf(address)] = STOP;
  return code;
}

const indexOf = (address) => (address < ROM_BYTES ? address : address - FLASH + ROM_BYTES) >> 1;

function flagged(value) {
  result = value;
  return value;
}

function add(a, b, carryIn) {
  const sum = (a + b + carryIn) | 0;
  carry = ((a & b) | ((a | b) & ~sum)) >>> 31;
  overflow = ((a ^ sum) & (b ^ sum)) >>> 31;
  return flagged(sum);
}

const subtract = (a, b) => add(a, ~b, 1);

function shiftLeft(value, by) {
  if (by > 0) carry = by > 32 ? 0 : (value >>> (32 - by)) & 1;
  return flagged(by < 32 ? value << by : 0);
}

function shiftRight(value, by) {
  if (by > 0) carry = by > 32 ? 0 : (value >>> (by - 1)) & 1;
  return flagged(by < 32 ? (value >>> by) | 0 : 0);
}

function shiftRightSigned(value, by) {
  if (by > 0) carry = (value >> Math.min(by - 1, 31)) & 1;
  return flagged(value >> Math.min(by, 31));
}

/** An odd condition is the opposite of the even one before it. */
function holds(condition) {
  const isOpposite = (condition & 1) === 1;
  // prettier-ignore
  switch (condition >> 1) {
    case 0: return (result === 0) !== isOpposite; // EQ
    case 1: return (carry === 1) !== isOpposite; // CS
    case 2: return (result < 0) !== isOpposite; // MI
    case 3: return (overflow === 1) !== isOpposite; // VS
    case 4: return (carry === 1 && result !== 0) !== isOpposite; // HI
    case 5: return (result >>> 31 === overflow) !== isOpposite; // GE
    default: return (result >>> 31 === overflow && result !== 0) !== isOpposite; // GT
  }
}

function transfer(kind, register, address) {
  const region = address >>> 24;
  const at = address & 0xffffff;
  let memory = ram;
  if (region === 0x10 && kind >= LDRSB) memory = flash;
  else if (region === 0 && kind >= LDRSB) memory = rom;
  else if (region !== 0x20) return NOT_RUN;
  // prettier-ignore
  switch (kind) {
    case LDR: r[register] = memory.getInt32(at, true); break;
    case LDRB: r[register] = memory.getUint8(at); break;
    case LDRH: r[register] = memory.getUint16(at, true); break;
    case STR: memory.setInt32(at, r[register], true); break;
    case STRB: memory.setUint8(at, r[register]); break;
    case STRH: memory.setUint16(at, r[register], true); break;
    case LDRSB: r[register] = memory.getInt8(at); break;
    case LDRSH: r[register] = memory.getInt16(at, true); break;
  }
  return 2;
}

function calculate(operation, d, b) {
  const a = r[d];
  // prettier-ignore
  switch (operation) {
    case 0: r[d] = flagged(a & b); break;
    case 1: r[d] = flagged(a ^ b); break;
    case 2: r[d] = shiftLeft(a, b & 255); break;
    case 3: r[d] = shiftRight(a, b & 255); break;
    case 4: r[d] = shiftRightSigned(a, b & 255); break;
    case 5: r[d] = add(a, b, carry); break;
    case 6: r[d] = add(a, ~b, carry); break;
    case 8: flagged(a & b); break;
    case 9: r[d] = subtract(0, b); break;
    case 10: subtract(a, b); break;
    case 11: add(a, b, 0); break;
    case 12: r[d] = flagged(a | b); break;
    case 13: r[d] = flagged(Math.imul(a, b)); break;
    case 14: r[d] = flagged(a & ~b); break;
    case 15: r[d] = flagged(~b); break;
    default: return NOT_RUN;
  }
  return 1;
}

/** ADD, CMP, MOV, BX and BLX, which reach all sixteen registers. */
function withHighRegisters(op) {
  const d = ((op >> 4) & 8) | (op & 7);
  const m = (op >> 3) & 15;
  const operation = (op >> 8) & 3;
  if (m === PC) return NOT_RUN;
  if (operation === 3) {
    // Above this is the return from an interrupt.
    if (r[m] < 0) return NOT_RUN;
    const target = r[m] & ~1;
    if (op & 0x80) r[LR] = r[PC] | 1;
    r[PC] = target;
    return 2;
  }
  if (operation === 2 && d === PC) {
    r[PC] = r[m] & ~1;
    return 2;
  }
  if (d === PC) return NOT_RUN;
  if (operation === 1) subtract(r[d], r[m]);
  else r[d] = operation === 0 ? r[d] + r[m] : r[m];
  return 1;
}

function push(op) {
  let sp = r[SP];
  for (let list = (op & 255) | ((op & 256) << 6); list !== 0;) {
    const register = 31 - Math.clz32(list);
    list ^= 1 << register;
    sp -= 4;
    ram.setInt32(sp & 0xffffff, r[register], true);
  }
  const words = (r[SP] - sp) >> 2;
  r[SP] = sp;
  return 1 + words - ((op >> 8) & 1);
}

function pop(op) {
  let sp = r[SP];
  // Loading the low registers twice does no harm, should this turn out to be the return from an interrupt.
  for (let list = op & 255; list !== 0; list &= list - 1) {
    r[31 - Math.clz32(list & -list)] = ram.getInt32(sp & 0xffffff, true);
    sp += 4;
  }
  const cycles = 1 + ((sp - r[SP]) >> 2);
  if (!(op & 256)) {
    r[SP] = sp;
    return cycles;
  }
  const target = ram.getInt32(sp & 0xffffff, true);
  if (target < 0) return NOT_RUN;
  r[PC] = target & ~1;
  r[SP] = sp + 4;
  return cycles + 2;
}

function miscellaneous(op) {
  const value = r[(op >> 3) & 7];
  if ((op & 0x600) === 0x400) return op & 0x800 ? pop(op) : push(op);
  // prettier-ignore
  switch ((op >> 6) & 63) {
    case 0: case 1: r[SP] += (op & 127) << 2; break;
    case 2: case 3: r[SP] -= (op & 127) << 2; break;
    case 8: r[op & 7] = (value << 16) >> 16; break;
    case 9: r[op & 7] = (value << 24) >> 24; break;
    case 10: r[op & 7] = value & 0xffff; break;
    case 11: r[op & 7] = value & 0xff; break;
    default: return NOT_RUN;
  }
  return 1;
}

function call(op, second) {
  if ((second & 0xf800) !== 0xf800) return NOT_RUN;
  r[LR] = (r[PC] + 2) | 1;
  r[PC] += 2 + ((op << 21) >> 9) + ((second & 0x7ff) << 1);
  return 3;
}

function branch(offset) {
  r[PC] += 2 + offset;
  return 2;
}

/** Runs one instruction, and returns its cycles. The PC is already past its first half. */
function execute(op, code, index) {
  const d = op & 7;
  const n = (op >> 3) & 7;
  const m = (op >> 6) & 7;
  const wide = (op >> 8) & 7;
  const five = (op >> 6) & 31;
  const byte = op & 255;
  // prettier-ignore
  switch (op >> 11) {
    case 0: r[d] = shiftLeft(r[n], five); return 1;
    case 1: r[d] = shiftRight(r[n], five || 32); return 1;
    case 2: r[d] = shiftRightSigned(r[n], five || 32); return 1;
    case 3: {
      const operand = op & 0x400 ? m : r[m];
      r[d] = op & 0x200 ? subtract(r[n], operand) : add(r[n], operand, 0);
      return 1;
    }
    case 4: r[wide] = flagged(byte); return 1;
    case 5: subtract(r[wide], byte); return 1;
    case 6: r[wide] = add(r[wide], byte, 0); return 1;
    case 7: r[wide] = subtract(r[wide], byte); return 1;
    case 8: return op & 0x400 ? withHighRegisters(op) : calculate(five & 15, d, r[n]);
    case 9: return transfer(LDR, wide, ((r[PC] + 2) & ~3) + (byte << 2));
    case 10: case 11: return transfer((op >> 9) & 7, d, (r[n] + r[m]) | 0);
    case 12: return transfer(STR, d, r[n] + (five << 2));
    case 13: return transfer(LDR, d, r[n] + (five << 2));
    case 14: return transfer(STRB, d, r[n] + five);
    case 15: return transfer(LDRB, d, r[n] + five);
    case 16: return transfer(STRH, d, r[n] + (five << 1));
    case 17: return transfer(LDRH, d, r[n] + (five << 1));
    case 18: return transfer(STR, wide, r[SP] + (byte << 2));
    case 19: return transfer(LDR, wide, r[SP] + (byte << 2));
    case 21: r[wide] = r[SP] + (byte << 2); return 1;
    case 22: case 23: return miscellaneous(op);
    case 26: case 27:
      if (op >= STOP) return NOT_RUN;
      return holds((op >> 8) & 15) ? branch((op << 24) >> 23) : 1;
    case 28: return branch((op << 21) >> 20);
    case 30: case 31: return call(op, code[index + 1]);
    default: return NOT_RUN;
  }
}

/** A function that runs an RP2040 for about `budget` cycles at most, and returns how many it ran: perhaps none. */
export function createFastCore({ core, sramView, flashView, bootrom }, code) {
  const romView = new DataView(bootrom.buffer);
  return (budget) => {
    // Code in RAM, such as the loop that feeds SPI, is not worth copying the registers for.
    if (indexOf(core.PC) >= code.length) return 0;
    r.set(core.registers);
    ram = sramView;
    flash = flashView;
    rom = romView;
    result = core.Z ? 0 : 1 - 2 * core.N;
    carry = +core.C;
    overflow = +core.V;
    let spent = 0;
    while (spent < budget) {
      const pc = r[PC];
      const index = indexOf(pc);
      if (index >= code.length) break;
      r[PC] = (pc & ~1) + 2;
      const cycles = execute(code[index], code, index);
      spent += cycles;
      if (cycles !== NOT_RUN) continue;
      r[PC] = pc;
      break;
    }
    core.registers.set(r);
    core.Z = result === 0;
    core.N = result < 0;
    core.C = carry === 1;
    core.V = overflow === 1;
    return spent;
  };
}
