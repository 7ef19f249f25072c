import type { Node } from "estree";
import { keyOf } from "../syntax/tree";

export type Kind =
  /** A whole number that is not negative. */
  | "natural"
  | "number"
  | "string"
  | "boolean"
  /** `undefined` or `null`, where the source says so. */
  | "nothing"
  /** Whatever Espruino or the console made, which may be of any kind. */
  | "foreign"
  /** A global or a method of Espruino's, known by name. */
  | "native"
  | "function"
  | "bound"
  | "object"
  | "array"
  | "typed"
  | "regexp"
  | "error"
  | "date";

export type Values = Set<Value>;

/** The field that holds what was stored under keys which the build cannot know. */
export const ANY = "*any*";

/** All the values that one place in the program makes, or all the primitives of one kind. */
export class Value {
  readonly fields = new Map<string, Values>();
  /** Espruino or the console holds it, and may do anything with it. */
  escaped = false;
  /** The program can see the names of its properties. */
  open = false;
  /** It may have keys that are numbers, which JavaScript lists first and Espruino does not. */
  numbered = false;
  /** The program can tell it from a copy. */
  known = false;

  constructor(
    readonly kind: Kind,
    readonly node?: Node,
    /** Of a native: `Math.floor`, or `Array.push` for an array's method. */
    readonly name = "",
  ) {}

  field(key: string): Values {
    let values = this.fields.get(key);
    if (!values) this.fields.set(key, (values = new Set()));
    return values;
  }
}

/** Fields that no program can name. */
export const inner = (
  role: "this" | "return" | "target" | `get ${string}` | `set ${string}` | `argument ${number}`,
) => `*${role}`;
export const isInner = (key: string) =>
  key[0] === "*" && key !== ANY && /^\*(this|return|target|get |set |argument )/.test(key);

const primitive = (kind: Kind): Values => new Set([new Value(kind)]);
export const [NATURAL, NUMBER, STRING, BOOLEAN, NOTHING, FOREIGN] = (
  ["natural", "number", "string", "boolean", "nothing", "foreign"] as const
).map(primitive);
/** A number plus something of Espruino's: a number in any ordinary program, but a string cannot be ruled out. */
export const TEXT_OR_SUM = primitive("string");
/** What a list or an object of numbers gives at a place where it has none: `undefined`, which counts as NaN. */
export const MISSING = primitive("number");
export const NONE: Values = new Set();

export const union = (...sets: Iterable<Value>[]): Values => {
  const all: Values = new Set();
  for (const set of sets) for (const value of set) all.add(value);
  return all;
};

/** Whether it may be a string, other than by a sum with something of Espruino's. */
export const mayBeText = (values: Values) => [...STRING].some((text) => values.has(text));

/** Whether it may be `undefined`, as far as the flow can tell. */
export const mayBeMissing = (values: Values) =>
  values.size === 0 || may(values, "nothing") || [...MISSING].some((missing) => values.has(missing));

/** Some values, and `MISSING` too if they are numbers. */
export const orMissing = (values: Values) =>
  may(values, "natural", "number") ? union(values, MISSING) : values;

export const may = (values: Values, ...kinds: Kind[]) => [...values].some(({ kind }) => kinds.includes(kind));
export const only = (values: Values, ...kinds: Kind[]) =>
  [...values].every(({ kind }) => kinds.includes(kind));

/** A value that the program made, and in which it can keep others. */
export const isMade = (value: Value) => value.node !== undefined;

/** An object whose literal has no such property. */
export const isMadeWithout = ({ node }: Value, key: string) =>
  node?.type === "ObjectExpression" && !node.properties.some((each) => keyOf(each) === key);

export function prototypesOf(value: Value): Value[] {
  const chain = new Set([value]);
  for (const each of chain)
    for (const next of each.fields.get("__proto__") ?? []) if (isMade(next)) chain.add(next);
  return [...chain];
}

export const hasAccessors = (value: Value) =>
  prototypesOf(value).some(({ fields }) => [...fields.keys()].some((key) => /^\*[gs]et /.test(key)));

/** Everything in an array or an object. */
export const contentsOf = (values: Iterable<Value>) =>
  union(
    ...[...values].flatMap(({ fields }) =>
      [...fields].flatMap(([key, held]) => (isInner(key) || key === "__proto__" ? [] : [held])),
    ),
  );
