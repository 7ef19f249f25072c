import type { BinaryExpression, BlockStatement, Expression, IfStatement, Node, Statement } from "estree";
import {
  block,
  childrenOf,
  type Constant,
  isCallee,
  isConstant,
  isFunction,
  isWritten,
  keyOf,
  literal,
  nameOf,
  rewrite,
  statement,
} from "../syntax/tree";
import type { Survey } from "./effects";

// The operands may be any constants: each of these does what JavaScript does with them.
const BINARY: Partial<Record<BinaryExpression["operator"], (a: number, b: number) => Constant>> = {
  "===": (a, b) => a === b,
  "!==": (a, b) => a !== b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "<<": (a, b) => a << b,
  ">>": (a, b) => a >> b,
  ">>>": (a, b) => a >>> b,
};
const UNARY: Record<string, (a: number) => Constant> = {
  "!": (a) => !a,
  "-": (a) => -a,
  "+": (a) => +a,
  "~": (a) => ~a,
  typeof: (a) => typeof a,
};

/** A constant, unless it would be longer than its sum, as a third is. */
const short = (value: Constant) =>
  typeof value === "number" && !(Number.isFinite(value) && String(value).length < 12)
    ? undefined
    : literal(value);

const isInteger = (node: Node | undefined) =>
  node?.type === "BinaryExpression" && /^([&|^]|<<|>>)$/.test(node.operator);

/** An object or a function: true, and no constant. */
const isThing = (node: Node, survey: Survey) =>
  node.type === "Identifier" &&
  /^(Object|Array|New|Function|Arrow)/.test(survey.fixedValue(node)?.type ?? "");

function foldBinary(node: BinaryExpression): Expression | undefined {
  const { operator, right } = node;
  const left = node.left as Expression;
  if (isConstant(left) && isConstant(right))
    return BINARY[operator] && short(BINARY[operator](left.value as number, right.value as number));
  if (!isConstant(right)) return undefined;
  const { value } = right;
  if (typeof value !== "number") return undefined;
  if (operator === "+" && value < 0 && node.numeric)
    return { ...node, operator: "-", right: literal(-value) };
  return value === 0 && /^([-+|]|<<|>>)$/.test(operator) && isInteger(left) ? left : undefined;
}

/** An expression whose value nothing needs, as statements. */
function discard(node: Expression, survey: Survey): Statement | undefined {
  const each = (part: Node) =>
    discard(part as Expression, survey) ?? { ...statement(part as Expression), origin: part.origin };
  const branch = (test: Expression, yes: Node, no?: Node): Statement => ({
    type: "IfStatement",
    test,
    consequent: block([each(yes)]),
    alternate: no && block([each(no)]),
  });
  if (survey.isIdle(node)) return block([]);
  if (node.type === "UpdateExpression" && !node.prefix) return statement({ ...node, prefix: true });
  if (node.type === "ConditionalExpression") return branch(node.test, node.consequent, node.alternate);
  if (node.type === "LogicalExpression" && node.operator === "&&") return branch(node.left, node.right);
  const isSum =
    (node.type === "BinaryExpression" || node.type === "UnaryExpression") &&
    node.inert &&
    !/in|delete|typeof/.test(node.operator);
  return isSum || node.type === "SequenceExpression" || node.type === "ArrayExpression"
    ? block(childrenOf(node).map(each))
    : undefined;
}

const isEmpty = (node: Node | null | undefined) => !node || (node as BlockStatement).body.length === 0;

/** The name that a branch calls, if that is all it does and it passes nothing. */
function bareCallIn(branch?: Statement | null) {
  const [only, ...more] = (branch as BlockStatement | undefined)?.body ?? [];
  const call = only?.type === "ExpressionStatement" && more.length === 0 ? only.expression : undefined;
  return call?.type === "CallExpression" && call.arguments.length === 0 ? nameOf(call.callee) : "";
}

function foldIf({ test, consequent, alternate }: IfStatement) {
  if (isConstant(test)) return (test.value ? consequent : alternate) ?? block([]);
  const called = bareCallIn(consequent);
  if (called && called === bareCallIn(alternate)) return block([statement(test), consequent]);
  return isEmpty(consequent) && isEmpty(alternate) ? statement(test) : undefined;
}

/** A test that is an object is `true`. */
const asTest = (node: Expression, survey: Survey) =>
  isThing(node, survey) || isFunction(node) ? literal(true) : node;

function foldNode(node: Node, parent: Node | undefined, survey: Survey): Node | undefined {
  switch (node.type) {
    case "BinaryExpression":
      return foldBinary(node);
    case "UnaryExpression": {
      const argument = node.operator === "!" ? asTest(node.argument, survey) : node.argument;
      return isConstant(argument) && UNARY[node.operator]
        ? short(UNARY[node.operator](argument.value as number))
        : undefined;
    }
    case "LogicalExpression": {
      const left = asTest(node.left, survey);
      if (!isConstant(left)) return undefined;
      return (node.operator === "??" ? left.value != null : !left.value === (node.operator === "&&"))
        ? node.left
        : node.right;
    }
    case "ConditionalExpression": {
      const test = asTest(node.test, survey);
      return isConstant(test) ? (test.value ? node.consequent : node.alternate) : undefined;
    }
    case "SequenceExpression": {
      const last = node.expressions.at(-1)!;
      const keepsThis = isCallee(node, parent) && last.type === "MemberExpression";
      return !keepsThis && node.expressions.slice(0, -1).every((part) => survey.isIdle(part))
        ? last
        : undefined;
    }
    case "MemberExpression": {
      const { object } = node;
      if (isWritten(node, parent) || isCallee(node, parent)) return undefined;
      const key = keyOf(node) ?? "";
      if (isConstant(object) && typeof object.value === "string" && /^\d$/.test(key))
        return literal(object.value[Number(key)]);
      const element =
        object.type === "ArrayExpression" &&
        /^(0|[1-9]\d*)$/.test(key) &&
        survey.isIdle(object) &&
        object.elements[Number(key)];
      return element || undefined;
    }
    case "CallExpression": {
      const { callee } = node;
      if (!node.pure || callee.type !== "MemberExpression" || !node.arguments.every(isConstant))
        return undefined;
      const values = node.arguments.map(({ value }) => value as number);
      const key = keyOf(callee) ?? "";
      if (nameOf(callee.object) === "Math" && /^(floor|ceil|round|min|max|abs|pow)$/.test(key))
        return short(Math[key as "min"](...values));
      return undefined;
    }
    case "AssignmentExpression": {
      // `a = a >> b` is `a >>= b`, with one look-up less.
      const { left, right } = node;
      if (node.operator !== "=" || right.type !== "BinaryExpression") return undefined;
      if (left.type !== "Identifier" || nameOf(right.left) !== left.name) return undefined;
      const operator = `${right.operator}=` as "+=";
      return /^([-+*/%&|^]|<<|>>>?)$/.test(right.operator)
        ? { ...node, operator, right: right.right, inert: right.inert }
        : undefined;
    }
    case "ExpressionStatement":
      return discard(node.expression, survey);
    case "IfStatement":
      return foldIf({ ...node, test: asTest(node.test, survey) });
    default:
      return undefined;
  }
}

/** Works out what constants decide, so that the branches not taken can be dropped. */
export function fold<T extends Node>(root: T, survey: Survey) {
  let changed = false;
  rewrite(root, (node, parent) => {
    const folded = foldNode(node, parent, survey);
    changed ||= !!folded;
    return folded;
  });
  return changed;
}
