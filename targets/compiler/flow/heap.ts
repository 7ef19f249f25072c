import type { Node } from "estree";
import { METHODS, STATICS } from "../builtins";
import { HIDDEN } from "../lower/classes";
import { type FunctionNode, nameOf } from "../syntax/tree";
import {
  ANY,
  contentsOf,
  FOREIGN,
  inner,
  isInner,
  isMade,
  type Kind,
  may,
  NATURAL,
  NONE,
  NOTHING,
  NUMBER,
  prototypesOf,
  STRING,
  union,
  Value,
  type Values,
} from "./values";

/** The arguments of a call: those at known places, and any further ones. */
export interface Arguments {
  list: Values[];
  rest?: Values;
}

/** What evaluating one node may do, apart from what its children do. */
export interface Deeds {
  /** The program's functions that it may run: by a call, as a getter, or as a native's callback. */
  runs: Set<FunctionNode>;
  /** The natives that it may call, by name; "" is something foreign. */
  natives: Set<string>;
  /** The objects that may gain or lose a property by it, and the arrays that may lose or move an element. */
  reshapes: Values;
  /** It may turn an object or an array into text or a number. */
  coerces: boolean;
}

export const CLASS_OF: Partial<Record<Kind, keyof typeof METHODS>> = {
  array: "Array",
  typed: "TypedArray",
  string: "String",
  natural: "Number",
  number: "Number",
  function: "Function",
  bound: "Function",
  regexp: "RegExp",
  date: "Date",
};

/** Functions of `E` that make no use of `this`, so an object that holds one is not handed to Espruino by a call. */
const WITHOUT_THIS = ["mapInPlace", "sum", "toString", "toUint8Array"];

const isIndex = (key: string) => /^(0|[1-9]\d*)$/.test(key);

/** What each variable, property and parameter may ever hold. It only grows. */
export abstract class Heap {
  protected grew = false;
  readonly variables = new Value("object");
  readonly deeds = new Map<Node, Deeds>();
  /** Names that the program has stored on something of Espruino's. */
  readonly patched = new Set<string>();
  protected readonly made = new Map<Node, Map<string, Value>>();
  private readonly lent = new Set<string>();
  private readonly natives = new Map<string, Values>();
  /** The node that is being evaluated. */
  site!: Node;
  /** Stands for the event loop and the console. */
  readonly later: Node = { type: "EmptyStatement" };

  abstract callNative(name: string, self: Values, args: Arguments): Values;

  get doing() {
    let deeds = this.deeds.get(this.site);
    if (!deeds)
      this.deeds.set(
        this.site,
        (deeds = { runs: new Set(), natives: new Set(), reshapes: new Set(), coerces: false }),
      );
    return deeds;
  }

  pour(into: Values, values: Iterable<Value>) {
    const { size } = into;
    for (const value of values) into.add(value);
    this.grew ||= into.size > size;
  }

  flag(values: Iterable<Value>, flag: "escaped" | "open" | "numbered" | "known") {
    for (const value of values) if (isMade(value) && !value[flag]) this.grew = value[flag] = true;
  }

  /** The value of a kind that the current node makes. */
  make(kind: Kind, role = "", node = this.site) {
    const here = this.made.get(node) ?? new Map<string, Value>();
    this.made.set(node, here);
    if (!here.has(kind + role)) here.set(kind + role, new Value(kind, node));
    return here.get(kind + role)!;
  }

  list(elements: Iterable<Value>, role = "", kind: Kind = "array"): Values {
    const made = this.make(kind, role);
    this.pour(made.field(ANY), elements);
    return new Set([made]);
  }

  native(name: string): Values {
    if (!this.natives.has(name)) this.natives.set(name, new Set([new Value("native", undefined, name)]));
    return this.natives.get(name)!;
  }

  /** What `for...of` would give. */
  elementsOf(values: Values): Values {
    const lists = [...values].filter(({ kind }) => kind === "array" || kind === "typed");
    return union(
      contentsOf(lists),
      may(values, "string") ? STRING : NONE,
      may(values, "foreign", "native") ? FOREIGN : NONE,
    );
  }

  private builtIn({ kind, name }: Value, key: string): Values {
    if (this.patched.has(key) || kind === "foreign")
      return union(FOREIGN, key === "length" ? NONE : this.native(`?.${key}`));
    if (name === "E" && WITHOUT_THIS.includes(key)) return this.native(`E.${key}`);
    if (kind === "native") {
      if (key === "prototype" || !Object.hasOwn(STATICS, name)) {
        const isClass = key === "prototype" || name.endsWith(".prototype");
        if (isClass)
          return this.native(key === "prototype" ? `${name}.prototype` : name.replace("prototype", key));
        return METHODS.Function.includes(key)
          ? this.native(`Function.${key}`)
          : union(FOREIGN, this.native(`?.${key}`));
      }
      return /^[A-Z]/.test(key)
        ? NUMBER
        : this.native(`${METHODS.Function.includes(key) ? "Function" : name}.${key}`);
    }
    if (kind === "error" && !METHODS.Object.includes(key)) return STRING;
    const owner = [CLASS_OF[kind], "Object" as const].find((each) => each && METHODS[each].includes(key));
    if (!owner) return NONE;
    if (/length|byteOffset|lastIndex$/i.test(key)) return NATURAL;
    return /^(buffer|source|flags|constructor)$/.test(key) ? FOREIGN : this.native(`${owner}.${key}`);
  }

  /** `object[key]`. With no key it is any property, or with `byNumber` any element. */
  read(object: Value, key: string | undefined, byNumber = false): Values {
    const self = new Set([object]);
    const found: Values = new Set();
    if (object.kind === "string" && (key === undefined || isIndex(key))) return self;
    if (!isMade(object))
      return key === undefined || isIndex(key)
        ? may(self, "foreign", "native")
          ? FOREIGN
          : NONE
        : this.builtIn(object, key);
    if (object.kind === "function" && key === "prototype") {
      const prototype = this.make("object", "prototype", object.node);
      this.pour(prototype.field("constructor"), self);
      found.add(prototype);
      this.flag(self, "known");
    }
    const isList = object.kind === "array" || object.kind === "typed";
    for (const holder of prototypesOf(object)) {
      if (key === undefined && !byNumber) this.flag([holder], "open");
      for (const [name, held] of key === undefined ? holder.fields : []) {
        if (byNumber && name !== ANY && isNaN(Number(name))) continue;
        if (!isInner(name) && name !== "__proto__") held.forEach((value) => found.add(value));
        else if (name.startsWith("*get "))
          this.call(held, self, { list: [] }).forEach((value) => found.add(value));
      }
      if (key === undefined) continue;
      const getters = holder.fields.get(inner(`get ${key}`));
      const unnamed = isList && !isIndex(key) ? undefined : holder.fields.get(ANY);
      for (const values of [
        holder.fields.get(key),
        unnamed,
        getters && this.call(getters, self, { list: [] }),
      ])
        values?.forEach((value) => found.add(value));
    }
    if (key !== undefined) this.builtIn(object, key).forEach((value) => found.add(value));
    return found;
  }

  write(object: Value, key: string | undefined, values: Values, byNumber = false) {
    const self = new Set([object]);
    if (!isMade(object)) {
      if (!may(self, "foreign", "native")) return;
      const isHook = object.kind === "native" || may(values, "function", "bound");
      if (key !== undefined && isHook && !this.patched.has(key)) this.grew = !!this.patched.add(key);
      return this.escape(values);
    }
    if (object.kind === "typed") return;
    this.flag(self, "known");
    if (key === undefined && !byNumber) this.flag(prototypesOf(object), "open");
    if (object.kind !== "array" && (key === undefined || isIndex(key))) this.flag(self, "numbered");
    this.doing.reshapes.add(object);
    for (const holder of prototypesOf(object)) {
      for (const [name, setters] of holder.fields)
        if (key === undefined ? name.startsWith("*set ") : name === inner(`set ${key}`))
          this.call(setters, self, { list: [values] });
    }
    this.pour(object.field(key ?? ANY), values);
  }

  escape(values: Iterable<Value>) {
    this.flag(values, "escaped");
  }

  everyValue() {
    return [...this.made.values()].flatMap((here) => [...here.values()]);
  }

  /** Whether a method of something foreign may be one of the program's own that was handed out. */
  mayBeOwn(method: string) {
    return this.patched.has(method) || this.lent.has(method);
  }

  /** What the outside may do with a value that it holds. */
  protected expose(value: Value) {
    const self = [value];
    this.flag(self, "open");
    this.flag(self, "known");
    if (value.kind === "typed") return;
    if (value.kind === "function" || value.kind === "bound")
      this.escape(this.call(new Set(self), FOREIGN, { list: [], rest: FOREIGN }));
    else this.pour(value.field(ANY), FOREIGN);
    for (const [key, held] of value.fields) {
      if (!isInner(key) || /^\*[gs]et /.test(key)) this.escape(held);
      if (may(held, "function", "bound") && !this.lent.has(key)) this.grew = !!this.lent.add(key);
    }
  }

  /** Turns values into text or numbers, by their own methods if they have them. */
  coerce(values: Values, seen: Values = new Set()) {
    for (const value of values) {
      if (!isMade(value) || seen.has(value)) continue;
      seen.add(value);
      this.doing.coerces = true;
      if (value.kind === "array") this.coerce(contentsOf([value]), seen);
      for (const holder of prototypesOf(value))
        for (const key of ["toString", "valueOf"])
          this.call(holder.fields.get(key) ?? NONE, new Set([value]), { list: [] });
    }
  }

  /** Everything that JSON or `print` would show of some values. */
  deepContents(values: Values): Values {
    const all = new Set(values);
    for (const value of all) {
      if (value.kind !== "object" && value.kind !== "array") continue;
      for (const [key, held] of value.fields)
        if (!isInner(key) && key !== "__proto__" && key[0] !== HIDDEN) held.forEach((each) => all.add(each));
    }
    return all;
  }

  call(callees: Values, self: Values, args: Arguments, calling = new Set<Value>()): Values {
    const results: Values = new Set();
    const at = (index: number) => args.list[index] ?? args.rest ?? NOTHING;
    for (const callee of callees) {
      let result = NONE;
      if (callee.kind === "function") {
        const fn = callee.node as FunctionNode;
        this.doing.runs.add(fn);
        fn.params.forEach((param, index) => this.pour(this.variables.field(nameOf(param)), at(index)));
        if (fn.type === "FunctionExpression") {
          this.pour(callee.field(inner("this")), self);
          const all = this.made.get(fn)?.get("array");
          args.list.forEach((values, index) => all && this.pour(all.field(String(index)), values));
          if (all) this.pour(all.field(ANY), args.rest ?? NONE);
        }
        result = callee.field(inner("return"));
      } else if (callee.kind === "bound" && !calling.has(callee)) {
        const first = [...callee.fields]
          .filter(([key]) => key.startsWith("*argument "))
          .map(([, values]) => values);
        const all = { list: [...first, ...args.list], rest: args.rest };
        result = this.call(
          callee.field(inner("target")),
          callee.field(inner("this")),
          all,
          new Set([...calling, callee]),
        );
      } else if (callee.kind === "native") {
        this.doing.natives.add(callee.name);
        result = this.callNative(callee.name, self, args);
      } else if (callee.kind === "foreign" && ![...callees].some(({ name }) => name.startsWith("?."))) {
        this.doing.natives.add("");
        this.escape(union(self, ...args.list, args.rest ?? NONE));
        result = FOREIGN;
      }
      result.forEach((value) => results.add(value));
    }
    return results;
  }
}
