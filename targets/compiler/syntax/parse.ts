import { parse as parseScript } from "acorn";
import { analyze } from "eslint-scope";
import type { BlockStatement, Expression, Node, Position, Program, Statement } from "estree";
import {
  block,
  copy,
  freshName,
  identifier,
  isConstant,
  isFunction,
  literal,
  mapChildren,
  type Mark,
  rewrite,
  statement,
  walk,
} from "./tree";

const MARKS = ["hot", "warm", "cold", "inline"];

const asBlock = (node: Statement) =>
  node.type === "BlockStatement" ? node : block(node.type === "EmptyStatement" ? [] : [node]);

/** Gives one spelling to what has several. */
function respell(node: Node): Node | undefined {
  if (node.type === "MemberExpression" && !node.computed && node.property.type === "Identifier") {
    Object.assign(node, {
      computed: true,
      property: { ...literal(node.property.name), origin: node.property.origin },
    });
  } else if ("key" in node && !node.computed && node.key.type === "Identifier")
    node.key = literal(node.key.name);
  else if (node.type === "IfStatement") {
    node.consequent = asBlock(node.consequent);
    node.alternate &&= asBlock(node.alternate);
  } else if (isFunction(node)) {
    const body: Statement[] =
      node.body.type === "BlockStatement"
        ? node.body.body
        : [{ type: "ReturnStatement", argument: node.body }];
    const directives = body.flatMap((inner) => ("directive" in inner ? (inner.directive as Mark) : []));
    node.mark = directives.find((directive) => MARKS.includes(directive));
    node.jit = directives.includes("jit" as Mark);
    node.unchecked = directives.includes("unchecked" as Mark);
    node.body = block(body.slice(directives.length));
  } else if (node.type === "WhileStatement")
    return { type: "ForStatement", test: node.test, body: asBlock(node.body) };
  else if (/^(For|ForIn|ForOf|DoWhile)Statement$/.test(node.type) && "body" in node)
    Object.assign(node, { body: asBlock(node.body as Statement) });
  else if (node.type === "UnaryExpression" && isConstant(node.argument)) {
    const { value } = node.argument;
    if (node.operator === "void") return literal(undefined);
    if (node.operator === "!") return literal(!value);
    if (node.operator === "-" && typeof value === "number") return literal(-value);
  }
  return undefined;
}

/** Changes the name of each variable in a tree. */
function giveUniqueNames(program: Program) {
  const named = new Map<Node, string>();
  for (const { variables } of analyze(program, { ecmaVersion: 2022, sourceType: "module" }).scopes) {
    for (const { name, identifiers, references } of variables) {
      if (identifiers.length === 0) continue;
      // A class is declared twice by one word: around it, and inside it.
      const unique = named.get(identifiers[0]) ?? freshName(name);
      named.set(identifiers[0], unique);
      for (const node of [...identifiers, ...references.map((use) => use.identifier)]) node.name = unique;
    }
  }
}

/** Parses a module. `originAt` says where in the TypeScript a place in it came from. */
export function parse(code: string, originAt: (position: Position) => string | undefined): BlockStatement {
  const options = { ecmaVersion: "latest", sourceType: "module", locations: true, ranges: true } as const;
  const program = parseScript(code, options) as Program;
  walk(program, (node) => {
    node.origin = originAt(node.loc!.start);
    // `{a}` may be one node, of which only the value is to be renamed.
    if (node.type === "Property" && node.shorthand) node.key = { ...node.key };
  });
  giveUniqueNames(program);
  const body = program.body
    .filter((node) => node.type !== "ExportNamedDeclaration")
    // esbuild runs a CommonJS entry point in its default export.
    .map((node) =>
      node.type === "ExportDefaultDeclaration" ? statement(node.declaration as Expression) : node,
    );
  return rewrite(block(body as Statement[]), respell);
}

type Part = Node | Node[] | string;
const templates = new WeakMap<TemplateStringsArray, BlockStatement>();

/** Code as a template. A part is a node, a list of statements or arguments, or a variable's name. */
export function statements(text: TemplateStringsArray, ...parts: Part[]): BlockStatement {
  if (!templates.has(text)) {
    const code = text.reduce((before, after, index) => `${before} $${index - 1} ${after}`);
    const { body } = parseScript(code, {
      ecmaVersion: "latest",
      allowReturnOutsideFunction: true,
    }) as Program;
    templates.set(text, rewrite(block(body as Statement[]), respell));
  }
  const partAt = (node: Node | null): Part | undefined => {
    const inner = node?.type === "ExpressionStatement" ? node.expression : node;
    return inner?.type === "Identifier" && /^\$\d+$/.test(inner.name)
      ? parts[Number(inner.name.slice(1))]
      : undefined;
  };
  const fill = (node: Node): Node => {
    const part = partAt(node);
    if (typeof part === "string" && node.type === "Identifier") return identifier(part);
    if (Array.isArray(part)) return block(part as Statement[]);
    if (typeof part === "object")
      return node.type === "Identifier" || /Statement|Declaration/.test(part.type)
        ? part
        : statement(part as Expression);
    const list = "arguments" in node ? node.arguments : node.type === "ArrayExpression" ? node.elements : [];
    const lists = list.map(partAt);
    const callee = node.type === "CallExpression" && node.callee.type === "Identifier" && partAt(node.callee);
    mapChildren(node, fill);
    // A part that is called keeps its `this`.
    if (callee && typeof callee !== "string") Object.assign(node, { callee });
    const key = "arguments" in node ? "arguments" : "elements";
    if (lists.some(Array.isArray)) {
      const filled = (node as unknown as Record<string, Node[]>)[key];
      Object.assign(node, {
        [key]: filled.flatMap((item, at) => (Array.isArray(lists[at]) ? lists[at] : item)),
      });
    }
    return node;
  };
  return fill(copy(templates.get(text)!)) as BlockStatement;
}

export const expression = (text: TemplateStringsArray, ...parts: Part[]) =>
  (statements(text, ...parts).body[0] as Statement & { expression: Expression }).expression;
