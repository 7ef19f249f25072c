import type { Expression, MemberExpression, Node } from "estree";
import { EXTRA_METHODS, METHODS } from "../builtins";
import type { Flow } from "../flow/flow";
import { ANY, isMade, isMadeWithout, may, only, prototypesOf, type Value } from "../flow/values";
import { expression } from "../syntax/parse";
import { collect, isCallee, isFunction, isWritten, keyOf, literal, nameOf, walk } from "../syntax/tree";

// Reads of a property or an element that Espruino gets wrong, and when.

const EXAMPLES: Record<string, () => Expression> = {
  Object: () => expression`({})`,
  Array: () => expression`[]`,
  String: () => literal(""),
};

const inheritsStatics = (value: Value) => value.kind === "function" && value.fields.has("__proto__");

export function mendRead(
  node: MemberExpression,
  parent: Node | undefined,
  flow: Flow,
): Expression | undefined {
  const { object, property } = node;
  const [objects, keys, key] = [flow.of(object), flow.of(property), keyOf(node)];
  if (isWritten(node, parent)) return undefined;
  // A built-in's prototype has none of its methods there.
  if (
    object.type === "MemberExpression" &&
    keyOf(object) === "prototype" &&
    Object.hasOwn(EXAMPLES, nameOf(object.object))
  )
    return expression`${EXAMPLES[nameOf(object.object)]()}[${property}]`;
  if (isCallee(node, parent)) return undefined;
  if (needsHolder(node, flow)) return expression`$inherited(${object}, ${property})`;
  if ((key === "name" || key === "message") && may(objects, "error"))
    return expression`${`$${key}`}(${object})`;
  const isUsedAsMethod = parent?.type === "MemberExpression" && METHODS.Function.includes(keyOf(parent)!);
  const lacksIt = (value: Value) =>
    value.kind === "object"
      ? value.node?.type !== "ObjectExpression" || isMadeWithout(value, key!)
      : value.kind === "foreign" && !isUsedAsMethod;
  const mayBeExtra =
    key === undefined
      ? may(keys, "string", "foreign") &&
        (may(objects, "object") || (may(objects, "foreign") && only(keys, "string")))
      : EXTRA_METHODS.includes(key) && [...objects].some(lacksIt);
  return mayBeExtra ? expression`$own(${object}, ${property})` : undefined;
}

/** Tells whether a node was written in an "unchecked" function. Its place outlasts inlining, which the function may not. */
export function findUnchecked(program: Node) {
  const places = new Set<string | undefined>();
  for (const fn of collect(program, isFunction))
    if (fn.unchecked) walk(fn, ({ origin }) => void places.add(origin));
  return (node: Node) => places.has(node.origin);
}

/** A read of a static that a class may have from its base. */
export function needsHolder(node: MemberExpression, flow: Flow) {
  const key = keyOf(node);
  const isInherited = (value: Value) =>
    prototypesOf(value)
      .slice(1)
      .some(
        ({ fields }) => key === undefined || fields.has(key) || fields.has(`*get ${key}`) || fields.has(ANY),
      );
  return (
    key !== "prototype" &&
    key !== "__proto__" &&
    [...flow.of(node.object)].some((value) => isMade(value) && inheritsStatics(value) && isInherited(value))
  );
}
