type Key = string | number;
export type Table = Record<Key, unknown>;

const isTyped = (value: unknown) =>
  typeof value === "object" && !!value && !Array.isArray(value) && (value as Table).byteOffset !== undefined;

/** Espruino throws at a negative, broken or missing index into a string or a typed array, but not at one past the end. */
export const $index = (index: Key) =>
  (typeof index === "string" && isNaN(+index)) || (+index >= 0 && +index % 1 === 0) ? index : 65535;

/** Every object there has `on`, `emit` and a few more. */
export const $own = (object: Table, key: Key) => {
  const value = (key as number) < 0 && typeof object !== "object" ? undefined : object[key];
  return typeof value === "function" && key !== "toString" && value === ({} as Table)[key]
    ? undefined
    : value;
};

export const $has = (key: Key, object: Table) =>
  key in object && (object[key] === undefined || $own(object, key) !== undefined);

/** An assignment there finds its target too soon, and reads it back for its value. A loop's variable does neither. */
export const $put = (object: Table, key: Key, value: unknown) => {
  for (object[key] of [value]);
  return value;
};

/** A class there inherits no statics. */
const holderOf = (object: Table, key: Key) => {
  let holder = object;
  while (typeof holder === "function" && !$keys(holder, true).includes("" + key))
    holder = (holder as Table).__proto__ as Table;
  return typeof holder === "function" ? holder : object;
};

export const $inherited = (object: Table, key: Key) => holderOf(object, key)[key];

const isIndex = (key: string) => "" + ((key as never) >>> 0) === key;

/** The fields that Espruino gives an error, a date, a pattern or a function, which JavaScript does not list. */
const isBuiltIn = (object: Table, key: string) => {
  if (typeof object === "function") return key === "prototype";
  if (object instanceof Date || object instanceof RegExp)
    return ["ms", "source", "flags", "lastIndex"].includes(key);
  if (key === "type") return $isError(object) && /Error$/.test("" + object.type);
  return (key === "message" || key === "stack") && $isError(object);
};

/** In JavaScript's order, numbers first, and without a class's private fields. */
export const $keys = (object: object, withHidden?: boolean) => {
  const keys = withHidden ? Object.getOwnPropertyNames(object) : Object.keys(object);
  const named = [];
  for (const key of keys)
    if (!isIndex(key) && (withHidden || (key[0] !== "\xff" && !isBuiltIn(object as Table, key))))
      named.push(key);
  return keys
    .filter(isIndex)
    .sort((a, b) => (a as never) - (b as never))
    .concat(named);
};

/** Espruino's `for...in` leaves out what is inherited. From a class, JavaScript's does too. */
export const $inheritedKeys = (object: object) => {
  const keys = $keys(object);
  for (
    let base = Object.getPrototypeOf(object);
    base && !$keys(base, true).includes("constructor");
    base = Object.getPrototypeOf(base)
  )
    for (const key of $keys(base)) if (!keys.includes(key)) keys.push(key);
  return keys;
};
export const $values = (object: Table) => $keys(object).map((key) => object[key]);
export const $entries = (object: Table) => $keys(object).map((key) => [key, object[key]]);

export const $assign = (target: Table, source: Table) => {
  if (source) $keys(source).forEach((key) => $put(target, key, source[key]));
  return target;
};

/** Espruino drops an entry whose key is a number. */
export const $fromEntries = (entries: [Key, unknown][]) => {
  const made: Table = {};
  for (const entry of entries) made[entry[0]] = entry[1];
  return made;
};

/** Its errors have a `type` for a name, and only a plain one is an Error. */
export const $isError = (value: unknown) =>
  value instanceof Error ||
  value instanceof TypeError ||
  value instanceof SyntaxError ||
  value instanceof ReferenceError;
export const $name = (value: Table) => value.name ?? ($isError(value) ? value.type : value.name);
export const $message = (value: Table) => value.message ?? ($isError(value) ? "" : value.message);

/** A method that may be a built-in's, or one of the program's own of the same name. */
export const $either = (
  self: Table,
  key: string,
  standIn: (...all: unknown[]) => unknown,
  given: unknown[],
) =>
  typeof self === "object" && !Array.isArray(self) && !isTyped(self)
    ? (self[key] as typeof standIn)(...given)
    : standIn(self, ...given);

/** V8 ignores an assignment to a function's `name` or `length`, which in a class is a static's definition. */
export const $define = (object: object, key: string, value: unknown) => {
  Object.defineProperty(object, key, { value, writable: true });
  return value;
};
