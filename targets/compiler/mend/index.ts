import type { BlockStatement, Expression, Node, Statement } from "estree";
import type { Flow } from "../flow/flow";
import {
  contains,
  declare,
  freshName,
  isConstant,
  isFunction,
  keyOf,
  mapChildren,
  placeOf,
} from "../syntax/tree";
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
import { findSignedZeros, type Guard, guardFor } from "./operands";
import { mendPatternAt } from "./patterns";
import { mendRead } from "./reads";

/** It holds a letter that is not plain ASCII, and is no name that the build has hidden. */
const isOddText = (node: Node) =>
  isConstant(node) && /[^\t\n\r -~]/.test(String(node.value).replace("\xff#", ""));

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
      return () => mendApply(node, flow) ?? mendCall(node, context) ?? mendHoles(node, flow, context.sparse);
    case "NewExpression":
      return () => mendCall(node, context);
    case "Identifier":
      return () => mendReference(node, parent, flow);
    case "MemberExpression":
      return () => mendReference(node, parent, flow) ?? mendRead(node, parent, flow);
    default:
      return undefined;
  }
}

/** Rewrites what Espruino gets wrong into what it gets right. The result may call the runtime. */
export function mend(program: BlockStatement, flow: Flow, isUnchecked: Context["isUnchecked"]) {
  const appends = findAppends(program, flow);
  const mends = new Map<Node, () => Node | undefined>();
  const guards = new Map<Node, Guard>();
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
    }
    const guard = node !== program && guardFor(node, context.path.at(-1)!, context);
    if (guard) guards.set(node, guard);
    mapChildren(node, (child) => look(child, inner));
    return node;
  };
  look(program, {
    flow,
    appends,
    isUnchecked,
    sparse: findSparse(program, flow, isUnchecked),
    signedZeros: findSignedZeros(program, flow),
    hasOddLetters: contains(program, (node) => isOddText(node) || keyOf(node) === "fromCharCode"),
    path: [],
    temporary: () => "",
  });

  const apply = (node: Node): Node => {
    mapChildren(node, apply);
    const mended = mends.get(node)?.() ?? node;
    const made = guards.get(node)?.(mended as Expression) ?? mended;
    made.origin ??= placeOf(node);
    flow.alias(made, node);
    return made;
  };
  apply(program);
  for (const [body, declared] of temporaries) body.body.unshift(...declared);
}
