import type {
  BlockStatement,
  CallExpression,
  Expression,
  MemberExpression,
  Node,
  ObjectExpression,
  Property,
} from "estree";
import {
  childrenOf,
  declarationOf,
  type FunctionNode,
  isConstant,
  isDigits,
  isFunction,
  isGlobal,
  keyOf,
  nameOf,
  walk,
} from "../syntax/tree";
import { type Arguments, Heap } from "./heap";
import { callNative } from "./natives";
import { findUnset } from "./unset";
import {
  BOOLEAN,
  FOREIGN,
  inner,
  isMadeWithout,
  may,
  mayBeText,
  NATURAL,
  NONE,
  NOTHING,
  NUMBER,
  only,
  orMissing,
  prototypesOf,
  STRING,
  TEXT_OR_SUM,
  union,
  Value,
  type Values,
} from "./values";

const isNumeric = (values: Values) => only(values, "natural", "number", "boolean", "nothing");

function constantKind(value: unknown): Values {
  if (typeof value === "number") return Number.isInteger(value) && value >= 0 ? NATURAL : NUMBER;
  return typeof value === "string" ? STRING : typeof value === "boolean" ? BOOLEAN : NOTHING;
}

function arithmetic(operator: string, left: Values, right: Values): Values {
  if (/^([=!]==?|[<>]=?|in|instanceof)$/.test(operator)) return BOOLEAN;
  if (left.size === 0 && right.size === 0) return NONE;
  const [a, b] = [left, right].map((values) => only(values, "natural", "boolean"));
  if (operator === "+" && !(isNumeric(left) && isNumeric(right))) {
    if ([left, right].some((values) => mayBeText(values) && only(values, "string"))) return STRING;
    return union(mayBeText(left) || mayBeText(right) ? STRING : TEXT_OR_SUM, NUMBER);
  }
  // Past 31 bits `<<` and `|` would give a negative number: an index that large is wrong in any case.
  const isNatural =
    operator === ">>>" ||
    (operator === "&" ? a || b : /^(%|>>)$/.test(operator) ? a : /^([+*|^]|<<)$/.test(operator) && a && b);
  return isNatural ? NATURAL : NUMBER;
}

/**
 * Follows every value through the whole program, without regard to order, until nothing new turns up. What it
 * says that an expression may be includes all that it ever is, but for an `undefined` that comes of a missing property.
 */
export class Flow extends Heap {
  private readonly values = new Map<Node, Values>();
  /** For each place that may give -0, the value that stands for that. */
  readonly zeros = new Map<Node, Value>();
  private readonly unset: Set<string>;
  /** The functions around the node that is being evaluated. */
  private readonly around: Value[] = [];

  constructor(program: BlockStatement) {
    super();
    this.unset = findUnset(program);
    do {
      this.grew = false;
      this.evaluate(program);
      this.site = this.later;
      for (const value of this.everyValue()) if (value.escaped) this.expose(value);
    } while (this.grew);
  }

  of(node: Node | undefined): Values {
    return (node && this.values.get(node)) ?? NONE;
  }

  /** Says that a new node has the value and the deeds of the one that it replaces. */
  alias(made: Node, replaced: Node) {
    this.values.set(made, this.of(replaced));
    const deeds = this.deeds.get(replaced);
    if (deeds) this.deeds.set(made, deeds);
  }

  isConstructor(fn: FunctionNode) {
    return !!this.made.get(fn)?.has("objectprototype");
  }

  /** Whether running `root` may evaluate a node that passes a test, there or in any function that it runs. */
  reaches(root: Node, test: (node: Node, parent?: Node) => boolean) {
    const bodies = new Set([root]);
    let found = false;
    for (const body of bodies) {
      walk(body, (node, parent) => {
        if ((found ||= test(node, parent)) || isFunction(node)) return false;
        const deeds = this.deeds.get(node);
        const outside = deeds?.natives.has("") ? this.deeds.get(this.later)?.runs : undefined;
        for (const fn of [...(deeds?.runs ?? []), ...(outside ?? [])]) bodies.add(fn.body);
        return true;
      });
    }
    return found;
  }

  callNative(name: string, self: Values, args: Arguments) {
    return callNative(this, name, self, args);
  }

  private evaluate(node: Node): Values {
    const values = this.withSign(node, this.step(node));
    this.values.set(node, values);
    return values;
  }

  /** Adds to a product, a remainder or a negation the -0 that it may give, and those of its operands. */
  private withSign(node: Node, values: Values) {
    const isNegation = node.type === "UnaryExpression" && node.operator === "-";
    const isProduct = "right" in node && "operator" in node && /^[*/%]=?$/.test(node.operator);
    const isZero = isConstant(node) && Object.is(node.value, -0);
    if (!isZero && !((isNegation || isProduct) && may(values, "number"))) return values;
    if (!this.zeros.has(node)) this.zeros.set(node, new Value("number", undefined, "-0"));
    const passed = childrenOf(node).flatMap((child) =>
      [...this.of(child)].filter(({ name }) => name === "-0"),
    );
    return union(values, passed, [this.zeros.get(node)!]);
  }

  /** What an operator gives. A remainder is NaN after a division by 0. */
  private resultOf(node: Node & { left: Node; right: Node }, operator: string) {
    const mayBeNaN = operator === "%" && !(isConstant(node.right) && node.right.value);
    return mayBeNaN ? NUMBER : arithmetic(operator, this.of(node.left), this.of(node.right));
  }

  private at(node: Node): this {
    this.site = node;
    return this;
  }

  private keyFor(node: MemberExpression) {
    const keys = this.of(node.property);
    this.coerce(keys);
    return [keyOf(node), isNumeric(keys)] as const;
  }

  private store(target: Node, values: Values, site: Node) {
    this.site = site;
    if (target.type === "MemberExpression") {
      const [key, byNumber] = this.keyFor(target);
      for (const object of this.of(target.object)) this.write(object, key, values, byNumber);
    } else if (isGlobal(target)) {
      this.patched.add(target.name);
      this.escape(values);
    } else this.pour(this.variables.field(nameOf(target)), values);
  }

  private enter(node: FunctionNode): Values {
    const made = this.make("function", "", node);
    this.around.push(made);
    this.evaluate(node.body);
    this.around.pop();
    if ((node.body as BlockStatement).body.at(-1)?.type !== "ReturnStatement")
      this.pour(made.field(inner("return")), NOTHING);
    return new Set([made]);
  }

  private object(node: ObjectExpression): Values {
    const made = this.make("object", "", node);
    for (const property of node.properties as Property[]) {
      const key = keyOf(property)!;
      this.pour(
        made.field(property.kind === "init" ? key : inner(`${property.kind} ${key}`)),
        this.evaluate(property.value),
      );
      if (isDigits(key)) this.flag([made], "numbered");
    }
    return new Set([made]);
  }

  private invoke(node: CallExpression): Values {
    const callees = this.evaluate(node.callee);
    const args = { list: node.arguments.map((argument) => this.evaluate(argument)) };
    const { callee } = node;
    if (node.type === "NewExpression") {
      const results = [...callees].map((each) => {
        if (each.kind !== "function") return this.at(node).call(new Set([each]), NOTHING, args);
        const made = new Set([this.at(node).make("object", "new")]);
        for (const object of made) this.pour(object.field("__proto__"), this.read(each, "prototype"));
        return union(
          made,
          [...this.call(new Set([each]), made, args)].filter(({ kind }) => kind !== "nothing"),
        );
      });
      return union(...results);
    }
    if (callee.type !== "MemberExpression") return this.at(node).call(callees, NOTHING, args);
    const [key, byNumber] = this.keyFor(callee);
    const receivers = this.of(callee.object);
    // `o.f.call(o)` is one step, so that a foreign method keeps its name.
    const whole =
      key !== undefined && /^(call|apply|bind)$/.test(key) && only(receivers, "foreign", "native");
    if (whole) return this.at(node).call(this.native(`Function.${key}`), receivers, args);
    return union(
      ...[...receivers].map((object) => {
        const methods = this.at(callee).read(object, key, byNumber);
        return this.at(node).call(methods, new Set([object]), args);
      }),
    );
  }

  private step(node: Node): Values {
    if (isFunction(node)) return this.enter(node);
    if (node.type === "ObjectExpression") return this.object(node);
    if (node.type === "CallExpression" || node.type === "NewExpression") return this.invoke(node);
    if (node.type === "AssignmentExpression" && node.operator === "=") {
      for (const child of [...childrenOf(node.left), node.right]) this.evaluate(child);
    } else for (const child of childrenOf(node)) this.evaluate(child);
    this.site = node;
    const self = this.around.findLast((fn) => fn.node!.type === "FunctionExpression");
    switch (node.type) {
      case "Literal":
        return "regex" in node ? new Set([this.make("regexp")]) : constantKind(node.value);
      case "Identifier":
        if (node.name === "arguments") return new Set([this.make("array", "", self!.node)]);
        if (node.name === "NaN" || node.name === "Infinity") return NUMBER;
        if (this.unset.has(node.name)) return orMissing(this.variables.field(node.name));
        if (!isGlobal(node)) return this.variables.field(nameOf(node));
        return this.patched.has(node.name) ? FOREIGN : this.native(node.name);
      case "ThisExpression":
        return self?.field(inner("this")) ?? NOTHING;
      case "ArrayExpression":
        node.elements.forEach((element, index) =>
          this.pour(this.make("array").field(String(index)), element ? this.of(element) : NOTHING),
        );
        return new Set([this.make("array")]);
      case "MemberExpression": {
        const [key, byNumber] = this.keyFor(node);
        const receivers = [...this.of(node.object)];
        const found = union(
          ...receivers.map((object) =>
            key === "length" && object.kind === "foreign" ? NATURAL : this.read(object, key, byNumber),
          ),
        );
        const mayLack =
          key === undefined || isDigits(key) || receivers.some((each) => isMadeWithout(each, key));
        return mayLack ? orMissing(found) : found;
      }
      case "UnaryExpression": {
        if (node.operator === "delete" && node.argument.type === "MemberExpression")
          this.pour(this.doing.reshapes, this.of(node.argument.object));
        if (!/^[-+~]$/.test(node.operator))
          return { typeof: STRING, void: NOTHING }[node.operator as string] ?? BOOLEAN;
        this.coerce(this.of(node.argument));
        return node.operator === "+" && only(this.of(node.argument), "natural", "boolean") ? NATURAL : NUMBER;
      }
      case "UpdateExpression": {
        this.coerce(this.of(node.argument));
        const result = node.operator === "++" && only(this.of(node.argument), "natural") ? NATURAL : NUMBER;
        this.store(node.argument, result, node);
        return result;
      }
      case "BinaryExpression": {
        const [left, right] = [this.of(node.left), this.of(node.right)];
        if (node.operator === "in") this.flag([...right].flatMap(prototypesOf), "open");
        else if (node.operator === "instanceof") this.flag(right, "known");
        else if (/^[=!]==?$/.test(node.operator) && (only(left, "nothing") || only(right, "nothing")))
          return BOOLEAN;
        else if (/^[=!]==?$/.test(node.operator)) this.flag(union(left, right), "known");
        if (!/===|!==|in/.test(node.operator)) this.coerce(union(left, right));
        return this.resultOf(node, node.operator);
      }
      case "AssignmentExpression": {
        let values = this.of(node.right);
        if (node.operator !== "=") {
          this.coerce(union(this.of(node.left), values));
          values = this.withSign(node, this.resultOf(node, node.operator.slice(0, -1)));
        }
        this.store(node.left, values, node);
        return values;
      }
      case "LogicalExpression": {
        // What is an object is never false, and what is nothing never true.
        const stays = [...this.of(node.left)].filter((value) =>
          node.operator === "&&" ? !value.node : value.kind !== "nothing",
        );
        return union(stays, this.of(node.right));
      }
      case "ConditionalExpression":
        return union(this.of(node.consequent), this.of(node.alternate));
      case "SequenceExpression":
        return this.of(node.expressions.at(-1));
      case "VariableDeclarator":
        if (node.init) this.store(node.id, this.of(node.init as Expression), node);
        break;
      case "ForOfStatement":
      case "ForInStatement": {
        const isKeys = node.type === "ForInStatement";
        if (isKeys) this.flag([...this.of(node.right)].flatMap(prototypesOf), "open");
        this.pour(
          this.variables.field(declarationOf(node.left)!.name),
          isKeys ? STRING : this.elementsOf(this.of(node.right)),
        );
        break;
      }
      case "SwitchStatement":
        if (may(this.of(node.discriminant), "function")) this.flag(this.of(node.discriminant), "known");
        break;
      case "ReturnStatement":
        this.pour(
          this.around.at(-1)!.field(inner("return")),
          node.argument ? this.of(node.argument) : NOTHING,
        );
        break;
      case "ThrowStatement":
        this.pour(this.variables.field("thrown"), this.of(node.argument));
        break;
      case "CatchClause":
        if (node.param)
          this.store(node.param, union(this.variables.field("thrown"), [this.make("error")]), node);
        break;
    }
    return NONE;
  }
}
