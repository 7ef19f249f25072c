import { parse } from "acorn";
import { generate } from "astring";
import { transformSync } from "esbuild";
import type { BlockStatement, Expression, Node, Program, Statement } from "estree";
import { bodyOf, contains, type FunctionNode, markedIn, rewrite, sizeOf, statement } from "./tree";

// A minifier writes the fewest bytes, which is not always what Espruino reads fastest.

/** Names and constants from which a branch is quicker to skip as a block. */
const LONG_BRANCH = 4;

const blockOf = (node: Expression): Statement => ({
  type: "BlockStatement",
  body: joined(asStatements(node)),
});

/** An expression whose value is not needed, as statements in which each long branch is a block. */
function asStatements(node: Expression): Statement[] {
  if (node.type === "SequenceExpression") return node.expressions.flatMap(asStatements);
  if (node.type === "LogicalExpression" && node.operator === "&&" && sizeOf(node.right) >= LONG_BRANCH)
    return [{ type: "IfStatement", test: node.left, consequent: blockOf(node.right) }];
  if (
    node.type === "ConditionalExpression" &&
    Math.max(sizeOf(node.consequent), sizeOf(node.alternate)) >= LONG_BRANCH
  ) {
    const [consequent, alternate] = [node.consequent, node.alternate].map(blockOf);
    return [{ type: "IfStatement", test: node.test, consequent, alternate }];
  }
  return [statement(node)];
}

/** A comma is cheaper than a new statement. */
function joined(body: Statement[]) {
  const result: Statement[] = [];
  for (const node of body) {
    const last = result.at(-1);
    if (node.type !== "ExpressionStatement" || last?.type !== "ExpressionStatement") result.push(node);
    else {
      const before =
        last.expression.type === "SequenceExpression" ? last.expression.expressions : [last.expression];
      last.expression = { type: "SequenceExpression", expressions: [...before, node.expression] };
    }
  }
  return result;
}

/** Such as `void 0`, `!1`, `null` and `""`. */
const isPlainlyNoNumber = (node: Node) =>
  (node.type === "Literal" && typeof node.value !== "number") ||
  (node.type === "UnaryExpression" && /void|!/.test(node.operator));

function polishNode(node: Node): Node | undefined {
  // The type checker lets only values of one type be compared, and for those the two are the same.
  if (
    node.type === "BinaryExpression" &&
    /^[=!]==$/.test(node.operator) &&
    ![node.left, node.right].some(isPlainlyNoNumber)
  )
    return { ...node, operator: node.operator === "===" ? "==" : "!=" };
  // A skipped expression is parsed, where a skipped block is only searched for its closing brace.
  if (node.type === "BlockStatement") {
    node.body = joined(
      node.body.flatMap((inner) =>
        inner.type === "ExpressionStatement" ? asStatements(inner.expression) : [inner],
      ),
    );
  }
  return undefined;
}

/** A function's body as text, without its mark. */
function polishedBody(fn: FunctionNode) {
  const block = rewrite<Statement>(
    { type: "BlockStatement", body: bodyOf(fn) },
    polishNode,
  ) as BlockStatement;
  const first = block.body.at(0);
  // With no braces, the interpreter makes no variable for the result.
  const body =
    (fn.type === "ArrowFunctionExpression" && first?.type === "ReturnStatement" && first.argument) || block;
  const arrow: Expression = { type: "ArrowFunctionExpression", params: [], body, expression: body !== block };
  return transformSync(generate(arrow), { minifyWhitespace: true }).code.replace(/^\(\)=>|;\n$/g, "");
}

/** Rewrites the hot and warm functions of a minified bundle, and leaves every other byte. */
export function polish(code: string): string {
  const program = parse(code, { ecmaVersion: 2020, ranges: true }) as Program;
  const marked = markedIn(program, "hot", "warm");
  const outermost = marked.filter(
    (fn) => !marked.some((other) => contains(other.body, (node) => node === fn)),
  );
  return outermost.reduceRight((text, fn) => {
    const [start, end] = fn.body.range ?? [];
    return text.slice(0, start) + polishedBody(fn) + text.slice(end);
  }, code);
}
