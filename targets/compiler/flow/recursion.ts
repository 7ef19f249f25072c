import type { BlockStatement, Node } from "estree";
import { collect, type FunctionNode, isFunction, placeOf, walk } from "../syntax/tree";
import type { Flow } from "./flow";

/** A warning for each group of functions that may call one another without end, at one of those calls. */
export function warnOfRecursion(program: BlockStatement, flow: Flow) {
  /** For each function: those that it may call, and where. */
  const calls = new Map(collect(program, isFunction).map((fn) => [fn, new Map<FunctionNode, Node>()]));
  for (const [fn, callees] of calls) {
    walk(fn.body, (node) => {
      flow.deeds.get(node)?.runs.forEach((callee) => callees.set(callee, node));
      return !isFunction(node);
    });
  }
  const leadsTo = (from: FunctionNode, to: FunctionNode) => {
    const reached = new Set([from]);
    for (const fn of reached) calls.get(fn)?.forEach((_, callee) => reached.add(callee));
    return reached.has(to);
  };
  const named = new Map<FunctionNode, Node>();
  for (const [fn, callees] of calls) {
    const [, call] = [...callees].find(([callee]) => leadsTo(callee, fn)) ?? [];
    if (call && ![...named.keys()].some((other) => leadsTo(fn, other) && leadsTo(other, fn)))
      named.set(fn, call);
  }
  return Array.from(
    new Set([...named.values()].map(placeOf)),
    (place) =>
      `${place}: this call may be recursive. A board's stack is small: a Pixl.js's holds about twelve calls, and ` +
      "its overflow can show as a SyntaxError. Unless it stays shallow, write a loop with a list of work.",
  );
}
