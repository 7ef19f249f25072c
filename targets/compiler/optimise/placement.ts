import type { BlockStatement, Expression, Node, Statement } from "estree";
import type { Flow } from "../flow/flow";
import {
  assign,
  block,
  captures,
  collect,
  contains,
  declarationOf,
  declare,
  type FunctionNode,
  identifier,
  isCallee,
  isConstant,
  isFunction,
  isLoop,
  isWritten,
  literal,
  mapChildren,
  mentions,
  nameOf,
  namesIn,
  rewrite,
  statement,
  substitute,
  walk,
} from "../syntax/tree";
import { Survey, type Variable } from "./effects";
import { isQuick } from "./inline";

// Where each variable lives. On Espruino a function costs five blocks of memory and one more a parameter
// for as long as it exists, though its code stays in flash; and a look-up costs time by the name's place.

/** Lets a variable that is done with serve as a later one too. Returns those that are left. */
function shareVariables(fn: FunctionNode, names: string[]) {
  if (contains(fn.body, isLoop)) return names;
  const left: string[] = [];
  for (const name of new Set(namesIn(fn.body).filter((each) => names.includes(each)))) {
    const order = namesIn(fn.body);
    const free = left.find((other) => order.lastIndexOf(other) < order.indexOf(name));
    if (free) substitute(fn.body, new Map([[name, identifier(free)]]));
    else left.push(name);
  }
  return left;
}

/** Makes a hot function's locals once, at boot: those that no closure keeps, and no second call can come between. */
export function keepHotLocals(program: BlockStatement, flow: Flow) {
  for (const fn of collect(program, isFunction).filter(({ mark }) => mark === "hot")) {
    const kept: string[] = [];
    const visit = (node: Node): Node => {
      if (isFunction(node)) return node;
      mapChildren(node, visit);
      if (node.type !== "BlockStatement") return node;
      node.body = node.body.map((inner, at) => {
        const { name, init = literal(undefined) } = declarationOf(inner) ?? {};
        if (!name || captures(node, name)) return inner;
        const life = node.body.slice(at + 1, node.body.findLastIndex((each) => mentions(each, name)) + 1);
        if (flow.reaches(block(life), (reached) => reached === fn.body)) return inner;
        kept.push(name);
        return { ...statement(assign(name, init)), origin: inner.origin };
      });
      return node;
    };
    visit(fn.body);
    program.body.unshift(...shareVariables(fn, kept).map((name) => declare(name)));
  }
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

/** Turns `x = a; f(x)` into `f(x = a)`, which spares the interpreter one look-up of `x`. */
export function mergeAssignments(program: BlockStatement) {
  const survey = new Survey(program);
  for (const { body } of collect(program, (node) => node.type === "BlockStatement")) {
    for (let at = body.length - 2; at >= 0; at--) {
      const first = body[at];
      const merged = first.type === "ExpressionStatement" && merge(first.expression, body[at + 1], survey);
      if (merged) body.splice(at, 2, merged);
    }
  }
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
    if (init?.type !== "ArrowFunctionExpression") return [];
    const { uses, written } = survey.get(name);
    const isAnonymous =
      uses.every((use) => isCallee(use.node, use.parent)) || [...flow.of(init)].some(({ known }) => !known);
    const runsOften =
      isQuick(init) ||
      busy.has(init.body) ||
      uses.some(({ inLoop, within }) => inLoop || within.some(({ mark }) => mark === "hot"));
    const isCold = init.mark === "cold" || !runsOften;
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
    if (!isFunction(init) || init.mark === "cold" || !isTop || written || uses.length !== 1 || use.inLoop)
      continue;
    // Stored in one of a function's own objects it would make a cycle, which only the collector frees.
    const canNest = cold.has(name) && use.parent.type !== "AssignmentExpression";
    if (use.within.length > 0 && (!canNest || use.within.length > 1 || use.within[0] === init)) continue;
    moved.set(use.node, init as Expression);
    names.add(name);
  }
  rewrite(program, (node) => moved.get(node));
  program.body = without(program, names);
}

const isSmall = (value: Expression | undefined) =>
  !value || /Binary|Unary/.test(value.type) || (isConstant(value) && String(value.value).length < 30);

/** Lets go of what only the boot needed, such as the sprite sheet once it has been cut up. */
export function releaseBootData(program: BlockStatement) {
  for (const [name, { init, uses, isTop }] of new Survey(program).variables) {
    const given = uses.flatMap(({ node, parent }) =>
      parent.type === "AssignmentExpression" && parent.left === node ? parent.right : [],
    );
    if (isTop && ![init, ...given].every(isSmall) && uses.every(({ within }) => within.length === 0))
      program.body.push(statement(assign(name, literal(0))));
  }
}

/** How much a mention counts toward an early place, by the mark of the function that it is in. */
const WEIGHTS = { hot: 1000, warm: 2, inline: 1, cold: 1, none: 1 };
/** The weight from which a variable is worth declaring ahead of its value. */
const HEAVY = 5;

/** Espruino finds a variable by walking its scope's list, which is in the order of declaration. */
export function declareHotFirst(program: BlockStatement, soon: string[]) {
  const weightOf = (name: string, { uses }: Variable) =>
    uses.reduce(
      (sum, { within }) => sum + (within[0] ? WEIGHTS[within.at(-1)!.mark ?? "none"] : 0),
      soon.includes(name) ? WEIGHTS.hot / 2 : 0,
    );
  const byWeight = [...new Survey(program).variables]
    .flatMap(([name, variable]) => (variable.isTop ? { name, weight: weightOf(name, variable) } : []))
    .sort((a, b) => b.weight - a.weight);
  const first = new Set(byWeight.filter(({ weight }) => weight >= HEAVY).map(({ name }) => name));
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
  const others = byWeight.flatMap(({ name }) => (first.has(name) ? [] : (timeless.get(name) ?? [])));
  program.body = [...[...first].map((name) => timeless.get(name) ?? declare(name)), ...others, ...rest];
}
