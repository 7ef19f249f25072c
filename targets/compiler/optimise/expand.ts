import type {
  ArrowFunctionExpression,
  BlockStatement,
  CallExpression,
  Expression,
  Node,
  Statement,
} from "estree";
import {
  assign,
  block,
  bodyOf,
  captures,
  collect,
  contains,
  copy,
  declarationOf,
  declare,
  freshName,
  identifier,
  isBinding,
  isConstant,
  isFunction,
  literal,
  mentions,
  nameOf,
  sequence,
  statement,
  substitute,
} from "../syntax/tree";
import { forward } from "./dissolve";
import type { Survey } from "./effects";
import { fold } from "./fold";

// How a call becomes the body that it calls, without changing what runs or in what order.

/** A body that ends at its end, and the value that it then has. */
export interface Line {
  steps: Statement[];
  result: Expression;
}

const returns = (node: Node) => contains(node, ({ type }) => type === "ReturnStatement", false);
const endsInReturn = (body: Statement[]) => /^(Return|Throw)/.test(body.at(-1)?.type ?? "");

/** Turns a body's early returns into if and else. Undefined if one is in a loop, a switch or a try. */
export function straighten(body: Statement[]): Line | undefined {
  const at = body.findIndex(returns);
  if (at < 0) return { steps: body, result: literal(undefined) };
  const [steps, node, rest] = [body.slice(0, at), body[at], body.slice(at + 1)];
  // What comes later is dropped or goes into a branch, out of the sight of a closure made before.
  const later = rest.flatMap((each) => declarationOf(each)?.name ?? []);
  if (later.some((name) => mentions(block([...steps, node]), name))) return undefined;
  if (node.type === "ReturnStatement") return { steps, result: node.argument ?? literal(undefined) };
  if (node.type !== "IfStatement") return undefined;
  const branches = [node.consequent, node.alternate].map(
    (branch) => (branch as BlockStatement | null)?.body ?? [],
  );
  if (rest.length > 0 && !branches.some(endsInReturn)) return undefined;
  const [yes, no] = branches.map((branch) =>
    straighten(endsInReturn(branch) ? branch : [...branch, ...rest]),
  );
  if (!yes || !no) return undefined;
  const [consequent, alternate] = [yes, no].map(asExpression);
  if (consequent && alternate)
    return { steps, result: { type: "ConditionalExpression", test: node.test, consequent, alternate } };
  const result = freshName("result");
  const branch = (line: Line) => block([...line.steps, statement(assign(result, line.result))]);
  return {
    steps: [...steps, declare(result), { ...node, consequent: branch(yes), alternate: branch(no) }],
    result: identifier(result),
  };
}

export const asExpression = ({ steps, result }: Line) =>
  steps.every((node) => node.type === "ExpressionStatement")
    ? sequence([...steps.map((node) => node.expression), result])
    : undefined;

/** The body of `fn` for one call, with variables of its own. */
export function expand(fn: ArrowFunctionExpression, call: CallExpression, survey: Survey): Line | undefined {
  const twin = copy(fn);
  const line = straighten(bodyOf(twin));
  if (!line) return undefined;
  const given = call.arguments.map((argument) => copy(argument as Expression));
  const whole = block([...line.steps, { type: "ReturnStatement", argument: line.result }]);
  const renamed = new Map<string, Expression>();
  for (const name of [...twin.params, ...collect(whole, isBinding)].map(nameOf)) {
    const fresh = freshName(name);
    renamed.set(name, identifier(fresh));
    survey.variables.set(fresh, { ...survey.get(name), init: undefined });
  }
  substitute(whole, renamed);
  const parameters = twin.params.map((param, index) =>
    declare(nameOf(renamed.get(nameOf(param))!), given[index]),
  );
  const lead = [...parameters, ...given.slice(parameters.length).map(statement)];
  const body = [...lead, ...whole.body];
  for (let at = lead.length - 1; at >= 0; at--) {
    const { name = "", init = literal(undefined) } = declarationOf(body[at]) ?? {};
    if (!name) continue;
    body[at] = mentions(block(body.slice(at + 1)), name) ? declare(name, init) : statement(init);
    // A function that is written out as an argument of an "inline" one is meant to become part of it.
    if (isFunction(init) && fn.mark === "inline") init.mark ??= "inline";
    if (!isFunction(init)) forward(body, at, survey);
  }
  const folded = block(body);
  do {
    for (let at = folded.body.length - 1; at >= 0; at--)
      if (isConstant(declarationOf(folded.body[at])?.init)) forward(folded.body, at, survey);
  } while (fold(folded, survey));
  return straighten(folded.body);
}

/** A line as one expression, and the variables that must then be declared before it. */
export function withVariablesApart(line: Line) {
  const whole = block([...line.steps, statement(line.result)]);
  const names = line.steps.flatMap((node) => declarationOf(node)?.name ?? []);
  const steps = line.steps.map((node) => {
    const { name, init = literal(undefined) } = declarationOf(node) ?? {};
    return name ? statement(assign(name, init)) : node;
  });
  const made = asExpression({ steps, result: line.result });
  return made && !names.some((name) => captures(whole, name)) ? { names, made } : undefined;
}
