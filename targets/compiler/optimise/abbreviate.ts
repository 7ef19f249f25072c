import type { BlockStatement, Expression, Node } from "estree";
import { TYPED_ARRAYS } from "../builtins";
import type { Flow } from "../flow/flow";
import {
  declare,
  freshName,
  identifier,
  isConstant,
  isFunction,
  isWritten,
  keyOf,
  nameOf,
  rewrite,
  walk,
} from "../syntax/tree";

/** The bytes that a variable must save to be worth its blocks of memory. */
const LEAST_SAVING = 10;

/** What a node is written as, if a variable could stand for it, and about how many bytes that would save. */
function spellingOf(node: Node, parent: Node | undefined, isTight: boolean): [string, number] | undefined {
  if (TYPED_ARRAYS.includes(nameOf(node))) return [nameOf(node), nameOf(node).length - 2];
  if (!isTight) return undefined;
  if (node.type === "MemberExpression" && nameOf(node.object) === "Math" && keyOf(node))
    return [`Math.${keyOf(node)}`, keyOf(node)!.length + 3];
  if (
    !isConstant(node) ||
    typeof node.value !== "string" ||
    (parent?.type === "Property" && parent.key === node)
  )
    return undefined;
  // `list.length` becomes `list[ab]`.
  const isKey = parent?.type === "MemberExpression" && parent.property === node;
  return [`"${node.value}"`, node.value.length - (isKey ? 3 : 0)];
}

/**
 * Gives a short name to each typed array's constructor that is written often. Where Storage `isTight` it does the
 * same for strings, long property names and Math's functions, but not in what runs in every step.
 */
export function abbreviate(program: BlockStatement, flow: Flow, isTight: boolean) {
  const candidates = new Map<string, { nodes: Node[]; saving: number }>();
  const look = (root: Node, mayBeSlow: boolean) =>
    walk(root, (node, parent) => {
      if (node !== root && isFunction(node) && node.mark === "hot") {
        look(node, false);
        return false;
      }
      const [text, bytes] = spellingOf(node, parent, mayBeSlow) ?? ["", 0];
      if (bytes <= 0 || isWritten(node, parent) || flow.patched.has(keyOf(node) ?? text)) return true;
      const { nodes, saving } = candidates.get(text) ?? { nodes: [], saving: -text.length - 4 };
      candidates.set(text, { nodes: [...nodes, node], saving: saving + bytes });
      return false;
    });
  look(program, isTight);

  const names = new Map<Node, string>();
  const declared = [...candidates.values()].flatMap(({ nodes, saving }) => {
    if (saving < LEAST_SAVING) return [];
    const name = freshName("short");
    for (const node of nodes) names.set(node, name);
    return declare(name, nodes[0] as Expression);
  });
  rewrite(program, (node) => (names.has(node) ? identifier(names.get(node)!) : undefined));
  program.body.unshift(...declared);
}
