import type { BlockStatement, Expression, Node, Pattern, Statement } from "estree";
import { expression } from "../syntax/parse";
import {
  assign,
  block,
  bodyOf,
  collect,
  contains,
  declarationOf,
  declare,
  freshName,
  type FunctionNode,
  identifier,
  isFunction,
  mentions,
  nameOf,
  namesIn,
  rewrite,
  rewriteOwn,
  statement,
  walk,
} from "../syntax/tree";
import { rewriteSameThis } from "./classes";

const isThis = (node: Node) => node.type === "ThisExpression";
const isArguments = (node: Node) => node.type === "Identifier" && node.name === "arguments";

export const declarePattern = (id: Pattern, init: Expression): Statement => ({
  type: "VariableDeclaration",
  kind: "let",
  declarations: [{ type: "VariableDeclarator", id, init }],
});

/** Espruino hoists nothing, so each declared function goes to the top of its block. */
export function hoistFunctions(program: BlockStatement) {
  const take = (body: Statement[]) =>
    body.flatMap((node, at) => {
      if (node.type !== "FunctionDeclaration") return [];
      body[at] = block([]);
      return declare(node.id.name, { ...node, type: "FunctionExpression", id: null });
    });
  rewrite(program, (node) => {
    if (node.type === "BlockStatement") node.body = [...take(node.body), ...node.body];
    if (node.type === "SwitchStatement")
      return block([...node.cases.flatMap((each) => take(each.consequent)), node]);
    if (node.type !== "FunctionExpression" || !node.id) return undefined;
    const { name } = node.id;
    node.id = null;
    return mentions(node, name) ? expression`(() => { let ${name} = ${node}; return ${name} })()` : undefined;
  });
}

/** Leaves plain parameters. Espruino's `arguments` is padded to their number, so a function that reads it has none. */
function lowerParameters(fn: FunctionNode, all: string | undefined) {
  const { params } = fn;
  if (all || params.some(({ type }) => type === "RestElement")) {
    const list = all ?? freshName("all");
    Object.assign(fn, { type: "FunctionExpression", params: [] });
    bodyOf(fn).unshift(
      { ...declare(list, identifier("arguments")), origin: fn.origin },
      block(
        params.length > 0
          ? [declarePattern({ type: "ArrayPattern", elements: params }, identifier(list))]
          : [],
      ),
    );
    return;
  }
  const unpacked = params.flatMap((param, index) => {
    if (param.type === "Identifier") return [];
    const given = (params[index] = identifier(freshName("given")));
    return declarePattern(param, { ...given });
  });
  bodyOf(fn).unshift(...unpacked);
}

/** Espruino's arrows have their own `arguments`, and lose `this` to an arrow within. So they use variables for both. */
export function lowerFunctions(program: BlockStatement) {
  const functions = collect(program, isFunction);
  const everything = new Map<FunctionNode, string>();
  for (const fn of functions.filter(({ type }) => type === "FunctionExpression")) {
    const [self, all] = [freshName("self"), freshName("all")];
    let hasThisInArrow = false;
    rewriteSameThis(fn, (node) => {
      if (node.type === "ArrowFunctionExpression") hasThisInArrow ||= contains(node, isThis);
      if (!isArguments(node)) return undefined;
      everything.set(fn, all);
      return identifier(all);
    });
    if (hasThisInArrow) rewriteSameThis(fn, (node) => (isThis(node) ? identifier(self) : undefined));
    lowerParameters(fn, everything.get(fn));
    if (hasThisInArrow) bodyOf(fn).unshift(declare(self, { type: "ThisExpression" }));
  }
  for (const fn of functions) if (fn.type === "ArrowFunctionExpression") lowerParameters(fn, undefined);
}

const runsCode = (node: Node) =>
  !/^(Variable|Object|Array|Property|Literal|Identifier|.*Function)/.test(node.type);

/** The variables of a body that something may read before their declaration has run. */
function readEarly(body: Statement[]) {
  const [reached, early] = [new Set<string>(), new Set<string>()];
  const waiting = new Map<string, string[]>();
  const reach = (name: string) => {
    reached.add(name);
    const further = waiting.get(name) ?? [];
    waiting.delete(name);
    further.forEach(reach);
  };
  for (const node of body) {
    const declared = declarationOf(node);
    const run = declared ? declared.init : node;
    if (run && declared && !contains(run, runsCode, false) && !reached.has(declared.name)) {
      walk(run, (inner) => (inner.type === "Identifier" && reached.add(inner.name), !isFunction(inner)));
      waiting.set(declared.name, namesIn(run));
    } else if (run) namesIn(run).forEach(reach);
    if (declared && reached.has(declared.name)) early.add(declared.name);
  }
  return early;
}

/** Turns each `var` into a `let`: where it stands if that is the same, or else at the top of its function. */
export function lowerVars(program: BlockStatement) {
  const isVar = (node: Node) => node.type === "VariableDeclaration" && node.kind === "var";
  for (const { params, body } of [{ params: [], body: program }, ...collect(program, isFunction)]) {
    const root = body as BlockStatement;
    if (!contains(root, isVar, false)) continue;
    const early = readEarly(root.body);
    const declared = new Set(params.map(nameOf));
    const hoisted: Statement[] = [];
    rewriteOwn(root, (node, parent) => {
      if (node.type !== "VariableDeclaration") return undefined;
      const { name, init } = declarationOf(node)!;
      const isFirst = !declared.has(name);
      declared.add(name);
      if (!isVar(node) || (isFirst && parent === root && !early.has(name))) return { ...node, kind: "let" };
      if (isFirst) hoisted.push(declare(name));
      return block(init ? [statement(assign(name, init))] : []);
    });
    root.body.unshift(...hoisted);
  }
}
