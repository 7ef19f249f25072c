import { $put, type Table } from "./objects";

type List = unknown[];
type Test = () => boolean;
type Compare = (a: unknown, b: unknown) => number;

export const $list = (items: List) => {
  const list = [];
  for (const item of items) list.push(item);
  return list;
};

export const $setLength = (list: List, length: number) => {
  if (!Array.isArray(list)) (list as Table).length = length;
  else if (length <= list.length) list.splice(length, list.length);
  else {
    list[length - 1] = 0;
    delete list[length - 1];
  }
  return length;
};

/** Espruino's sort is not stable. */
export const $sort = (list: List, compare: Compare) => {
  if (!compare) return list.sort();
  const items = $list(list).filter((item) => item !== undefined);
  const places = items.map((_, index) => index).sort((a, b) => compare(items[a], items[b]) || a - b);
  for (let index = 0; index < list.length; index++) list[index] = items[places[index]];
  return list;
};

/** Espruino takes a start that is `undefined` for none, and starts from the first element. */
export const $reduce = (list: List, fold: (...all: unknown[]) => unknown, total: unknown) => {
  list.forEach((item, index) => (total = fold(total, item, index, list)));
  return total;
};

/** These two ignore the `this` that is given for the test. */
export const $find = (list: List, test: Test, self: unknown) => list.find(test.bind(self));
export const $findIndex = (list: List, test: Test, self: unknown) => list.findIndex(test.bind(self));

/** In place of `apply`, with its function and its arguments. */
export const $extreme = (pick: typeof Math.max, _: unknown, numbers: number[]) =>
  $list(numbers).reduce((a, b) => pick(a as number, b as number), pick());
export const $pushAll = (_: unknown, list: List, items: List) => {
  for (const item of $list(items)) list.push(item);
  return list.length;
};

/** For an array with holes. */
export const $without = (list: List, places: number[]) => {
  for (const place of places) delete list[place];
  return list;
};
export const $findIndexSparse = (list: List, test: (...all: unknown[]) => boolean) => {
  for (let index = 0; index < list.length; index++) if (test(list[index], index, list)) return index;
  return -1;
};
export const $findSparse = (list: List, test: Test) => list[$findIndexSparse(list, test)];
export const $includesSparse = (list: List, item: unknown, from: number) =>
  (item === undefined ? $list(list) : list).includes(item, from || 0);
export const $mapSparse = (list: List, change: () => unknown, self: unknown) => {
  const made = list.map(change, self);
  $setLength(made, list.length);
  return made;
};
export const $concatSparse = (list: List, others: List) => {
  const made = list.concat(...others);
  const parts = [list as unknown].concat(others).map((part) => (Array.isArray(part) ? part : [part]));
  if (made.length === parts.reduce((total, part) => total + part.length, 0)) return made;
  $setLength(made, 0);
  for (const part of parts) {
    const start = made.length;
    part.forEach((item, index) => (made[start + index] = item));
    $setLength(made, start + part.length);
  }
  return made;
};

/** A typed array's slice or filter is an Array there, and its subarray is not clamped. */
const like = (list: List, items: List) => {
  const Typed = [
    Uint8Array,
    Uint8ClampedArray,
    Int8Array,
    Uint16Array,
    Int16Array,
    Uint32Array,
    Int32Array,
    Float32Array,
    Float64Array,
  ].find((each) => list instanceof each);
  return Typed ? new Typed(items as never) : items;
};
export const $slice = (list: List, start: number, end: number) => like(list, list.slice(start || 0, end));
export const $filter = (list: List, test: Test) => like(list, list.filter(test));
const placeIn = (list: ArrayLike<unknown>, at: number) =>
  at < 0 ? Math.max(at + list.length, 0) : Math.min(at || 0, list.length);
export const $subarray = (list: Uint8Array, start: number, end = list.length) =>
  list.subarray(placeIn(list, start), Math.max(placeIn(list, start), placeIn(list, end)));

/** Before a list's start, Espruino fills nothing. A negative count makes its splice add holes. */
export const $fill = (list: List, item: unknown, start: number, end = list.length) =>
  list.fill(item, placeIn(list, start), placeIn(list, end));
export const $splice = (list: List, start: number, count: number, ...items: List) =>
  list.splice(start, Math.max(count || 0, 0), ...items);

/** For a list that changes while it is gone through, or has holes: Espruino follows the elements, not the places. */
export const $forEach = (list: List, visit: (item: unknown, index: number, list: List) => void) => {
  for (let index = 0, count = list.length; index < count; index++)
    if (index in list) visit(list[index], index, list);
};

/** The same for the methods that give an answer. They go through the places that the list had. */
export const $whileChanging = (list: List, method: string, visit: (...all: unknown[]) => unknown) => {
  const seen: List = [];
  const visitPlace = (index: number) =>
    index in list || method.startsWith("find")
      ? visit((seen[index] = list[index]), index, list)
      : method === "every" || undefined;
  const places = $list(list).map((_, index) => index);
  const answer: unknown = places[method as "map"](visitPlace);
  if (method === "filter") return (answer as number[]).map((index) => seen[index]);
  return method === "find" ? seen[answer as number] : answer;
};

/** Espruino goes through `undefined` as through an empty list, and drops what a `set` has no room for. */
export const $iterable = (list: List) => (list.length, list);
export const $set = (list: Uint8Array, items: number[], at = 0) => {
  if (at < 0 || at + items.length > list.length) throw new Error("offset is out of bounds");
  list.set(items, at);
};

/** A Uint8ClampedArray there rounds down. This rounds a number, a list of them or a function's results, halves to even. */
export const $rounded = (given: unknown): unknown => {
  if (typeof given === "number") return given % 2 === 0.5 ? given - 0.5 : Math.floor(given + 0.5);
  if (typeof given === "function") return (...all: List) => $rounded(given(...all));
  return Array.isArray(given) || given instanceof Float32Array || given instanceof Float64Array
    ? $list(given as List).map($rounded)
    : given;
};
export const $putRounded = (list: Table, key: number, value: unknown) => {
  $put(list, key, list instanceof Uint8ClampedArray ? $rounded(value) : value);
  return value;
};
