import { ERRORS, METHODS, TYPED_ARRAYS } from "../builtins";
import type { Arguments, Heap } from "./heap";
import {
  ANY,
  BOOLEAN,
  contentsOf,
  FOREIGN,
  inner,
  isInner,
  isMade,
  may,
  NATURAL,
  NONE,
  NOTHING,
  NUMBER,
  only,
  orMissing,
  prototypesOf,
  STRING,
  union,
  type Values,
} from "./values";

// What Espruino's own functions do with the values that they are given.

const everyArgument = ({ list, rest }: Arguments) => union(...list, rest ?? NONE);

function listMethod(heap: Heap, method: string, self: Values, args: Arguments): Values {
  const at = (index: number) => args.list[index] ?? args.rest ?? NONE;
  const elements = heap.elementsOf(self);
  const arrays = [...self].filter(({ kind }) => kind === "array");
  const add = (values: Values) => arrays.forEach((array) => heap.pour(array.field(ANY), values));
  const callBack = (...first: Values[]) =>
    heap.call(at(0), args.list[1] ?? NOTHING, { list: [...first, elements, NATURAL, self] });
  const like = (values: Values) =>
    union(
      arrays.length > 0 || !may(self, "typed") ? heap.list(values) : NONE,
      [...self].filter(({ kind }) => kind === "typed"),
    );

  if (/^(pop|shift|unshift|splice|sort|reverse|push)$/.test(method)) {
    arrays.forEach((array) => heap.doing.reshapes.add(array));
    if (method !== "push" && method !== "pop") add(elements);
  }
  switch (method) {
    case "push":
    case "unshift":
      return (add(everyArgument(args)), NATURAL);
    case "splice":
      return (add(union(...args.list.slice(2), args.rest ?? NONE)), heap.list(elements));
    case "fill":
      return (add(at(0)), self);
    case "sort":
      if (args.list.length === 0) heap.coerce(elements);
      heap.call(at(0), NOTHING, { list: [elements, elements] });
      return self;
    case "reverse":
      return self;
    case "pop":
    case "shift":
      return orMissing(elements);
    case "concat": {
      const given = everyArgument(args);
      const lists = [...given].filter(({ kind }) => kind === "array");
      return heap.list(
        union(
          elements,
          contentsOf(lists),
          [...given].filter(({ kind }) => kind !== "array"),
        ),
      );
    }
    case "indexOf":
    case "includes":
      heap.flag(union(elements, at(0)), "known");
      return method === "indexOf" ? NUMBER : BOOLEAN;
    case "join":
      return (heap.coerce(self), STRING);
    case "map":
      return like(callBack());
    case "filter":
      return (callBack(), like(elements));
    case "find":
      return (callBack(), orMissing(elements));
    case "findIndex":
      return (callBack(), NUMBER);
    case "forEach":
    case "some":
    case "every":
      return (callBack(), BOOLEAN);
    case "reduce": {
      const total = heap.make("array", "total").field(ANY);
      heap.pour(total, args.list[1] ?? union(elements, args.rest ?? NONE));
      heap.pour(total, callBack(total));
      return total;
    }
    default:
      return like(elements);
  }
}

function stringMethod(heap: Heap, method: string, args: Arguments): Values {
  const given = everyArgument(args);
  if (method.startsWith("replace"))
    heap.coerce(heap.call(given, NOTHING, { list: [STRING], rest: union(STRING, NATURAL) }));
  else heap.coerce(given);
  if (method === "split") return heap.list(STRING);
  if (method === "match") return FOREIGN;
  if (method === "charCodeAt") return NUMBER;
  return /ndexOf/.test(method) ? NUMBER : /With|includes/.test(method) ? BOOLEAN : STRING;
}

function functionMethod(heap: Heap, method: string, self: Values, { list, rest }: Arguments): Values {
  const receiver = list[0] ?? rest ?? NOTHING;
  const callees = new Set([...self].filter(({ name }) => !name.startsWith("Function.")));
  if (method === "call") return heap.call(callees, receiver, { list: list.slice(1), rest });
  if (method === "apply")
    return heap.call(callees, receiver, {
      list: [],
      rest: union(heap.elementsOf(list[1] ?? rest ?? NONE), NOTHING),
    });
  const bound = heap.make("bound");
  heap.pour(bound.field(inner("target")), self);
  heap.pour(bound.field(inner("this")), receiver);
  list.slice(1).forEach((values, index) => heap.pour(bound.field(inner(`argument ${index}`)), values));
  if (rest) heap.escape(union(self, rest));
  return new Set([bound]);
}

function objectFunction(heap: Heap, method: string, args: Arguments): Values | undefined {
  const [first = NONE, second = NONE, third = NONE] = args.rest
    ? [0, 1, 2].map((at) => args.list[at] ?? args.rest)
    : args.list;
  const readAll = () => union(...[...first].map((object) => heap.read(object, undefined)));
  const made = () => heap.make("object");
  switch (method) {
    case "keys":
    case "getOwnPropertyNames":
      return (heap.flag(first, "open"), heap.list(STRING));
    case "values":
      return heap.list(readAll());
    case "entries": {
      const pair = heap.make("array", "pair");
      heap.pour(pair.field("0"), STRING);
      heap.pour(pair.field("1"), readAll());
      return heap.list([pair]);
    }
    case "fromEntries":
      heap.write(made(), undefined, heap.elementsOf(heap.elementsOf(first)));
      return new Set([made()]);
    case "create":
      return (heap.pour(made().field("__proto__"), first), new Set([made()]));
    case "getPrototypeOf":
      return union(...[...first].map((object) => heap.read(object, "__proto__")), FOREIGN);
    case "setPrototypeOf":
      return ([...first].forEach((object) => heap.write(object, "__proto__", second)), first);
    case "defineProperty":
      for (const object of [...first].filter(isMade)) {
        const key = (heap.site as { arguments?: { value?: unknown }[] }).arguments?.[1]?.value;
        heap.flag([object], "open");
        for (const role of ["get", "set"] as const)
          for (const { fields } of third)
            heap.pour(object.field(inner(`${role} ${String(key)}`)), fields.get(role) ?? NONE);
      }
      return (heap.flag(third, "open"), first);
    case "assign":
      for (const source of union(...args.list.slice(1), args.rest ?? NONE)) {
        const keys = isMade(source)
          ? [...source.fields.keys()]
          : may(new Set([source]), "foreign", "native", "string")
            ? [ANY]
            : [];
        for (const name of keys
          .map((key) => key.replace(/^\*get /, ""))
          .filter((key) => !isInner(key) && key !== "__proto__")) {
          const key = name === ANY ? undefined : name;
          for (const target of first) heap.write(target, key, heap.read(source, key));
          // A name that is copied to something of Espruino's, or to where it can be seen, must stay.
          if ([...first].some((target) => target.open || !isMade(target))) heap.flag([source], "open");
        }
      }
      return first;
    default:
      return undefined;
  }
}

/** Methods of Espruino's devices whose result is known. They keep nothing of the program's but its options. */
const RESULTS: Record<string, Values> = {
  getTime: NUMBER,
  CRC32: NATURAL,
  charCodeAt: NUMBER,
  getBattery: NATURAL,
  analogRead: NUMBER,
  digitalRead: NATURAL,
  parseInt: NUMBER,
  parseFloat: NUMBER,
  Number: NUMBER,
  Boolean: BOOLEAN,
  isNaN: BOOLEAN,
  isFinite: BOOLEAN,
  "Array.isArray": BOOLEAN,
  String: STRING,
  toString: STRING,
  drawString: FOREIGN,
  atob: STRING,
  btoa: STRING,
  "String.fromCharCode": STRING,
  "Number.toFixed": STRING,
  "Object.toString": STRING,
  "RegExp.test": BOOLEAN,
};

/** These call back later, from the event loop, and never show the function to anyone. */
export const TIMERS = ["setTimeout", "setInterval", "setWatch"];

export function callNative(heap: Heap, name: string, self: Values, args: Arguments): Values {
  const [owner, method = owner] = name.split(".");
  const given = everyArgument(args);
  const [first = args.rest ?? NONE] = args.list;

  if (owner === "E") return callNative(heap, `?.${method}`, NONE, args);
  if (owner === "?" && heap.mayBeOwn(method)) {
    heap.doing.natives.add("");
    heap.escape(union(self, given));
    return FOREIGN;
  }
  if (name === "$list") return heap.list(heap.elementsOf(first));
  if (name === "Array")
    return heap.list(args.list.length === 1 && only(first, "natural", "number", "foreign") ? NONE : given);
  if (TYPED_ARRAYS.includes(name)) return heap.list(name.startsWith("Uint") ? NATURAL : NUMBER, "", "typed");
  if (ERRORS.includes(name) || name === "Date" || name === "RegExp") {
    heap.coerce(given);
    return new Set([heap.make(name === "Date" ? "date" : name === "RegExp" ? "regexp" : "error")]);
  }
  if (name === "Object.valueOf") return self;
  if (name === "Object.hasOwnProperty") return (heap.flag(self, "open"), BOOLEAN);
  if (owner === "Math" || Object.hasOwn(RESULTS, owner === "?" ? method : name)) {
    heap.coerce(name === "Object.toString" ? self : /isArray|Boolean/.test(name) ? NONE : given);
    const keepsNatural = /^(floor|ceil|round|min|max|abs)$/.test(method) && only(given, "natural");
    return owner === "Math" ? (keepsNatural ? NATURAL : NUMBER) : RESULTS[owner === "?" ? method : name];
  }
  if (owner === "Array" || owner === "TypedArray") return listMethod(heap, method, self, args);
  if (owner === "String") return stringMethod(heap, method, args);
  if (owner === "Function" || (owner === "?" && METHODS.Function.includes(method)))
    return functionMethod(heap, method, self, args);
  const ofObject = owner === "Object" && objectFunction(heap, method, args);
  if (ofObject) return ofObject;

  if (name === "JSON.stringify" || name === "print" || name === "?.log") {
    const shown = heap.deepContents(first === NONE ? NONE : name === "JSON.stringify" ? first : given);
    heap.flag(shown, "open");
    heap.coerce(given);
    for (const value of [...shown].filter(({ kind }) => kind === "object")) {
      const hooks = prototypesOf(value).map(({ fields }) => fields.get("toJSON") ?? NONE);
      heap.escape(heap.call(union(...hooks), new Set([value]), { list: [STRING] }));
      for (const [key, getters] of value.fields)
        if (key.startsWith("*get ")) heap.escape(heap.call(getters, new Set([value]), { list: [] }));
    }
    if (name !== "JSON.stringify" || !may(args.list[1] ?? NONE, "function", "bound")) return STRING;
  }
  if (TIMERS.includes(name)) {
    const { site } = heap;
    heap.escape(union(...args.list.slice(1), args.rest ?? NONE));
    // What they run is no deed of this call.
    heap.site = heap.later;
    heap.call(first, FOREIGN, { list: [], rest: FOREIGN });
    heap.site = site;
    return NATURAL;
  }
  heap.escape(union(self, given));
  // Any other may call what it is given at once.
  heap.call(new Set([...given].filter(({ kind }) => kind === "function" || kind === "bound")), FOREIGN, {
    list: [],
    rest: FOREIGN,
  });
  return FOREIGN;
}
