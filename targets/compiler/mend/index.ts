import type { BlockStatement, Node, Statement } from "estree";
import type { Flow } from "../flow/flow";
import { expression } from "../syntax/parse";
import { declare, freshName, isFunction, mapChildren, placeOf } from "../syntax/tree";
import { findSparse, mendElisions, mendHoles } from "./holes";
import {
  type Context,
  findAppends,
  mendBinary,
  mendDoWhile,
  mendEach,
  mendStore,
  mendSwitch,
  mendUse,
} from "./language";
import { mendApply, mendCall, mendReference } from "./library";
import { mendPatternAt } from "./patterns";
import { mayBeBadIndex, mendRead } from "./reads";

/** A rule looks at a node while the flow's facts are still true of it, and its mend is made once the children are mended. */
function mendFor(node: Node, context: Context): (() => Node | undefined) | undefined {
  const { flow, path } = context;
  const parent = path.at(-2);
  const use = mendUse(node, context);
  if (use) return use;
  switch (node.type) {
    case "AssignmentExpression":
    case "UpdateExpression":
      return mendStore(node, context);
    case "BinaryExpression":
      return mendBinary(node, context);
    case "SwitchStatement":
      return mendSwitch(node, context);
    case "DoWhileStatement":
      return mendDoWhile(node);
    case "ForOfStatement":
    case "ForInStatement":
      return mendEach(node, context);
    case "ArrayExpression":
      return () => mendElisions(node);
    case "Literal":
      return () => mendPatternAt(node, parent, flow);
    case "CallExpression":
      return () =>
        mendHoles(node, flow, context.sparse) ??
        mendApply(node, flow) ??
        mendCall(node, flow, context.isUnchecked(node));
    case "Identifier":
      return () => mendReference(node, parent, flow);
    case "MemberExpression":
      return () => mendReference(node, parent, flow) ?? mendRead(node, parent, flow);
    default:
      return undefined;
  }
}

/** Rewrites what Espruino gets wrong into what it gets right. The result may call `runtime.ts`. */
export function mend(program: BlockStatement, flow: Flow, isUnchecked: Context["isUnchecked"]) {
  const appends = findAppends(program, flow);
  const mends = new Map<Node, () => Node | undefined>();
  const guarded = new Set<Node>();
  const temporaries: [BlockStatement, Statement[]][] = [];
  const look = (node: Node, context: Context): Node => {
    const inner = { ...context, path: [...context.path, node] };
    if (node === program || isFunction(node)) {
      const declared: Statement[] = [];
      temporaries.push([isFunction(node) ? (node.body as BlockStatement) : program, declared]);
      inner.temporary = (name = freshName("held")) => (declared.push(declare(name)), name);
    } else {
      const found = mendFor(node, inner);
      if (found) mends.set(node, found);
      const parent = context.path.at(-1);
      if (mayBeBadIndex(node, parent, context)) guarded.add(node);
    }
    mapChildren(node, (child) => look(child, inner));
    return node;
  };
  look(program, {
    flow,
    appends,
    isUnchecked,
    sparse: findSparse(program, flow),
    path: [],
    temporary: () => "",
  });

  const apply = (node: Node): Node => {
    mapChildren(node, apply);
    let made = mends.get(node)?.() ?? node;
    if (guarded.has(node)) made = expression`$index(${made})`;
    made.origin ??= placeOf(node);
    flow.alias(made, node);
    return made;
  };
  apply(program);
  for (const [body, declared] of temporaries) body.body.unshift(...declared);
}
