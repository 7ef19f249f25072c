import type { CallExpression, Expression, Node } from "estree";
import type { Flow } from "../flow/flow";
import { contentsOf, hasAccessors, may, only, type Value, type Values } from "../flow/values";
import { HIDDEN } from "../lower/classes";
import { expression } from "../syntax/parse";
import { identifier, isCallee, isConstant, isGlobal, keyOf, literal } from "../syntax/tree";
import type { Context } from "./language";

// Calls of built-ins that Espruino gets wrong, and when: the others are left as they are written.

/** An object whose keys or values Espruino lists wrongly. */
const isIrregular = (value: Value) =>
  value.kind === "error" ||
  (value.kind === "object" &&
    (value.numbered ||
      hasAccessors(value) ||
      [...value.fields.keys()].some((key) => key[0] === HIDDEN || key === "constructor" || key === "stack")));

/** Something foreign may be from `JSON.parse`, with its numbered keys in the text's order. */
export const mayListWrongly = (values: Values) =>
  [...values].some(isIrregular) || may(values, "foreign", "function", "date", "regexp");

export const isClamped = ({ kind, node }: Value, flow: Flow) =>
  kind === "typed" && !!flow.deeds.get(node!)?.natives.has("Uint8ClampedArray");

export const mayReshape = (flow: Flow, root: Node, objects: Values) =>
  flow.reaches(root, (node) => [...(flow.deeds.get(node)?.reshapes ?? [])].some((each) => objects.has(each)));

/** Whether running `root` may add an element to one of some arrays, or take one away. */
export const mayResize = (flow: Flow, root: Node, lists: Values) =>
  flow.reaches(
    root,
    (node) =>
      node.type === "CallExpression" &&
      [...(flow.deeds.get(node)?.reshapes ?? [])].some((each) => lists.has(each)),
  );

interface Call {
  node: CallExpression;
  flow: Flow;
  /** What the receiver and the arguments may be. */
  self: Values;
  given: Values[];
  /** It is written where no value is missing or out of range, by the source's word. */
  isUnchecked: boolean;
  hasOddLetters: boolean;
}

const isChecked = ({ isUnchecked }: Call) => !isUnchecked;
const mayMeetOddLetters = (call: Call) => call.hasOddLetters && isChecked(call);
const isLetter = (node: Node | undefined) => isConstant(node) && String(node.value).length === 1;
const isPlainText = (node: Node | undefined) => isConstant(node) && !String(node.value).includes("$");
const mayBeNegative = ({ given, isUnchecked }: Call, ...places: number[]) =>
  !isUnchecked && places.some((at) => given[at] && !only(given[at], "natural"));
const mayPadWithNothing = ({ node, given }: Call) => given.length > 1 && !isLetter(node.arguments[1]);
const mayResizeItsList = ({ flow, node, self }: Call) =>
  [...(flow.deeds.get(node)?.runs ?? [])].some((fn) => mayResize(flow, fn.body, self));
const isPartWrong = ({ node, self, given }: Call) =>
  may(self, "string", "foreign") &&
  may(given[0] ?? new Set(), "string", "foreign") &&
  !isLetter(node.arguments[0]);
const isReplaceWrong = ({ node, given }: Call) =>
  only(given[0], "regexp")
    ? !only(given[1], "function") &&
      !(isConstant(node.arguments[1]) && !/\$[$&]/.test(String(node.arguments[1].value)))
    : !isLetter(node.arguments[0]) || !isPlainText(node.arguments[1]);

/** When a method needs its stand-in from the runtime, which takes the receiver first. */
const METHODS: Record<string, (call: Call) => boolean> = {
  sort: ({ given }) => given.length > 0,
  slice: ({ self }) => may(self, "typed"),
  filter: ({ self }) => may(self, "typed"),
  subarray: () => true,
  set: (call) => isChecked(call) && may(call.self, "typed") && only(call.self, "typed", "nothing"),
  toLowerCase: mayMeetOddLetters,
  toUpperCase: mayMeetOddLetters,
  fill: (call) => mayBeNegative(call, 1, 2),
  splice: ({ given }) => !!given[1] && !only(given[1], "natural"),
  indexOf: (call) => isPartWrong(call) || (may(call.self, "array", "typed") && mayBeNegative(call, 1)),
  includes: isPartWrong,
  startsWith: ({ given }) => given.length > 1,
  endsWith: ({ given }) => given.length > 1,
  padStart: mayPadWithNothing,
  padEnd: mayPadWithNothing,
  split: ({ node, given }) => given.length > 1 || !isLetter(node.arguments[0]),
  match: () => true,
  replace: isReplaceWrong,
  replaceAll: isReplaceWrong,
  toFixed: () => true,
  toUTCString: () => true,
  toString: ({ node, self, given }: Call) =>
    may(self, "natural", "number") && given.length === 1 && !isConstant(node.arguments[0]),
  forEach: mayResizeItsList,
  find: ({ given }) => given.length > 1,
  findIndex: ({ given }) => given.length > 1,
  reduce: ({ given }) => given.length > 1 && may(given[1], "nothing"),
};

function isJsonWrong({ flow, given: [value, ...options] }: Call) {
  const shown = [...flow.deepContents(value)];
  const hasHiddenFunction = shown.some(
    (each) => each.kind === "array" && may(contentsOf([each]), "function"),
  );
  return (
    options.length > 0 ||
    hasHiddenFunction ||
    may(value, "nothing", "function") ||
    shown.some((each) => isIrregular(each) || each.kind === "typed")
  );
}

function mendJson(call: Call) {
  const { node, flow, given } = call;
  if (isJsonWrong(call)) {
    const text = expression`$stringify(${node.arguments})`;
    return mayMeetOddLetters(call) ? expression`$unescaped(${text})` : text;
  }
  const shown = flow.deepContents(given[0]);
  const mayHoldItself = (value: Value) => flow.deepContents(contentsOf([value])).has(value);
  const corrections = Object.entries({
    $strictJson: isChecked(call) && [...shown].some(mayHoldItself),
    $inKeyOrder: isChecked(call) && may(shown, "foreign"),
    $unescaped: mayMeetOddLetters(call),
  });
  return corrections.reduce<Expression>(
    (text, [name, isNeeded]) => (isNeeded ? expression`${name}(${text})` : text),
    node,
  );
}

const ROUGH = ["sqrt", "sin", "cos", "tan", "asin", "acos", "atan", "atan2"].map((name) => `Math.${name}`);

/** When a function needs its stand-in, by the function's name. */
const FUNCTIONS: Record<string, (call: Call) => boolean> = {
  "Math.round": ({ given }) => !only(given[0], "natural"),
  ...Object.fromEntries(ROUGH.map((name) => [name, () => true])),
  "Math.sign": (call) => isChecked(call) && !only(call.given[0], "natural"),
  "Math.pow": ({ node }) => !isConstant(node.arguments[1]) || !/^\d$/.test(String(node.arguments[1].value)),
  "Object.keys": ({ given }) => mayListWrongly(given[0]),
  "Object.values": ({ given }) => mayListWrongly(given[0]),
  "Object.entries": ({ given }) => mayListWrongly(given[0]),
  "Object.fromEntries": () => true,
  "Object.assign": ({ given }) =>
    may(given[0], "function", "bound") ||
    given.some((values) => [...values].some((value) => isIrregular(value) || value.fields.has("__proto__"))),
  "JSON.parse": isChecked,
  Number: ({ given }) => may(given[0], "string"),
  parseFloat: () => true,
  parseInt: isChecked,
  encodeURIComponent: mayMeetOddLetters,
  decodeURIComponent: () => true,
};

const standIn = (name: string) => `$${name.split(".").at(-1)}`;

/** Espruino's `apply`, which spread becomes, takes 256 arguments at most. These are the calls that are given whole lists. */
export function mendApply({ callee, arguments: [self, list] }: CallExpression, flow: Flow) {
  if (callee.type !== "MemberExpression" || keyOf(callee) !== "apply" || !list) return undefined;
  const targets = [...flow.of(callee.object)];
  const isAlways = (name: RegExp) => targets.length > 0 && targets.every((each) => name.test(each.name));
  if (isAlways(/^Math\.m(in|ax)$/)) return expression`$extreme(${callee.object}, ${self}, ${list})`;
  return isAlways(/^Array\.push$/) ? expression`$pushAll(${callee.object}, ${self}, ${list})` : undefined;
}

export function mendCall(
  node: CallExpression,
  { flow, isUnchecked, hasOddLetters }: Context,
): Expression | undefined {
  const { callee } = node;
  const items = node.arguments as Expression[];
  const natives = [...(flow.deeds.get(node)?.natives ?? [])];
  const self = callee.type === "MemberExpression" ? flow.of(callee.object) : new Set<Value>();
  const call = {
    node,
    flow,
    self,
    given: items.map((item) => flow.of(item)),
    isUnchecked: isUnchecked(node),
    hasOddLetters,
  };
  const [name] = natives;
  const isCertain =
    natives.length === 1 && only(flow.of(callee), "native") && [...flow.of(callee)][0]?.name === name;
  if (isCertain && name === "JSON.stringify" && items.length > 0) return mendJson(call);
  if (isCertain && name === "Date" && items.length > 0) return expression`$Date([${items}])`;
  if (isCertain && name === "Date.parse") return expression`$parseDate(${items})`;
  if (isCertain && Object.hasOwn(FUNCTIONS, name)) {
    if (items.length === 0 || !FUNCTIONS[name](call)) return undefined;
    if (name === "Object.assign")
      return items.reduce((target, source) => expression`$assign(${target}, ${source})`);
    return name === "Math.round"
      ? expression`Math.floor(${items[0]} + 0.5)`
      : expression`${standIn(name)}(${items})`;
  }
  const method = keyOf(callee) ?? "";
  const isWalk = /^(map|filter|find|findIndex|some|every)$/.test(method) && only(self, "array", "nothing");
  if (callee.type === "MemberExpression" && isWalk && items.length === 1 && mayResizeItsList(call))
    return expression`$whileChanging(${callee.object}, ${literal(method)}, ${items})`;
  if (
    callee.type !== "MemberExpression" ||
    !Object.hasOwn(METHODS, method) ||
    !natives.some((each) => each.endsWith(`.${method}`))
  )
    return undefined;
  if ((method.startsWith("replace") && items.length < 2) || only(self, "native") || !METHODS[method](call))
    return undefined;
  // The program may have a method of the same name.
  if (!may(self, "object")) return expression`${standIn(method)}(${callee.object}, ${items})`;
  return expression`$either(${callee.object}, ${literal(method)}, ${standIn(method)}, [${items}])`;
}

const ALWAYS = [...ROUGH, "Math.round", "Math.pow", "parseFloat", "parseInt"];

/** A built-in that is passed as a value, as in `texts.map(Number)`. */
export function mendReference(node: Node, parent: Node | undefined, flow: Flow): Expression | undefined {
  const [value, other] = flow.of(node);
  const isNamed = isGlobal(node) || (node.type === "MemberExpression" && isGlobal(node.object));
  if (
    !isNamed ||
    other ||
    value?.kind !== "native" ||
    isCallee(node, parent) ||
    parent?.type === "MemberExpression"
  )
    return undefined;
  return ALWAYS.includes(value.name) || (value.name === "Number" && parent?.type === "CallExpression")
    ? identifier(standIn(value.name))
    : undefined;
}
