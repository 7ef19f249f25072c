import type { BlockStatement, Node } from "estree";
import type { Flow } from "../flow/flow";
import {
  collect,
  contains,
  type FunctionNode,
  isFunction,
  isGlobal,
  isLoop,
  namesIn,
  walk,
} from "../syntax/tree";
import { Survey } from "./effects";

// Which of the functions that ask for "jit" may have it. It is from src/jsjit.c of Espruino 2v29: what that does not
// compile as the interpreter runs it, stays interpreted.

const KNOWN =
  /^(Identifier|Literal|(Block|Expression|If|For|Return)Statement|Variable.*|(Member|Call|Binary|Logical|Conditional|Sequence|Assignment|Update|Unary)Expression)$/;

/** It keeps track of 64 values: the function's variables, and what an expression has under way. */
const MOST_VARIABLES = 48;

function isMiscompiled(node: Node, survey: Survey) {
  if (!KNOWN.test(node.type) || ("operator" in node && /^([a-z]|\?\?)/.test(node.operator))) return true;
  if (node.type === "Literal") return "regex" in node || Math.abs(Number(node.value)) >= 2 ** 31;
  if (node.type === "MemberExpression") return isGlobal(node.object);
  // It does not stop at an exception, so a loop that waits for a call might never end.
  if (node.type === "ForStatement")
    return !node.test || contains(node, ({ type }) => type === "CallExpression");
  if (node.type !== "BinaryExpression") return false;
  // It holds a left operand by its name, and reads it only after the right one.
  const later = survey.effectsOf(node.right);
  return later.changes && !survey.effectsOf(node.left).commutesWith(later);
}

export function chooseJit(program: BlockStatement, flow: Flow, hasJit: boolean) {
  const asking = new Set(collect(program, isFunction).filter(({ jit }) => jit));
  if (asking.size === 0) return;
  for (const fn of asking) fn.jit = false;
  const survey = new Survey(program);
  // After an exception it runs its assignments to the end, which a `catch` that goes on could tell.
  const guarded = collect(
    program,
    (node) => node.type === "TryStatement" && node.handler!.body.body.at(-1)?.type !== "ThrowStatement",
  );
  const isFit = (fn: FunctionNode) =>
    new Set(namesIn(fn)).size <= MOST_VARIABLES &&
    !contains(fn.body, (node) => isMiscompiled(node, survey)) &&
    !guarded.some((attempt) => flow.reaches(attempt, (node) => node === fn.body));
  // Only what is made once, at boot: compiling takes longer than many calls.
  walk(program, (node) => {
    if (isFunction(node) && asking.has(node)) node.jit = hasJit && isFit(node);
    return !isFunction(node) && !isLoop(node);
  });
}
