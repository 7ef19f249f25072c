import type { BlockStatement, CallExpression, MemberExpression, Node, RegExpLiteral } from "estree";
import { ERRORS, hasGlobal, INSTEAD, METHODS, STATICS } from "../builtins";
import type { Flow } from "../flow/flow";
import { CLASS_OF } from "../flow/heap";
import { contentsOf, may, prototypesOf, type Value, type Values } from "../flow/values";
import { isName } from "../syntax/tokens";
import {
  contains,
  isCallee,
  isConstant,
  isDigits,
  isGlobal,
  isWritten,
  keyOf,
  nameOf,
  refusal,
  walk,
} from "../syntax/tree";
import { hasValueOf } from "./language";
import { checkPattern } from "./patterns";

// What Espruino lacks, and what it gets wrong beyond mending.

const lacks = (name: string, shown = name) =>
  `Espruino lacks ${shown}. ${INSTEAD[name] ? `Write ${INSTEAD[name]}.` : "Write it with what hal/espruino/language.d.ts declares."}`;

/** V8's own, to tell a method that Espruino lacks from a property that the program may have added. */
const ON_V8 = {
  Array: [],
  TypedArray: new Uint8Array(),
  String: "",
  Number: 0,
  Function: () => {},
  RegExp: /./,
  Date: new Date(),
  Promise: Promise.resolve(),
  Object: {},
};
const provides = (owner: keyof typeof METHODS, key: string) =>
  METHODS[owner].includes(key) || METHODS.Object.includes(key);
const isLacked = (owner: keyof typeof METHODS, key: string) =>
  !provides(owner, key) && key in Object(ON_V8[owner]) && !/^(prototype|__proto__)$/.test(key);

function checkInherited(node: MemberExpression, flow: Flow) {
  const inheritsNumbered = (value: Value) =>
    prototypesOf(value).some((each) => each !== value && each.numbered);
  return (
    (isDigits(keyOf(node)) || may(flow.of(node.property), "natural", "number", "foreign")) &&
    [...flow.of(node.object)].some(inheritsNumbered) &&
    "Espruino finds nothing by a number in a class or a prototype. Keep those in an object of their own."
  );
}

function checkMember(node: MemberExpression, parent: Node | undefined, flow: Flow) {
  const key = keyOf(node);
  if (key === undefined || isDigits(key) || flow.patched.has(key) || isWritten(node, parent))
    return undefined;
  const objects = [...flow.of(node.object)];
  const hasIt = (value: Value) =>
    prototypesOf(value).some(({ fields }) => fields.has(key) || fields.has(`*get ${key}`));
  const isCommon =
    key === "length"
      ? objects.some(({ kind }) => CLASS_OF[kind] !== "Function")
      : key === "name" && may(new Set(objects), "error", "foreign");
  if (isCommon || objects.some(hasIt)) return undefined;
  for (const { kind, name } of objects) {
    const [, prototype] = /^(\w+)\.prototype$/.exec(name) ?? [];
    const owner =
      CLASS_OF[kind] ??
      (kind === "object" ? "Object" : prototype in METHODS ? (prototype as "Array") : undefined);
    if (owner && isLacked(owner, key))
      return lacks(`${owner}.${key}`, `${/^[AO]/.test(owner) ? "an" : "a"} ${owner}'s ${key}`);
    if (
      kind === "native" &&
      Object.hasOwn(STATICS, name) &&
      !STATICS[name].includes(key) &&
      key !== "prototype" &&
      !METHODS.Function.includes(key)
    )
      return lacks(`${name}.${key}`);
    const owners = ["Array", "String", "Number", "Promise"] as const;
    const missing =
      kind === "foreign" &&
      isCallee(node, parent) &&
      !owners.some((each) => provides(each, key)) &&
      owners.find((each) => isLacked(each, key));
    if (missing) return lacks(`${missing}.${key}`, `the method ${key}`);
  }
  return undefined;
}

/** Where Espruino would find two objects equal that are not the same one. */
function checkIdentity(...sides: [Values, Values]) {
  if (sides.every((side) => may(side, "typed")))
    return "Espruino compares typed arrays by their contents. Compare an index or a name for each.";
  return (
    sides.every(hasValueOf) &&
    "Espruino compares dates, and other objects that have valueOf, by value. Compare the values, or an id."
  );
}

function checkCall(node: CallExpression, flow: Flow) {
  const natives = flow.deeds.get(node)?.natives ?? new Set();
  const [first, second, third] = node.arguments;
  const isRequire = contains(node.callee, (part) => keyOf(part) === "require");
  if (isRequire && isConstant(first) && /^\.\.?\//.test(String(first.value)))
    return "a board's require finds only its built-in modules. Write an import.";
  const isFormat = (part: Node) => isConstant(part) && /%[sdifjoOc]/.test(String(part.value));
  const isLog = node.callee.type === "MemberExpression" && nameOf(node.callee.object) === "console";
  if (isLog && second && contains(first, isFormat, false))
    return "Espruino's console prints %d and its like as they are. Write a template, such as `${count} items`.";
  if (natives.has("Function")) return lacks("eval", "Function()");
  if (natives.has("JSON.parse") && second)
    return "Espruino ignores JSON.parse's second argument. Change the values after parsing.";
  if (second && ERRORS.some((name) => natives.has(name)))
    return "Espruino ignores an error's options. Assign its cause afterwards.";
  if (natives.has("RegExp") && node.arguments.every(isConstant))
    return checkPattern(String(node.arguments[0]?.value), String(node.arguments[1]?.value ?? ""));
  if (natives.has("RegExp"))
    return "Espruino gets many regular expressions wrong, and the build cannot check this one. Write it as a literal.";
  if (natives.has("String.split") && first && "regex" in first && /(^|[^\\])\(/.test(first.regex.pattern))
    return "Espruino's split drops what a group matched. Use match().";
  if (natives.has("Object.create") && second)
    return "Espruino ignores Object.create's second argument. Assign the properties.";
  const isAccessor =
    isConstant(second) &&
    third?.type === "ObjectExpression" &&
    third.properties.some((each) => /^[gs]et$/.test(keyOf(each) ?? ""));
  if (natives.has("Object.defineProperty") && !isAccessor)
    return "Espruino ignores a property's flags. Assign the property, or write a getter.";
  const isSearch = natives.has("Array.indexOf") || natives.has("Array.includes");
  if (isSearch && first && node.callee.type === "MemberExpression")
    return checkIdentity(contentsOf(flow.of(node.callee.object)), flow.of(first));
  return undefined;
}

function check(node: Node, parent: Node | undefined, flow: Flow, espruinoName?: string) {
  if (isGlobal(node as Node) && node.type === "Identifier") {
    const isAsked = parent?.type === "UnaryExpression" && parent.operator === "typeof";
    if (
      isAsked ||
      hasGlobal(node.name, espruinoName) ||
      flow.patched.has(node.name) ||
      /^(\$list|arguments)$/.test(node.name)
    )
      return undefined;
    return hasGlobal(node.name)
      ? `this board has no ${node.name}. Build for one that has, with --board.`
      : lacks(node.name);
  }
  switch (node.type) {
    case "MemberExpression":
      return checkInherited(node, flow) || checkMember(node, parent, flow);
    case "CallExpression":
    case "NewExpression":
      return checkCall(node, flow);
    case "Literal":
      if (typeof node.value === "string" && /[^\0-\xff]/.test(node.value))
        return "a board's strings hold bytes, so no letter past U+00FF. Use ASCII, or draw the sign.";
      return "regex" in node && checkPattern((node as RegExpLiteral).regex.pattern, node.regex.flags);
    case "Property":
      return (
        node.kind !== "init" &&
        !isName(keyOf(node)!) &&
        `Espruino cannot read a getter or setter named "${keyOf(node)}". Give it another name.`
      );
    case "BinaryExpression":
      return /^[=!]==?$/.test(node.operator) && checkIdentity(flow.of(node.left), flow.of(node.right));
    case "SwitchStatement":
      return node.cases
        .map(({ test }) => test && checkIdentity(flow.of(node.discriminant), flow.of(test)))
        .find(Boolean);
    default:
      return undefined;
  }
}

export function refuse(program: BlockStatement, flow: Flow, espruinoName?: string) {
  walk(program, (node, parent) => {
    const why = check(node, parent, flow, espruinoName);
    if (why) throw refusal(node, why);
  });
}
