import type { BlockStatement, Node } from "estree";
import { childrenOf, declarationOf, isBinding } from "../syntax/tree";

/** Whether a child may be passed over when its parent runs. */
const isBranch = (parent: Node, place: number) =>
  /Function|^(For|Try|Switch)/.test(parent.type) ||
  (place > 0 && /^(If|Logical|Conditional)/.test(parent.type));

/** The variables that may be read before they have a value: some use is outside the branch that first sets one. */
export function findUnset(program: BlockStatement) {
  const [bare, unset] = [new Set<string>(), new Set<string>()];
  const setIn = new Map<string, Node>();
  const visit = (node: Node, parent: Node, branches: Node[]) => {
    const declared = declarationOf(node);
    if (declared && !declared.init && !/^For/.test(parent.type)) bare.add(declared.name);
    if (node.type === "Identifier" && !isBinding(node, parent)) {
      const isSet = parent.type === "AssignmentExpression" && parent.left === node && parent.operator === "=";
      if (isSet && !setIn.has(node.name)) setIn.set(node.name, branches.at(-1)!);
      if (!isSet && !branches.includes(setIn.get(node.name)!)) unset.add(node.name);
    }
    childrenOf(node).forEach((child, at) =>
      visit(child, node, isBranch(node, at) ? [...branches, child] : branches),
    );
  };
  visit(program, program, [program]);
  return new Set([...bare].filter((name) => unset.has(name)));
}
