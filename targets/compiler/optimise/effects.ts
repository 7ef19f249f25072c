import type { BlockStatement, Expression, Node, Statement } from "estree";
import { hasGlobal, TYPED_ARRAYS } from "../builtins";
import type { Flow } from "../flow/flow";
import { may, only } from "../flow/values";
import {
  childrenOf,
  contains,
  forEachChild,
  type FunctionNode,
  isBinding,
  isConstant,
  isFunction,
  isGlobal,
  isLoop,
  isWritten,
  nameOf,
  walk,
} from "../syntax/tree";

declare module "estree" {
  // What the flow analysis proved of a node. It stays true of every copy; a node that has none is taken at its worst.
  interface BaseNodeWithoutComments {
    /** Evaluating it runs none of the program's functions: no getter, `toString`, callee or callback. */
    inert?: boolean;
    /** A call that changes nothing, and depends on its arguments alone. */
    pure?: boolean;
    /** A call whose callee makes no use of `this`. */
    unbound?: boolean;
    /** A call that gives an array or a string, and never nothing. */
    solid?: boolean;
    /** Its value is a number. */
    numeric?: boolean;
  }
}

const PURE = /^(Math\.(?!random)|String\.(?!re|match|pad)|Function\.bind$|atob$)/;

const SOLID = /^(\w*Array\.(map|filter|slice|concat|fill)|String\.split|atob)$/;

export function annotate(program: BlockStatement, flow: Flow) {
  walk(program, (node, parent) => {
    const deeds = flow.deeds.get(node);
    const values = flow.of(node);
    node.inert = !deeds || (deeds.runs.size === 0 && !deeds.coerces && !deeds.natives.has(""));
    node.numeric =
      /Binary|Unary|Update|Literal/.test(node.type) && values.size > 0 && only(values, "natural", "number");
    if (node.type === "CallExpression" || node.type === "NewExpression") {
      const natives = [...(deeds?.natives ?? [])];
      const isSized = node.arguments.every((size) => isConstant(size) && Number(size.value) >= 0);
      node.pure =
        node.inert &&
        natives.length > 0 &&
        natives.every((name) => PURE.test(name) || (TYPED_ARRAYS.includes(name) && isSized));
      node.solid =
        natives.length > 0 &&
        only(flow.of(node.callee), "native") &&
        natives.every((name) => SOLID.test(name));
      node.unbound = [...flow.of(node.callee)].every((callee) =>
        callee.kind === "function"
          ? isArrowLike(callee.node as FunctionNode)
          : !may(new Set([callee]), "foreign") && !/^(?!Math|E\.).*\./.test(callee.name),
      );
    }
    const isAccessor = parent?.type === "Property" && parent.kind !== "init";
    if (node.type === "FunctionExpression" && !isAccessor && isArrowLike(node) && !flow.isConstructor(node))
      Object.assign(node, { type: "ArrowFunctionExpression" });
  });
}

const isArrowLike = (fn: FunctionNode) =>
  !contains(fn.body, (node) => node.type === "ThisExpression" || nameOf(node) === "arguments", false);

export interface Use {
  node: Node;
  parent: Node;
  grandparent: Node | undefined;
  /** The functions around it, innermost last. */
  within: FunctionNode[];
  inLoop: boolean;
}

export interface Variable {
  init?: Expression;
  /** The function that declares it; none at the top level. */
  home?: FunctionNode;
  /** It is declared in the program's own block. */
  isTop?: boolean;
  uses: Use[];
  written: boolean;
  /** A call may change it. */
  volatile: boolean;
}

/** What evaluating something may do. */
export class Effects {
  reads = new Set<string>();
  writes = new Set<string>();
  loads = false;
  stores = false;
  /** It runs code of the program's, which may do anything. */
  calls = false;
  throws = false;
  readsVolatile = false;

  get changes() {
    return this.writes.size > 0 || this.stores || this.calls;
  }

  /** It can be left out, or evaluated where it was not. */
  get isIdle() {
    return !this.changes && !this.throws;
  }

  private disturbs(other: Effects) {
    if (this.changes && (other.throws || other.calls)) return true;
    if (this.calls && (other.readsVolatile || other.loads)) return true;
    if (this.stores && (other.loads || other.stores)) return true;
    return [...this.writes].some((name) => other.reads.has(name) || other.writes.has(name));
  }

  commutesWith(other: Effects) {
    return !this.disturbs(other) && !other.disturbs(this);
  }
}

/** Every variable of a program as it stands, and what follows from that for moving code about. */
export class Survey {
  readonly variables = new Map<string, Variable>();
  readonly blocks: BlockStatement[] = [];

  constructor(program: BlockStatement) {
    const visit = (
      node: Node,
      parent: Node,
      grandparent: Node | undefined,
      within: FunctionNode[],
      inLoop: boolean,
    ) => {
      if (node.type === "Identifier") {
        const variable = this.variables.get(node.name) ?? { uses: [], written: false, volatile: false };
        this.variables.set(node.name, variable);
        if (!isBinding(node, parent)) variable.uses.push({ node, parent, grandparent, within, inLoop });
        else
          Object.assign(variable, {
            home: within.at(-1),
            init: (parent as { init?: Expression }).init ?? undefined,
          });
        return;
      }
      if (node.type === "Literal") return;
      if (node.type === "BlockStatement") this.blocks.push(node);
      const inner = isFunction(node) ? [...within, node] : within;
      const repeats = inner === within && (inLoop || isLoop(node));
      forEachChild(node, (child) => visit(child, node, parent, inner, repeats));
    };
    visit(program, program, undefined, [], false);
    for (const node of program.body)
      if (node.type === "VariableDeclaration") this.get(nameOf(node.declarations[0].id)).isTop = true;
    for (const [name, variable] of this.variables) {
      const writes = variable.uses.filter(({ node, parent }) => isWritten(node, parent));
      const isOutside =
        !name.includes("$$") && !/^(\$|arguments$)/.test(name) && (writes.length > 0 || !hasGlobal(name));
      variable.written = isOutside || writes.length > 0;
      variable.volatile = isOutside || writes.some(({ within }) => within.at(-1) !== variable.home);
    }
  }

  get(name: string): Variable {
    return this.variables.get(name) ?? { uses: [], written: true, volatile: true };
  }

  /** What a variable holds for all its life, if it is never assigned. */
  fixedValue(node: Node): Expression | undefined {
    if (node.type !== "Identifier") return node as Expression;
    const { written, init } = this.get(node.name);
    return written ? undefined : init;
  }

  /** A constant, or a variable that never changes: the same wherever it is written. */
  isSettled(node: Node) {
    return (
      isConstant(node) || (node.type === "Identifier" && !isGlobal(node) && !this.get(node.name).written)
    );
  }

  /** Never null or undefined, so reading a property of it cannot throw. */
  isSolid(node: Node): boolean {
    if (isGlobal(node)) return !this.get(node.name).written;
    const isMade = (value: Node | undefined): boolean =>
      !!value &&
      (value.type === "Literal"
        ? !!value.value
        : isGlobal(value)
          ? this.isSolid(value)
          : !!value.solid || /^(Object|Array|New|Function|Arrow)/.test(value.type));
    if (node.type !== "Identifier") return isMade(node);
    const { init, uses, written } = this.get(node.name);
    const isKeptSolid = ({ node: use, parent }: Use) =>
      !isWritten(use, parent) ||
      (parent.type === "AssignmentExpression" && parent.operator === "=" && isMade(parent.right));
    return isMade(init) && (!written || uses.every(isKeptSolid));
  }

  /** Adds what a node does after its children have been evaluated. */
  private addOwn(effects: Effects, node: Node, parent: Node | undefined) {
    const isTarget =
      parent?.type === "AssignmentExpression" && parent.left === node && parent.operator === "=";
    if (node.type === "Identifier") {
      if (isTarget || isBinding(node, parent)) return;
      effects.reads.add(node.name);
      effects.readsVolatile ||= this.get(node.name).volatile;
    } else if (node.type === "MemberExpression") {
      effects.loads ||= !isTarget && !isGlobal(node.object);
      effects.loads ||=
        isGlobal(node.object) && !/^(Math|String|JSON|Object|Array|Number)$/.test(node.object.name);
      effects.throws ||= !this.isSolid(node.object);
    } else if (node.type === "CallExpression" || node.type === "NewExpression") {
      if (!node.pure) effects.loads = effects.stores = effects.throws = true;
    } else if (node.type === "BinaryExpression" && /in/.test(node.operator))
      effects.loads = effects.throws = true;
    else if (/^(Return|Throw|Break|Continue)/.test(node.type)) effects.throws = true;
    else if (node.type === "VariableDeclarator") effects.writes.add(nameOf(node.id));
    else if (node.type === "ForOfStatement" || node.type === "ForInStatement")
      effects.loads = effects.throws = true;
    const target = childrenOf(node).find((child) => isWritten(child, node));
    if (target?.type === "Identifier") effects.writes.add(target.name);
    else if (target) effects.stores = true;
    const isPlain =
      "operator" in node &&
      (/^(===|!==|!|typeof|void|&&|\|\||\?\?)$/.test(node.operator) ||
        (node.operator === "=" && target?.type === "Identifier"));
    if (!node.inert && !isPlain && /^(Member|Call|New|Binary|Unary|Update|Assignment)/.test(node.type))
      effects.calls = true;
  }

  effectsOf(root: Node) {
    const effects = new Effects();
    walk(root, (node, parent) => !isFunction(node) && void this.addOwn(effects, node, parent));
    return effects;
  }

  isIdle(node: Node) {
    return this.effectsOf(node).isIdle;
  }

  /**
   * Whether something that is evaluated just before `body` can as well be evaluated at each of `count` spots in
   * it, or the other way round. With `isCheap` it may also be evaluated again and again, in a loop.
   */
  canMove(moved: Effects, body: Statement[], isSpot: (node: Node) => boolean, count = 1, isCheap = false) {
    let left = count;
    // False once something is in the way; undefined to go on.
    const visit = (node: Node, parent: Node | undefined, isSure: boolean): boolean | undefined => {
      if (isSpot(node)) return !isSure && !moved.isIdle ? false : --left === 0 ? true : undefined;
      if (isFunction(node)) return contains(node, isSpot) ? false : undefined;
      const repeats =
        isLoop(node) && !("right" in node && contains(node.right as Node, isSpot) && count === 1);
      if (repeats && (!moved.commutesWith(this.effectsOf(node)) || (!isCheap && contains(node, isSpot))))
        return false;
      const forks = /^(Logical|Conditional|If|Switch|Try|For|Do)/.test(node.type);
      const children =
        "right" in node && isLoop(node)
          ? [node.right as Node, (node as { body: Node }).body]
          : childrenOf(node);
      for (const [index, child] of children.entries()) {
        const verdict = visit(
          child,
          node,
          isSure && (!forks || (index === 0 && node.type !== "TryStatement" && !repeats)),
        );
        if (verdict !== undefined) return verdict;
      }
      const own = new Effects();
      if (node.type !== "VariableDeclarator") this.addOwn(own, node, parent);
      return moved.commutesWith(own) ? undefined : false;
    };
    for (const node of body) {
      const verdict = visit(node, undefined, true);
      if (verdict !== undefined) return verdict;
    }
    return false;
  }
}
