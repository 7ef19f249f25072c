import type { ArrayExpression, BlockStatement, CallExpression, Expression, Node } from "estree";
import type { Flow } from "../flow/flow";
import { only, type Values } from "../flow/values";
import { expression } from "../syntax/parse";
import { collect, contains, isWritten, keyOf, literal, walk } from "../syntax/tree";

// An array with holes, such as `new Array(8)` before each place has been set. Espruino's methods pass over them all.

/** The arrays that may have holes. */
export function findSparse(
  program: BlockStatement,
  flow: Flow,
  isUnchecked: (node: Node) => boolean,
): Values {
  const sparse: Values = new Set();
  const add = (node: Node) => flow.of(node).forEach((value) => value.kind === "array" && sparse.add(value));
  walk(program, (node, parent) => {
    const isSized =
      "arguments" in node && node.arguments.length === 1 && flow.deeds.get(node)?.natives.has("Array");
    if (isSized && keyOf(parent) !== "fill") add(node);
    if (node.type === "ArrayExpression" && node.elements.includes(null)) add(node);
    if (node.type !== "MemberExpression" || !isWritten(node, parent)) return;
    // A store may be past the end, unless it also reads the place.
    const mayGrow = parent?.type === "AssignmentExpression" && parent.operator === "=" && !isUnchecked(node);
    if (parent?.type === "UnaryExpression" || (mayGrow && /^(\d*|length)$/.test(keyOf(node) ?? "")))
      add(node.object);
  });
  // A copy has the same holes.
  const copies = collect(
    program,
    (node) => node.type === "CallExpression" && /^(map|concat|slice|splice)$/.test(keyOf(node.callee) ?? ""),
  );
  for (const list of sparse)
    for (const copy of copies) if (contains(copy, (part) => flow.of(part).has(list), false)) add(copy);
  return sparse;
}

/** Where it is not running, as in a function's text, Espruino cannot read `[1, , 2]`. */
export function mendElisions({ elements }: ArrayExpression) {
  const places = elements.flatMap((element, at) => (element ? [] : literal(at)));
  if (places.length === 0) return undefined;
  return expression`$without([${elements.map((element) => element ?? literal(0))}], [${places}])`;
}

export function mendHoles(node: CallExpression, flow: Flow, sparse: Values): Expression | undefined {
  const { callee } = node;
  if (callee.type !== "MemberExpression") return undefined;
  const hasHoles = (list: Node) => [...flow.of(list)].some((value) => sparse.has(value));
  const method = keyOf(callee) ?? "";
  const lists = method === "concat" ? [callee.object, ...node.arguments] : [callee.object];
  if (!/^(map|concat|find|findIndex|includes)$/.test(method) || !lists.some(hasHoles)) return undefined;
  if (!only(flow.of(callee.object), "array", "nothing")) return undefined;
  if (method === "concat") return expression`$concatSparse(${callee.object}, [${node.arguments}])`;
  return expression`${`$${method}Sparse`}(${callee.object}, ${node.arguments})`;
}
