// Espruino's pretokenised form, from its src/jslex.h: one byte for a keyword or an operator, and numbers and strings
// as bytes. It is shorter, and leaves a long string in flash. All of it is in Espruino 2v26.

const FIRST_WORD = 0x8a;
const WORDS =
  `== === != !== <= << <<= >= >> >>> >>= >>>= += -= ++ -- *= /= %= &= && |= || ^= => if else do while for break
  continue function return var let const this throw try catch finally true false null undefined new in instanceof switch
  case default delete typeof void debugger class extends super static of`.split(/\s+/);
const [NULLISH, STRING8, STRING16, ZERO, INT8, INT16] = [0xd0, 0xd1, 0xd2, 0xd3, 0xd4, 0xd5];

/**
 * The bytes that no token may hold. A bundle is one line; the Web IDE's editor turns 0xA0 into a space; and a stack
 * trace that starts its quotation at a stray 0xD2 takes what follows for a string of up to 64 KB.
 */
const UNSAFE = /([\n\r\xa0\xd2]+)/;

const bytes = (...values: number[]) => String.fromCharCode(...values.map((value) => value & 255));
const ifSafe = (token: string) =>
  UNSAFE.test(token[0] === bytes(STRING16) ? token.slice(1) : token) ? undefined : token;

export function wordToken(word: string) {
  if (word === "??") return bytes(NULLISH);
  return WORDS.includes(word) ? ifSafe(bytes(FIRST_WORD + WORDS.indexOf(word))) : undefined;
}

/** Nothing for 1 to 9, whose tokens are longer than their digits. */
export function numberToken(value: number) {
  if (Object.is(value, 0)) return bytes(ZERO);
  if (!Number.isInteger(value) || value === 0 || (value > 0 && value < 10)) return undefined;
  if (value >= -128 && value < 128) return ifSafe(bytes(INT8, value));
  return value >= -32768 && value < 32768 ? ifSafe(bytes(INT16, value, value >> 8)) : undefined;
}

/** Up to 65,535 bytes of any kind, as a string that Espruino reads with no escapes. */
export function rawString(text: string) {
  const { length } = text;
  return (length < 256 ? bytes(STRING8, length) : bytes(STRING16, length, length >> 8)) + text;
}

export const stringToken = (text: string) =>
  text.length > 0 && text.length <= 0xffff ? ifSafe(rawString(text)) : undefined;

/** A text cut into the runs that a token can hold, and those between them. */
export const safeRuns = (text: string) => text.split(UNSAFE).filter(Boolean);
