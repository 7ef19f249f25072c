import type {
  ArrowFunctionExpression,
  BlockStatement,
  CallExpression,
  Expression,
  Node,
  Statement,
} from "estree";
import {
  block,
  bodyOf,
  collect,
  contains,
  declare,
  freshName,
  type FunctionNode,
  identifier,
  isConstant,
  isFunction,
  isLoop,
  mapChildren,
  nameOf,
  namesIn,
} from "../syntax/tree";
import type { Survey } from "./effects";
import { asExpression, expand, straighten, withVariablesApart } from "./expand";

// Which calls are inlined, and why.

export interface Site {
  callee: ArrowFunctionExpression;
  given: Node[];
  /** How many places mention the callee. */
  uses: number;
  /** The functions around the call, innermost last. */
  within: FunctionNode[];
  inLoop: boolean;
}

export type Policy = (site: Site) => boolean;

export const isQuick = (fn: FunctionNode) => fn.mark === "hot" || fn.mark === "warm" || !!fn.jit;

/** Its marks ask that it stay a function of its own. */
const staysApart = (fn: FunctionNode) => isQuick(fn) || fn.mark === "cold";

/** Names and constants, a long one counting for more: near enough what code costs in bytes and in time. */
export const sizeOf = (root: Node) =>
  collect(root, (node) => node.type === "Identifier" || node.type === "Literal").reduce(
    (size, node) => size + (node.type === "Literal" ? Math.ceil(String(node.value ?? 0).length / 2) : 1),
    0,
  );

/** The wiring: a factory that runs at boot, if it runs once or asks for it. */
export const atBoot: Policy = ({ callee, uses, within, inLoop }) =>
  within.length === 0 && !inLoop && (callee.mark === "inline" || (uses === 1 && !staysApart(callee)));

/** For speed: what is marked "inline", into what is marked "hot" or "warm". */
export const marked: Policy = ({ callee, within }) => callee.mark === "inline" && within.some(isQuick);

/** The size of a body that is worth no call; and what all the copies of a larger one may add, to spare its memory. */
const [TINY, SLACK] = [5, 4];

/** For speed and memory both: a body that is hardly longer than a call of it. */
export const tiny: Policy = ({ callee, uses }) => {
  const line = bodyOf(callee).length <= (isQuick(callee) ? 0 : 1) && straighten(bodyOf(callee));
  const only = line && asExpression(line);
  const added = (sizeOf(callee.body) - TINY) * Math.max(uses - 1, 1);
  return !!only && added <= SLACK && !contains(only, isFunction);
};

/** A formula of its parameters alone, when they are constants: `fold` then works it out. */
export const constant: Policy = ({ callee, given }) =>
  given.length > 0 &&
  given.every(isConstant) &&
  !contains(callee.body, ({ type }) => !/^(Block|Return|Binary|Member|Literal|Identifier)/.test(type)) &&
  namesIn(callee.body).every((name) => callee.params.some((param) => nameOf(param) === name));

/** For memory: a function that is called from one place costs five blocks or more for nothing. */
export const lone: Policy = ({ callee, uses, within, inLoop }) =>
  // In a step even a branch not taken costs time, by its length. A closure made in a loop needs a scope.
  uses === 1 &&
  !staysApart(callee) &&
  !within.some(({ mark }) => mark === "hot" || mark === "inline") &&
  !(inLoop && contains(callee.body, isFunction));

/** Replaces the calls that some policy chooses, where their shapes allow. True if there were any. */
export function inlineCalls(program: BlockStatement, survey: Survey, policies: Policy[]) {
  let changed = false;
  /** One level a round, so that the survey's count of uses stays true. */
  const [copied, hosts] = [new Set<Node>(), new Set<Node>()];

  const choose = (call: CallExpression, within: FunctionNode[], inLoop: boolean) => {
    const callee = survey.fixedValue(call.callee);
    if (callee?.type !== "ArrowFunctionExpression" || within.includes(callee) || hosts.has(callee))
      return undefined;
    const uses = callee === call.callee ? 1 : survey.get(nameOf(call.callee)).uses.length;
    const site = { callee, given: call.arguments, uses, within, inLoop };
    if (within.some((fn) => copied.has(fn)) || !policies.some((policy) => policy(site))) return undefined;
    return uses === 1 || !callsItself(callee, survey) ? callee : undefined;
  };

  const visitStatement = (root: Statement, within: FunctionNode[], inLoop: boolean): Statement => {
    const before: Statement[] = [];
    const visit = (node: Node, inLoop: boolean): Node => {
      if (isFunction(node)) visitBlock(node.body as BlockStatement, [...within, node], false);
      else if (node.type === "BlockStatement") visitBlock(node, within, inLoop);
      else {
        const made = node.type === "CallExpression" && inline(node, inLoop);
        if (made) return made;
        mapChildren(node, (child) => visit(child, inLoop || isLoop(node)));
      }
      return node;
    };
    const inline = (call: CallExpression, inLoop: boolean): Expression | undefined => {
      const callee = choose(call, within, inLoop);
      const line = callee && expand(callee, call, survey);
      if (!line) return undefined;
      let made = line.steps.length === 0 ? line.result : undefined;
      if (!made && survey.canMove(survey.effectsOf(call), [root], (node) => node === call)) {
        const result = freshName("result");
        survey.variables.set(result, { uses: [], written: false, volatile: false });
        before.push(...line.steps, { ...declare(result, line.result), origin: call.origin });
        made = identifier(result);
      } else if (!made) {
        const apart = withVariablesApart(line);
        if (!apart) return undefined;
        for (const name of apart.names) {
          survey.variables.delete(name);
          before.push(declare(name));
        }
        made = apart.made;
      }
      changed = true;
      if (survey.get(nameOf(call.callee)).uses.length <= 1) copied.add(callee);
      within.forEach((fn) => hosts.add(fn));
      return made;
    };
    visit(root, inLoop);
    return before.length > 0 ? block([...before, root]) : root;
  };
  const visitBlock = (node: BlockStatement, within: FunctionNode[], inLoop: boolean) =>
    mapChildren(node, (child) => visitStatement(child as Statement, within, inLoop));

  visitBlock(program, [], false);
  return changed;
}

/** Whether copying a function might bring another call of it to copy, and so on for ever. */
function callsItself(fn: FunctionNode, survey: Survey) {
  const bodies = new Set([fn]);
  for (const each of bodies)
    for (const name of namesIn(each.body)) {
      const callee = survey.fixedValue(identifier(name));
      if (callee === fn) return true;
      if (isFunction(callee) && (callee.mark === "inline" || sizeOf(callee.body) <= TINY + SLACK))
        bodies.add(callee);
    }
  return false;
}
