import { KEYS } from "eslint-visitor-keys";
import type {
  BlockStatement,
  Expression,
  Function as FunctionNode,
  Identifier,
  Literal,
  Node,
  Statement,
} from "estree";
import { CompileError } from "../bundle";

// The tree is ESTree, with three rules that `parse` and `lower` establish and every pass keeps:
// - every Identifier is a variable, and no two variables share a name: a property's name is a Literal;
// - every constant is a Literal, `undefined` and negative numbers too;
// - every body is a block, and a declaration is one `let` that runs before its variable is used.

/** "hot" runs in every step and "warm" often, and both have what is "inline" copied in. "cold" runs seldom. */
export type Mark = "hot" | "warm" | "cold" | "inline";

declare module "estree" {
  interface BaseNodeWithoutComments {
    /** `file:line` in the TypeScript. */
    origin?: string;
  }
  interface BaseFunction {
    mark?: Mark;
    /** It asks to be compiled to machine code. */
    jit?: boolean;
    /** It promises that no index written in it is negative. */
    unchecked?: boolean;
  }
}

export type { FunctionNode };
export type Constant = string | number | boolean | null | undefined;

/** The origin of the constants that the build writes in. */
export const CONSTANT = "the build";

/** A property's name stays on its line, where the object before it may have been copied in from another. */
export function placeOf(node: Node) {
  const named = node.type === "CallExpression" ? node.callee : node;
  return (named.type === "MemberExpression" && named.property.origin) || node.origin;
}

export const refusal = (node: Node, why: string) => new CompileError(`${placeOf(node)}: ${why}`);

export const isFunction = (node: Node | null | undefined): node is FunctionNode =>
  node?.type === "ArrowFunctionExpression" ||
  node?.type === "FunctionExpression" ||
  node?.type === "FunctionDeclaration";

const LOOPS = new Set(["ForStatement", "ForInStatement", "ForOfStatement", "DoWhileStatement"]);
export const isLoop = (node: Node) => LOOPS.has(node.type);

export const isConstant = (node: Node | null | undefined): node is Literal & { value: Constant } =>
  node?.type === "Literal" && !("regex" in node);

export const isCallee = (node: Node, parent: Node | undefined) =>
  parent?.type === "CallExpression" && parent.callee === node;

export const isWritten = (node: Node, parent: Node | undefined) =>
  (parent?.type === "AssignmentExpression" && parent.left === node) ||
  parent?.type === "UpdateExpression" ||
  (parent?.type === "UnaryExpression" && parent.operator === "delete");

/** Whether an Identifier is a variable's declaration, and not a use of it. */
export const isBinding = (node: Node, parent: Node | undefined) =>
  (parent?.type === "VariableDeclarator" && parent.id === node) ||
  (parent?.type === "CatchClause" && parent.param === node) ||
  (isFunction(parent) && parent.body !== node);

export const identifier = (name: string): Identifier => ({ type: "Identifier", name });
export const literal = (value: Constant) => ({ type: "Literal", value }) as Literal;
export const block = (body: Statement[]): BlockStatement => ({ type: "BlockStatement", body });
export const statement = (expression: Expression): Statement => ({ type: "ExpressionStatement", expression });

export const sequence = (expressions: Expression[]): Expression =>
  expressions.length === 1 ? expressions[0] : { type: "SequenceExpression", expressions };

export const declare = (name: string, init?: Expression | null): Statement => ({
  type: "VariableDeclaration",
  kind: "let",
  declarations: [{ type: "VariableDeclarator", id: identifier(name), init }],
});

export const assign = (name: string, right: Expression): Expression => ({
  type: "AssignmentExpression",
  operator: "=",
  left: identifier(name),
  right,
});

export const nameOf = (node: Node) => (node as Identifier).name;
export const bodyOf = (node: { body: Node }) => (node.body as BlockStatement).body;

export function declarationOf(node: Node | null | undefined) {
  if (node?.type !== "VariableDeclaration") return undefined;
  const [{ id, init }] = node.declarations;
  return { name: nameOf(id), init: init ?? undefined };
}

/** The key of `a.b`, `a[0]` or `{b: 1}`, if it is a constant. */
export function keyOf(node: Node | null | undefined): string | undefined {
  const key =
    node?.type === "MemberExpression" ? node.property : node && "key" in node ? node.key : undefined;
  return isConstant(key) ? String(key.value) : undefined;
}

export const isDigits = (key: string | undefined) => /^\d+$/.test(key ?? "");

let names = 0;

/** A name that no other variable has. Only these hold `$$`, which tells them from globals. */
export const freshName = (like: string) => `${like.split("$$")[0]}$$${names++}`;
export const isGlobal = (node: Node): node is Identifier & { isGlobal: true } =>
  node.type === "Identifier" && !node.name.includes("$$");

type Slots = Record<string, Node | (Node | null)[] | null | undefined>;

const isLeaf = ({ type }: Node) => type === "Identifier" || type === "Literal";

export function forEachChild(node: Node, visit: (child: Node) => void) {
  for (const key of KEYS[node.type]) {
    const slot = (node as unknown as Slots)[key];
    if (Array.isArray(slot)) {
      for (const child of slot) if (child) visit(child);
    } else if (slot) visit(slot);
  }
}

export function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  forEachChild(node, (child) => children.push(child));
  return children;
}

/** Visits a tree from its root down, and skips the children of a node for which `enter` returns false. */
export function walk(node: Node, enter: (node: Node, parent?: Node) => boolean | void, parent?: Node) {
  if (enter(node, parent) !== false && !isLeaf(node)) forEachChild(node, (child) => walk(child, enter, node));
}

type Change = (node: Node, parent?: Node) => Node | undefined | void;

/** Replaces each child of a node by what `change` makes of it. A block in a block is opened. */
export function mapChildren(node: Node, change: (child: Node) => Node) {
  const { type } = node;
  if (type === "Identifier" || type === "Literal") return;
  const slots = node as unknown as Slots;
  for (const key of KEYS[type]) {
    const slot = slots[key];
    if (Array.isArray(slot)) {
      const changed = slot.map((child) => child && change(child));
      const opens = type === "BlockStatement" && changed.some((child) => child!.type === type);
      slots[key] = opens
        ? changed.flatMap((child): Node[] => (child!.type === "BlockStatement" ? child!.body : [child!]))
        : changed;
    } else if (slot) {
      const changed = change(slot);
      if (changed === slot) continue;
      // `f()` must not become `o.f()`, which has another `this`.
      const gainsThis =
        key === "callee" &&
        type === "CallExpression" &&
        changed.type === "MemberExpression" &&
        slot.type !== changed.type;
      slots[key] = gainsThis ? sequence([literal(0), changed]) : changed;
    }
  }
}

/** Rewrites a tree from its leaves up. */
export function rewrite<T extends Node>(node: T, change: Change, parent?: Node): T {
  if (!isLeaf(node)) mapChildren(node, (child) => rewrite(child, change, node));
  const changed = change(node, parent);
  if (changed) changed.origin ??= node.origin;
  return (changed ?? node) as T;
}

/** `rewrite`, but for what is inside the functions below the root. */
export function rewriteOwn<T extends Node>(node: T, change: Change, parent?: Node): T {
  mapChildren(node, (child) => (isFunction(child) ? child : rewriteOwn(child, change, node)));
  return (change(node, parent) ?? node) as T;
}

export function copy<T extends Node>(node: T): T {
  const twin = { ...node };
  mapChildren(twin, copy);
  return twin;
}

export function collect<T extends Node>(root: Node, test: (node: Node, parent?: Node) => node is T): T[];
export function collect(root: Node, test: (node: Node, parent?: Node) => boolean): Node[];
export function collect(root: Node, test: (node: Node, parent?: Node) => boolean) {
  const found: Node[] = [];
  walk(root, (node, parent) => void (test(node, parent) && found.push(node)));
  return found;
}

export function contains(root: Node, test: (node: Node, parent?: Node) => boolean, intoFunctions = true) {
  let found = false;
  walk(root, (node, parent) => !(found ||= test(node, parent)) && (intoFunctions || !isFunction(node)));
  return found;
}

export const namesIn = (root: Node) => collect(root, (node) => node.type === "Identifier").map(nameOf);

export const mentions = (root: Node, name: string) => contains(root, (node) => nameOf(node) === name);

/** Whether a function inside `root` mentions a variable. */
export const captures = (root: Node, name: string) =>
  contains(root, (node) => isFunction(node) && mentions(node, name), false);

export const substitute = <T extends Node>(root: T, values: ReadonlyMap<string, Expression>) =>
  values.size === 0
    ? root
    : rewrite(root, (node) => {
        const value = node.type === "Identifier" && values.get(node.name);
        if (!value) return undefined;
        return value.type === "Identifier" || isConstant(value)
          ? { ...value, origin: node.origin }
          : copy(value);
      });

/** Whether nothing uses the value of the expression at the end of a path from the root. */
export function isDiscarded(path: Node[], at = path.length - 1): boolean {
  const [parent, node] = [path[at - 1], path[at]];
  if (parent.type === "ExpressionStatement") return true;
  if (parent.type === "ForStatement") return node === parent.update;
  if (parent.type === "SequenceExpression")
    return node !== parent.expressions.at(-1) || isDiscarded(path, at - 1);
  if (parent.type === "LogicalExpression") return node === parent.right && isDiscarded(path, at - 1);
  return parent.type === "ConditionalExpression" && node !== parent.test && isDiscarded(path, at - 1);
}
