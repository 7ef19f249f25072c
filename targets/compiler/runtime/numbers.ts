/** Espruino rounds halves away from zero. */
export const $round = (value: number) => Math.floor(value + 0.5);

/** Its root and its power come from logarithms, and miss whole numbers. */
export const $sqrt = (value: number) => {
  const root = Math.sqrt(value);
  return root && isFinite(root) ? root + (value / root - root) / 2 : root;
};
export const $pow = (base: number, power: number) => {
  if (power % 1 || !isFinite(power)) return power === 0.5 ? $sqrt(base) : Math.pow(base, power);
  let result = 1;
  for (let left = Math.abs(power), square = base; left; left = Math.floor(left / 2), square *= square)
    if (left % 2) result *= square;
  return power < 0 ? 1 / result : result;
};

/** Its toFixed drops the carry: 9.999 gives 9.99. */
export const $toFixed = (value: number, digits = 0) => {
  const [size, scale] = [Math.abs(value), $pow(10, digits)];
  if (!(size * scale < 1e15)) return value.toFixed(digits);
  // In two exact halves, since the product itself may round up to a tie that is none.
  const high = Math.floor(size * 1048576) / 1048576;
  const whole = Math.floor(high * scale);
  const text = ("" + (whole + Math.floor(high * scale - whole + (size - high) * scale + 0.5))).padStart(
    digits + 1,
    "0",
  );
  return (value < 0 ? "-" : "") + (digits ? text.slice(0, -digits) + "." + text.slice(-digits) : text);
};

export const $toString = (value: number, radix: number) => value.toString(radix | 0 || 10);

/** It reads a leading zero as octal, and a trailing space as no number. */
const decimal = (text: string) => {
  const trimmed = text.trim();
  const sign = trimmed[0] === "-" ? "-" : "";
  let at = sign.length;
  while (trimmed[at] === "0" && trimmed[at + 1] >= "0" && trimmed[at + 1] <= "9") at++;
  return sign + trimmed.substr(at);
};
export const $Number = (value: unknown) => Number(typeof value === "string" ? decimal(value) : value);
export const $parseFloat = (value: unknown) => parseFloat(decimal("" + value).replace(/[xX]/, " "));

/** It finds "0x" only at the very start of a text. */
export const $parseInt = (value: unknown, radix: number) => {
  const text = ("" + value).trim();
  const isSigned = text[0] === "-" || text[0] === "+";
  if (radix < 0 || radix === 1 || radix > 36 || (isSigned && /^.[-+\s]/.test(text))) return NaN;
  const size = parseInt(isSigned ? text.substr(1) : text, radix);
  return text[0] === "-" && size ? -size : size;
};

/** Its sign of NaN is -1. */
export const $sign = (value: number) => (isNaN(value) ? NaN : Math.sign(value));

/** `value` as a comparison with `other` takes it: beside a number, a text or a list is a number too. */
export const $compared = (value: unknown, other: unknown) => {
  if (typeof other !== "number" || value === null || value === undefined) return value;
  return $Number(Array.isArray(value) ? "" + value : value);
};
