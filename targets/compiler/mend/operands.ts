import type { BlockStatement, Expression, Node } from "estree";
import type { Flow } from "../flow/flow";
import { may, mayBeMissing, mayBeText, only, union, type Values } from "../flow/values";
import { expression } from "../syntax/parse";
import { collect, isConstant, keyOf, literal } from "../syntax/tree";
import type { Context } from "./language";
import { isClamped } from "./library";

// Values that Espruino takes wrongly in some place, and the guard that each is given there.

export type Guard = (operand: Expression) => Expression;

const isNumeric = (values: Values) => only(values, "natural", "number", "boolean", "nothing");

/** The places whose -0 a division or an `atan2` may tell from 0. Espruino's whole numbers have none. */
export function findSignedZeros(program: BlockStatement, flow: Flow) {
  const telling = collect(program, (node, parent) => {
    if (parent?.type === "CallExpression") return !!flow.deeds.get(parent)?.natives.has("Math.atan2");
    return (
      !!parent &&
      "right" in parent &&
      parent.right === node &&
      "operator" in parent &&
      parent.operator[0] === "/"
    );
  });
  const told = union(...telling.map((node) => flow.of(node)));
  return new Set([...flow.zeros].flatMap(([node, zero]) => (told.has(zero) ? node : [])));
}

function guardRight(
  node: Node,
  parent: Node & { left: Node },
  operator: string,
  context: Context,
): Guard | undefined {
  const { flow, isUnchecked, signedZeros } = context;
  // An ARM shifts by as many as 255.
  const isShift = /<<|>>/.test(operator);
  if (isShift && isConstant(node)) return () => literal(Number(node.value) & 31);
  if (isUnchecked(parent)) return undefined;
  const isMasked = node.type === "BinaryExpression" && node.operator === "&" && isConstant(node.right);
  if (isShift && !(isMasked && /^([12]?\d|3[01])$/.test(String((node.right as { value?: unknown }).value))))
    return (count) => expression`${count} & 31`;
  // A division gives a number that has a -0.
  if (signedZeros.has(parent) && operator[0] !== "/") return (factor) => expression`${factor} / 1`;
  // Espruino makes `undefined` of any sum of two.
  const areMissing = [parent.left, node].every(
    (side) => isNumeric(flow.of(side)) && mayBeMissing(flow.of(side)),
  );
  return areMissing && /^([-+*/%&|^]=?|[<>]=?)$/.test(operator)
    ? (right) => expression`+${right}`
    : undefined;
}

function guardArgument(node: Node, call: Node & { callee: Node }, flow: Flow): Guard | undefined {
  const natives = flow.deeds.get(call)?.natives;
  if (natives?.has("clearTimeout") || natives?.has("clearInterval")) return (id) => expression`${id} ?? -1`;
  const { callee } = call;
  const isStored =
    callee.type === "MemberExpression"
      ? /^(fill|set|map)$/.test(keyOf(callee) ?? "") &&
        [...flow.of(callee.object)].every((each) => isClamped(each, flow)) &&
        may(flow.of(callee.object), "typed")
      : natives?.has("Uint8ClampedArray");
  return isStored && !only(flow.of(node), "natural") ? (given) => expression`$rounded(${given})` : undefined;
}

export function guardFor(node: Node, parent: Node, context: Context): Guard | undefined {
  const { flow, isUnchecked } = context;
  const values = flow.of(node);
  if (parent.type === "MemberExpression" && parent.property === node) {
    const objects = flow.of(parent.object);
    const isInDoubt = isConstant(node)
      ? Number(node.value) < 0
      : !isUnchecked(parent) && !only(values, "natural");
    const isBad = isInDoubt && may(objects, "typed", "string") && !may(objects, "array", "object");
    return isBad ? (index) => expression`$index(${index})` : undefined;
  }
  const isOperand =
    parent.type === "BinaryExpression" || (parent.type === "AssignmentExpression" && parent.right === node);
  if (isOperand && !isUnchecked(parent)) {
    // Espruino reads "010" as 8, and adds a date's time where JavaScript adds its text.
    if (/^([-*/%&|^]|<<|>>>?)=?$/.test(parent.operator) && mayBeText(values))
      return (text) => expression`$Number(${text})`;
    if (parent.operator[0] === "+" && may(values, "date") && only(values, "date"))
      return (date) => expression`String(${date})`;
  }
  if (isOperand && parent.right === node) return guardRight(node, parent, parent.operator, context);
  if (isUnchecked(parent)) return undefined;
  if ("arguments" in parent && parent.arguments[0] === node) return guardArgument(node, parent, flow);
  if (parent.type === "ForOfStatement" && parent.right === node && node.type !== "ArrayExpression")
    return (list) => expression`$iterable(${list})`;
  return undefined;
}
