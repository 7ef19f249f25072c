import type {
  AssignmentExpression,
  BinaryExpression,
  BlockStatement,
  DoWhileStatement,
  Expression,
  ForInStatement,
  ForOfStatement,
  MemberExpression,
  Node,
  SwitchStatement,
  UpdateExpression,
} from "estree";
import { EXTRA_METHODS } from "../builtins";
import type { Flow } from "../flow/flow";
import { hasAccessors, may, mayBeText, only, prototypesOf, type Values } from "../flow/values";
import { expression, statements } from "../syntax/parse";
import {
  childrenOf,
  contains,
  copy,
  declarationOf,
  freshName,
  identifier,
  isConstant,
  isDigits,
  isDiscarded,
  isGlobal,
  isWritten,
  keyOf,
  literal,
  nameOf,
  walk,
} from "../syntax/tree";
import { isClamped, mayListWrongly, mayReshape, mayResize } from "./library";
import { needsHolder } from "./reads";

// Operators and statements that Espruino gets wrong, and what is written in their place.

export interface Context {
  flow: Flow;
  /** From the program down to the node. */
  path: Node[];
  /** Declares a variable in the function that the node is in. */
  temporary(): string;
  /** The `+=` that must not append to a string in place. */
  appends: Set<Node>;
  /** The arrays that may have holes. */
  sparse: Values;
  /** The places whose -0 the program can tell from 0. */
  signedZeros: Set<Node>;
  /** The program may have strings that are not plain ASCII. */
  hasOddLetters: boolean;
  /** Whether the source promises that no value in a node is missing or out of range. */
  isUnchecked(node: Node): boolean;
}

const hasEffects = (root: Node, flow: Flow) =>
  contains(
    root,
    (node) => /^(Assignment|Update|Call|New)/.test(node.type) || !!flow.deeds.get(node)?.runs.size,
    false,
  );

const runsGetter = (node: Node, flow: Flow) =>
  node.type === "MemberExpression" && !!flow.deeds.get(node)?.runs.size;

/** Whether running `root` may assign to a variable or a property. */
function mayChange(target: Node, root: Node, flow: Flow) {
  const isSame = (node: Node) =>
    target.type === "MemberExpression"
      ? node.type === target.type &&
        [...flow.of(node.object)].some((each) => flow.of(target.object).has(each))
      : target.type === "Identifier" && nameOf(node) === target.name;
  return flow.reaches(root, (node, parent) => isWritten(node, parent) && isSame(node));
}

/** `s += x` changes a string in place, even while `s + ...`, `print(s, ...)` or `for (c of s)` still holds it. */
export function findAppends(program: BlockStatement, flow: Flow) {
  const appends = new Set<Node>();
  walk(program, (node) => {
    const isCall = node.type === "CallExpression" && !!flow.deeds.get(node)?.natives.size;
    const receiver = isCall && node.callee.type === "MemberExpression" ? [node.callee.object] : [];
    const parts = isCall
      ? [...receiver, ...node.arguments]
      : /^(Binary|ForOf|Member)/.test(node.type) ||
          (node.type === "AssignmentExpression" && node.operator !== "=")
        ? childrenOf(node)
        : [];
    parts.forEach((held, at) => {
      if (
        !/^(Identifier|Member|Call|Conditional|Logical|Assignment|Sequence)/.test(held.type) ||
        !may(flow.of(held), "string")
      )
        return;
      const mayBeSame = (target: Node) =>
        held.type === "Identifier"
          ? nameOf(target) === held.name
          : held.type !== "MemberExpression" || target.type === held.type;
      for (const later of parts.slice(at + 1).filter((part) => hasEffects(part, flow))) {
        flow.reaches(later, (inner) => {
          if (
            inner.type === "AssignmentExpression" &&
            inner.operator === "+=" &&
            mayBeSame(inner.left) &&
            may(flow.of(inner.left), "string")
          )
            appends.add(inner);
          return false;
        });
      }
    });
  });
  return appends;
}

const isSmall = (node: Node): boolean =>
  node.type === "AssignmentExpression"
    ? node.operator === "=" && isSmall(node.right)
    : isConstant(node) && /^(\d\d?|1[01]\d)$/.test(String(node.value));

/** Espruino finds an assignment's target before it works out the value, and gives the target's value afterwards. */
function isStoreWrong(
  node: AssignmentExpression | UpdateExpression,
  target: MemberExpression,
  { flow, path, appends }: Context,
) {
  const objects = flow.of(target.object);
  const isSimple = node.type === "AssignmentExpression" && node.operator === "=";
  if ([...objects].some((each) => isClamped(each, flow))) return true;
  if (appends.has(node) || (!isSimple && needsHolder(target, flow))) return true;
  if ([...objects].some(hasAccessors) && flow.deeds.get(node)?.runs.size) return true;
  const isReadBack =
    !isDiscarded(path) && (node.type === "AssignmentExpression" ? !isSmall(node) : node.prefix);
  if (may(objects, "typed") && isReadBack) return true;
  if (node.type === "UpdateExpression" || !hasEffects(node.right, flow)) return false;
  const isSameTarget = (inner: Node, parent?: Node) =>
    inner.type === "MemberExpression" &&
    isWritten(inner, parent) &&
    [...flow.of(inner.object)].some((each) => objects.has(each));
  if (!isSimple && mayChange(target, node.right, flow)) return true;
  // Storing under another name does no harm.
  const key = keyOf(target);
  const mayDisturb = (inner: Node, parent?: Node) =>
    isSameTarget(inner, parent) && (keyOf(inner) ?? key) === key;
  return key === undefined || isDigits(key)
    ? mayReshape(flow, node.right, objects)
    : flow.reaches(node.right, mayDisturb) || mayResize(flow, node.right, objects);
}

function storeByCall(
  node: AssignmentExpression | UpdateExpression,
  target: MemberExpression,
  context: Context,
): Expression {
  const mayClamp = [...context.flow.of(target.object)].some((each) => isClamped(each, context.flow));
  const store = mayClamp ? "$putRounded" : "$put";
  if (node.type === "AssignmentExpression" && node.operator === "=")
    return expression`${store}(${target.object}, ${target.property}, ${node.right})`;
  const [object, key] = [context.temporary(), context.temporary()];
  const old = needsHolder(target, context.flow)
    ? expression`$inherited(${object}, ${key})`
    : expression`${object}[${key}]`;
  const put = (value: Expression) =>
    expression`${store}(${object} = ${target.object}, ${key} = ${target.property}, ${value})`;
  const operator = node.operator.slice(0, -1) as "+";
  if (node.type === "AssignmentExpression")
    return put({ type: "BinaryExpression", operator, left: old, right: node.right });
  const before = context.temporary();
  const stepped = put({
    type: "BinaryExpression",
    operator,
    left: expression`${before} = +${old}`,
    right: literal(1),
  });
  return node.prefix ? stepped : expression`${stepped}, ${before}`;
}

/** On Espruino an array's length is a constant. */
function mendResize(node: AssignmentExpression | UpdateExpression, target: MemberExpression, list: string) {
  const operator = node.operator.slice(0, -1) as "+" | "-" | "";
  return (): Expression => {
    const right = node.type === "AssignmentExpression" ? node.right : literal(1);
    const length: Expression = operator
      ? { type: "BinaryExpression", operator, left: expression`${list}.length`, right }
      : right;
    const resize = expression`$setLength(${list} = ${target.object}, ${length})`;
    if (node.type === "AssignmentExpression" || node.prefix) return resize;
    return operator === "+" ? expression`${resize} - 1` : expression`${resize} + 1`;
  };
}

export function mendStore(
  node: AssignmentExpression | UpdateExpression,
  context: Context,
): (() => Expression) | undefined {
  const { flow, appends } = context;
  const target = node.type === "AssignmentExpression" ? node.left : node.argument;
  if (target.type === "MemberExpression") {
    if (keyOf(target) === "length" && may(flow.of(target.object), "array"))
      return mendResize(node, target, context.temporary());
    const isStatic = /^(name|length)$/.test(keyOf(target) ?? "") && may(flow.of(target.object), "function");
    if (
      isStatic &&
      only(flow.of(target.object), "function") &&
      node.type === "AssignmentExpression" &&
      node.operator === "="
    )
      return () => expression`$define(${target.object}, ${target.property}, ${node.right})`;
    return isStoreWrong(node, target, context) ? () => storeByCall(node, target, context) : undefined;
  }
  if (node.type === "UpdateExpression" || node.operator === "=") return undefined;
  // Espruino reads the left side of `+=` after the right.
  if (!appends.has(node) && !(hasEffects(node.right, flow) && mayChange(target, node.right, flow)))
    return undefined;
  const operator = node.operator.slice(0, -1) as "+";
  return () =>
    expression`${target} = ${{ type: "BinaryExpression", operator, left: copy(target) as Expression, right: node.right }}`;
}

export const hasValueOf = (values: Values) =>
  [...values].some(
    (value) => value.kind === "date" || prototypesOf(value).some(({ fields }) => fields.has("valueOf")),
  );

export function mendBinary(
  node: BinaryExpression,
  { flow, isUnchecked, temporary }: Context,
): (() => Expression) | undefined {
  const { operator, left, right } = node;
  if (operator === "instanceof" && isGlobal(right) && right.name === "Error")
    return () => expression`$isError(${node.left})`;
  const mayBeExtra = isConstant(left)
    ? EXTRA_METHODS.includes(String(left.value))
    : may(flow.of(left), "string", "foreign");
  if (operator === "in" && mayBeExtra) return () => expression`$has(${node.left}, ${node.right})`;
  // Espruino finds "null" equal to null.
  if (/^[=!]=$/.test(operator) && isConstant(right) && right.value == null && may(flow.of(left), "string"))
    return () => ({
      ...node,
      operator: `${operator}=` as "===",
      left: expression`${node.left} ?? null`,
      right: literal(null),
    });
  const isMixed = (one: Values, other: Values) =>
    (mayBeText(one) || may(one, "array")) && may(other, "natural", "number");
  const mayMix = isMixed(flow.of(left), flow.of(right)) || isMixed(flow.of(right), flow.of(left));
  if (!mayMix || !/^([=!]=|[<>]=?)$/.test(operator) || isUnchecked(node)) return undefined;
  const [a, b] = [temporary(), temporary()];
  return () => ({
    ...node,
    left: expression`$compared(${a} = ${node.left}, ${b} = ${node.right})`,
    right: expression`$compared(${b}, ${a})`,
  });
}

/** Espruino wants `default` last, and works out every case, and the subject too for each. So a switch is given a number. */
export function mendSwitch(node: SwitchStatement, { flow, temporary }: Context) {
  const { cases } = node;
  const isPlain = cases.every(({ test }, at) =>
    test ? isConstant(test) || test.type === "Identifier" : at === cases.length - 1,
  );
  if (isPlain && !contains(node.discriminant, (inner) => runsGetter(inner, flow))) return undefined;
  return () => {
    const subject = temporary();
    const choice = cases.reduceRight<Expression>(
      (later, { test }, at) =>
        test ? expression`${subject} === ${test} ? ${literal(at)} : ${later}` : later,
      literal(cases.findIndex(({ test }) => !test)),
    );
    cases.forEach((each, at) => (each.test = literal(at)));
    return { ...node, discriminant: expression`${subject} = ${node.discriminant}, ${choice}` };
  };
}

/** After a `break` in its first turn, Espruino still works out a do loop's test. */
export function mendDoWhile(node: DoWhileStatement) {
  if (isConstant(node.test) || !contains(node.body, ({ type }) => type === "BreakStatement", false))
    return undefined;
  const first = freshName("first");
  return () =>
    statements`let ${first} = true; for (; ${first} || ${node.test}; ${first} = false) { ${node.body} }`;
}

export function mendEach(node: ForOfStatement | ForInStatement, { flow }: Context) {
  const subjects = flow.of(node.right);
  const [list, at] = ["list", "at"].map(freshName);
  const { name } = declarationOf(node.left)!;
  if (node.type === "ForOfStatement") {
    if (!mayResize(flow, node.body, subjects)) return undefined;
    return () =>
      statements`let ${list} = ${node.right}; let ${at} = 0; for (; ${at} < ${list}.length; ${at}++) { let ${name} = ${list}[${at}]; ${node.body} }`;
  }
  const inherits = [...subjects].some((each) => prototypesOf(each).length > 1);
  if (!inherits && !mayListWrongly(subjects) && !mayReshape(flow, node.body, subjects)) return undefined;
  const keys = inherits ? "$inheritedKeys" : "$keys";
  return () =>
    statements`let ${list} = ${node.right} ?? {}; for (let ${name} of ${keys}(${list})) if (${name} in ${list}) { ${node.body} }`;
}

/** Reads that Espruino skips or calls with the wrong `this`, and tests that it takes for `valueOf`. */
export function mendUse(node: Node, context: Context): (() => Expression) | undefined {
  const { flow, path } = context;
  if (context.signedZeros.has(node) && !context.isUnchecked(node)) {
    if (node.type === "Literal") return () => expression`0 / -1`;
    if (node.type === "UnaryExpression") return () => expression`${node.argument} / -1`;
  }
  if (node.type === "ThisExpression" && may(flow.of(node), "nothing"))
    return () => expression`this === globalThis ? void 0 : this`;
  if (node.type === "MemberExpression" && runsGetter(node, flow) && isDiscarded(path))
    return () => expression`!${node}`;
  // Espruino reads `list` in `list[refill()]` after the call.
  if (
    node.type === "MemberExpression" &&
    hasEffects(node.property, flow) &&
    mayChange(node.object, node.property, flow)
  )
    return () => ({ ...node, object: expression`${context.temporary()} = ${node.object}` });
  if (node.type === "UnaryExpression" && node.operator === "delete" && !isDiscarded(path))
    return () => expression`${node}, true`;
  if (
    node.type === "UnaryExpression" &&
    node.operator === "+" &&
    may(flow.of(node.argument), "string") &&
    !may(flow.of(node.argument), "number")
  )
    return () => expression`$Number(${node.argument})`;
  if (node.type === "UnaryExpression" && node.operator === "+" && hasValueOf(flow.of(node.argument)))
    return () => expression`${node.argument} * 1`;
  if (node.type === "UnaryExpression" && node.operator === "void" && runsGetter(node.argument, flow))
    return () => expression`void !${node.argument}`;
  if (node.type === "ConditionalExpression" && hasValueOf(flow.of(node.test)))
    return () => ({ ...node, test: expression`!!${node.test}` });
  if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return undefined;
  const { callee } = node;
  const isStatic = needsHolder(callee, flow);
  if (!isStatic && !runsGetter(callee, flow)) return undefined;
  return () => {
    const self = identifier(context.temporary());
    const method = isStatic
      ? expression`$inherited(${self} = ${callee.object}, ${callee.property})`
      : expression`(${self} = ${callee.object})[${callee.property}]`;
    return expression`${method}.call(${self.name}, ${node.arguments})`;
  };
}
