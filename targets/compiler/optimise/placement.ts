import type { BlockStatement, Expression, ExpressionStatement, Node, Statement } from "estree";
import type { Flow } from "../flow/flow";
import {
  assign,
  block,
  captures,
  collect,
  declarationOf,
  declare,
  type FunctionNode,
  isCallee,
  isConstant,
  isFunction,
  isLoop,
  isWritten,
  literal,
  mapChildren,
  type Mark,
  mentions,
  nameOf,
  namesIn,
  rewrite,
  statement,
  walk,
} from "../syntax/tree";
import { Survey } from "./effects";
import { isQuick } from "./inline";

// Where each variable lives. On Espruino a function costs five blocks of memory and one more a parameter
// for as long as it exists, though its code stays in flash; and a look-up costs time by the name's place.

const markedIn = (program: BlockStatement, mark: Mark) =>
  collect(program, isFunction).filter((fn) => fn.mark === mark);

/** Makes a hot function's locals once, at boot: those that no closure keeps, and no second call can come between. */
export function keepHotLocals(program: BlockStatement, flow: Flow) {
  const kept: Statement[] = [];
  for (const fn of markedIn(program, "hot")) {
    const visit = (node: Node): Node => {
      if (isFunction(node)) return node;
      mapChildren(node, visit);
      if (node.type !== "BlockStatement") return node;
      node.body = node.body.map((inner, at) => {
        const { name, init = literal(undefined) } = declarationOf(inner) ?? {};
        if (!name || captures(node, name)) return inner;
        const life = node.body.slice(at + 1, node.body.findLastIndex((each) => mentions(each, name)) + 1);
        if (flow.reaches(block(life), (reached) => reached === fn.body)) return inner;
        kept.push(declare(name));
        return { ...statement(assign(name, init)), origin: inner.origin };
      });
      return node;
    };
    visit(fn.body);
  }
  program.body.unshift(...kept);
}

/** Moves an assignment to the first place in `next` that reads its variable, if nothing can tell. */
function merge(store: Node, next: Statement, survey: Survey) {
  if (store.type !== "AssignmentExpression" || store.left.type !== "Identifier") return undefined;
  const { name } = store.left;
  const [use] = collect(next, (node) => nameOf(node) === name);
  let isRead = !!use;
  walk(next, (node, parent) => void (isRead &&= node !== use || !isWritten(node, parent)));
  return isRead && survey.canMove(survey.effectsOf(store), [next], (node) => node === use)
    ? rewrite(next, (node) => (node === use ? store : undefined))
    : undefined;
}

/** Turns `x = a; f(x)` and `x = a, f(x)` into `f(x = a)`, which spares the interpreter one look-up of `x`. */
export function mergeAssignments(program: BlockStatement) {
  const survey = new Survey(program);
  for (const { body } of collect(program, (node) => node.type === "BlockStatement")) {
    for (let at = body.length - 2; at >= 0; at--) {
      const first = body[at];
      const merged = first.type === "ExpressionStatement" && merge(first.expression, body[at + 1], survey);
      if (merged) body.splice(at, 2, merged);
    }
  }
  for (const { expressions } of collect(program, (node) => node.type === "SequenceExpression")) {
    for (let at = expressions.length - 2; at >= 0 && expressions.length > 2; at--) {
      const next = statement(expressions[at + 1]) as ExpressionStatement;
      if (merge(expressions[at], next, survey)) expressions.splice(at, 2, next.expression);
    }
  }
}

/** The top-level variables that marked functions mention, in the order in which to declare them. */
function hotNames(program: BlockStatement, survey: Survey, mark: Mark) {
  const mostMentioned = (functions: FunctionNode[]) => {
    const counts = new Map<string, number>();
    for (const name of functions.flatMap(namesIn))
      if (survey.get(name).isTop) counts.set(name, (counts.get(name) ?? 0) + 1);
    return [...counts].sort((a, b) => b[1] - a[1]).map(([name]) => name);
  };
  // The variables come first: a function that is still called by name is for the rarer case.
  const marked = mostMentioned(markedIn(program, mark));
  const isVariable = (name: string) => survey.get(name).written || !isFunction(survey.get(name).init);
  return [...marked.filter(isVariable), ...marked];
}

/** The top-level functions that may be made anew for each use: nothing can tell one from a copy, and none runs often. */
export function coldFunctions(program: BlockStatement, survey: Survey, flow: Flow) {
  // What a loop runs runs often; so does all that it calls.
  const busy = new Set(collect(program, isLoop));
  for (const root of busy) {
    walk(root, (node) => {
      flow.deeds.get(node)?.runs.forEach((fn) => busy.add(fn.body));
      return !isFunction(node);
    });
  }
  return program.body.flatMap((node) => {
    const { name = "", init } = declarationOf(node) ?? {};
    if (init?.type !== "ArrowFunctionExpression" || isQuick(init) || busy.has(init.body)) return [];
    const { uses, written } = survey.get(name);
    const isAnonymous =
      uses.every((use) => isCallee(use.node, use.parent)) || [...flow.of(init)].some(({ known }) => !known);
    const isCold = uses.every(({ inLoop, within }) => !inLoop && !within.some(({ mark }) => mark === "hot"));
    return isAnonymous && isCold && !written ? [{ name, init, uses }] : [];
  });
}

export const without = (program: BlockStatement, names: { has(name: string): boolean }) =>
  program.body.filter((node) => !names.has(declarationOf(node)?.name ?? ""));

/** Moves a function to its only use, so that it needs no name. Out of a function it is made only when reached. */
export function dropNames(program: BlockStatement, flow: Flow) {
  const survey = new Survey(program);
  const cold = new Set(coldFunctions(program, survey, flow).map(({ name }) => name));
  const moved = new Map<Node, Expression>();
  const names = new Set<string>();
  for (const [name, { init, uses, written, isTop }] of survey.variables) {
    const [use] = uses;
    if (!isFunction(init) || !isTop || written || uses.length !== 1 || use.inLoop) continue;
    // Stored in one of a function's own objects it would make a cycle, which only the collector frees.
    const canNest = cold.has(name) && use.parent.type !== "AssignmentExpression";
    if (use.within.length > 0 && (!canNest || use.within.length > 1 || use.within[0] === init)) continue;
    moved.set(use.node, init as Expression);
    names.add(name);
  }
  rewrite(program, (node) => moved.get(node));
  program.body = without(program, names);
}

/** Lets go of what only the boot needed, such as the sprite sheet once it has been cut up. */
export function releaseBootData(program: BlockStatement) {
  for (const [name, { init, uses, isTop }] of new Survey(program).variables) {
    const isSmall =
      !init || /Binary|Unary/.test(init.type) || (isConstant(init) && String(init.value).length < 30);
    if (isTop && !isSmall && uses.every(({ within }) => within.length === 0))
      program.body.push(statement(assign(name, literal(0))));
  }
}

/** Mentions from which a variable is worth declaring ahead of its value. */
const OFTEN = 5;

/** Espruino finds a variable by walking its scope's list, which is in the order of declaration. */
export function declareHotFirst(program: BlockStatement, soon: string[]) {
  const survey = new Survey(program);
  const byUse = [...survey.variables]
    .filter(([, { isTop }]) => isTop)
    .sort(([, a], [, b]) => b.uses.length - a.uses.length);
  const often = byUse.filter(([, { uses }]) => uses.length >= OFTEN).map(([name]) => name);
  const first = new Set([
    ...hotNames(program, survey, "hot"),
    ...soon,
    ...hotNames(program, survey, "warm"),
    ...often,
  ]);
  /** Constants and functions are the same whenever they are made. */
  const isTimeless = (node: Node | undefined) => !node || isConstant(node) || isFunction(node);
  const timeless = new Map<string, Statement>();
  const rest = program.body.flatMap((node) => {
    const { name = "", init } = declarationOf(node) ?? {};
    if (name && isTimeless(init)) timeless.set(name, node);
    else
      return init && first.has(name) ? [{ ...statement(assign(name, init)), origin: node.origin }] : [node];
    return [];
  });
  const others = byUse.flatMap(([name]) => (first.has(name) ? [] : (timeless.get(name) ?? [])));
  program.body = [...[...first].map((name) => timeless.get(name) ?? declare(name)), ...others, ...rest];
}
