// What Espruino 2v29 is known to have, on every board of ours. The build refuses the rest, the simulator hides
// it, and hal/espruino/language.d.ts declares no more. The tests hold all three to the real interpreter.

const words = (text: string) => text.split(/\s+/);

export const TYPED_ARRAYS =
  words(`Uint8Array Uint8ClampedArray Int8Array Uint16Array Int16Array Uint32Array Int32Array
  Float32Array Float64Array`);
export const ERRORS = words("Error TypeError SyntaxError ReferenceError");

/** The globals of the language, each with the members that it has. */
export const STATICS: Record<string, string[]> = {
  ...Object.fromEntries(
    [
      ...TYPED_ARRAYS,
      ...ERRORS,
      ...words(`ArrayBuffer DataView Boolean Function RegExp NaN Infinity undefined isNaN isFinite parseInt parseFloat
        encodeURIComponent decodeURIComponent`),
    ].map((name) => [name, []]),
  ),
  Array: ["isArray"],
  Date: words("now parse"),
  JSON: words("parse stringify"),
  Math: words(`E LN10 LN2 LOG10E LOG2E PI SQRT1_2 SQRT2 abs acos asin atan atan2 ceil cos exp floor log max min pow
    random round sign sin sqrt tan`),
  Number: words("MAX_VALUE MIN_VALUE NEGATIVE_INFINITY NaN POSITIVE_INFINITY"),
  Object: words(`assign create defineProperty entries fromEntries getOwnPropertyNames getPrototypeOf keys
    setPrototypeOf values`),
  Promise: words("all reject resolve"),
  String: ["fromCharCode"],
};

const LISTS =
  "every fill filter find findIndex forEach includes indexOf join length map reduce reverse slice some sort";

/** What each kind of value has, besides what `Object` gives to all. */
export const METHODS = {
  Object: words("constructor hasOwnProperty toString valueOf"),
  Array: words(`${LISTS} concat pop push shift splice unshift`),
  TypedArray: words(`${LISTS} buffer byteLength byteOffset set subarray`),
  String:
    words(`charAt charCodeAt concat endsWith includes indexOf lastIndexOf length match padEnd padStart repeat
    replace replaceAll slice split startsWith substr substring toLowerCase toUpperCase trim`),
  Number: ["toFixed"],
  Function: words("apply bind call"),
  RegExp: words("exec lastIndex source flags test"),
  Promise: words("catch then"),
  Date: words(`getDate getDay getFullYear getHours getMilliseconds getMinutes getMonth getSeconds getTime
    getTimezoneOffset setDate setFullYear setHours setMilliseconds setMinutes setMonth setSeconds setTime toISOString
    toJSON toUTCString`),
};

/** What Espruino gives every object, and JavaScript does not. */
export const EXTRA_METHODS = words("clone emit on prependListener removeAllListeners removeListener");

const DEVICES =
  words(`E Graphics I2C I2C1 SPI SPI1 Serial Serial1 LoopbackA LoopbackB Pin OneWire Modules NRF Bluetooth
  HIGH LOW BTN BTN1 analogRead analogWrite atob btoa changeInterval clearInterval clearTimeout clearWatch console
  digitalPulse digitalRead digitalWrite echo getPinMode getSerial getTime global globalThis load peek8 peek16 peek32
  pinMode poke8 poke16 poke32 print process require reset setInterval setTime setTimeout setWatch shiftOut`);

const OWN_DEVICES = {
  PIXLJS: words("g Pixl Terminal BTN2 BTN3 BTN4 LED LED1 A0 A1 A2 A3 A4 A5"),
  BANGLEJS2: words("g Bangle"),
  ESP32: words("ESP32 I2C2 SPI2 Serial2 LED LED1"),
};

/** Whether a board has a global. With no board named, whether any has. */
export function hasGlobal(name: string, espruinoName?: string) {
  const isOwn = ([family, names]: [string, string[]]) =>
    espruinoName?.startsWith(family) !== false && names.includes(name);
  return (
    Object.hasOwn(STATICS, name) ||
    DEVICES.includes(name) ||
    Object.entries(OWN_DEVICES).some(isOwn) ||
    /^D\d\d?$/.test(name)
  );
}

/** A way to write what people most often miss. */
export const INSTEAD: Record<string, string> = {
  Map: "an object, or an array",
  Set: "an array with includes(), or an object",
  Symbol: "a string, and arrays in place of iterators",
  RangeError: "Error",
  eval: "a function, since the build renames every variable",
  structuredClone: "JSON.parse(JSON.stringify(value))",
  "Math.hypot": "Math.sqrt(x * x + y * y)",
  "Math.trunc": "x | 0",
  "Math.imul": "(a * (b >>> 16) << 16) + a * (b & 0xffff) | 0",
  "Math.log2": "Math.log(x) / Math.LN2",
  "Math.log10": "Math.log(x) / Math.LN10",
  "Math.cbrt": "Math.pow(x, 1 / 3)",
  "Number.isInteger": "x % 1 === 0",
  "Number.isNaN": "isNaN(x)",
  "Number.isFinite": "isFinite(x)",
  "Number.parseInt": "parseInt(text)",
  "Number.parseFloat": "parseFloat(text)",
  "Number.MAX_SAFE_INTEGER": "9007199254740991",
  "Array.from": "[...list], or new Array(n).fill(0).map(...)",
  "Object.freeze": "`as const`",
  "Object.hasOwn": "object.hasOwnProperty(key)",
  "Array.at": "list[list.length - 1]",
  "Array.entries": "forEach((value, index) => ...)",
  "Array.keys": "map((_, index) => index)",
  "Array.flat": "[].concat(...lists)",
  "Array.flatMap": "[].concat(...list.map(f))",
  "Array.lastIndexOf": "a loop from the end",
  "TypedArray.copyWithin": "list.set(list.slice(from, to), at)",
  "String.at": "text[text.length - 1]",
  "String.localeCompare": "a < b ? -1 : +(a > b)",
  "Function.name": "a string, such as a field of the class",
  "Function.length": "the number itself",
};
