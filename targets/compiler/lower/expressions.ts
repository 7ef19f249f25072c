import type {
  BlockStatement,
  CallExpression,
  Expression,
  Node,
  ObjectExpression,
  Pattern,
  Property,
  SpreadElement,
  Statement,
  TemplateLiteral,
} from "estree";
import { expression } from "../syntax/parse";
import {
  assign,
  block,
  bodyOf,
  collect,
  contains,
  copy,
  declare,
  freshName,
  identifier,
  isConstant,
  isFunction,
  isGlobal,
  keyOf,
  literal,
  refusal,
  rewriteOwn,
  sequence,
  statement,
} from "../syntax/tree";
import { declarePattern } from "./functions";

// Destructuring, spread, computed keys and templates. `$list` is in the runtime.

interface Binder {
  /** Keeps a value, and gives the name that holds it. */
  keep(value: Expression): string;
  bind(target: Pattern, value: Expression): void;
  run(effect: Expression): void;
}

function destructure(pattern: Pattern, value: Expression, binder: Binder) {
  if (pattern.type === "AssignmentPattern") {
    const given = binder.keep(value);
    destructure(pattern.left, expression`${given} === void 0 ? ${pattern.right} : ${given}`, binder);
  } else if (pattern.type === "ArrayPattern") {
    const whole = binder.keep(value);
    pattern.elements.forEach((element, index) => {
      if (element?.type === "RestElement")
        destructure(
          element.argument,
          index ? expression`$list(${whole}).slice(${literal(index)})` : expression`$list(${whole})`,
          binder,
        );
      else if (element) destructure(element, expression`${whole}[${literal(index)}]`, binder);
    });
  } else if (pattern.type === "ObjectPattern") {
    const whole = binder.keep(value);
    const taken: Expression[] = [];
    for (const property of pattern.properties) {
      if (property.type === "RestElement") {
        const rest = binder.keep(expression`Object.assign({}, ${whole})`);
        for (const key of taken) binder.run(expression`delete ${rest}[${copy(key)}]`);
        binder.bind(property.argument, identifier(rest));
        continue;
      }
      const key = isConstant(property.key)
        ? property.key
        : identifier(binder.keep(property.key as Expression));
      taken.push(key);
      destructure(property.value, expression`${whole}[${key}]`, binder);
    }
  } else binder.bind(pattern, value);
}

/** Destructuring as statements. With a `kind`, they declare the targets. */
function asStatements(pattern: Pattern, value: Expression, kind?: "var" | "let") {
  const made: Statement[] = [];
  destructure(pattern, value, {
    keep(kept) {
      const name = freshName("kept");
      made.push(declare(name, kept));
      return name;
    },
    bind: (target, init) =>
      made.push(
        kind
          ? ({ ...declarePattern(target, init), kind } as Statement)
          : statement(expression`${target} = ${init}`),
      ),
    run: (effect) => made.push(statement(effect)),
  });
  return made;
}

const isSpread = (node: Node | null) => node?.type === "SpreadElement";
const isPattern = ({ type }: Node) => type === "ArrayPattern" || type === "ObjectPattern";

function arrayOf(items: (Expression | SpreadElement | null)[]): Expression {
  const parts: Expression[] = [];
  for (const item of items) {
    const last = parts.at(-1);
    if (item?.type === "SpreadElement") parts.push(expression`$list(${item.argument})`);
    else if (last?.type === "ArrayExpression") last.elements.push(item);
    else parts.push({ type: "ArrayExpression", elements: [item] });
  }
  return parts.length === 1 ? parts[0] : expression`${parts[0]}.concat(${parts.slice(1)})`;
}

function spreadCall({ type, callee, arguments: items }: CallExpression, temporary: () => string) {
  const held = temporary();
  if (type === "NewExpression") {
    if (isGlobal(callee))
      throw refusal(callee, `Espruino lacks spread in new ${callee.name}(). Write its arguments out.`);
    const made = temporary();
    return expression`${made} = { __proto__: (${held} = ${callee}).prototype }, ${held}.apply(${made}, ${arrayOf(items)}), ${made}`;
  }
  if (callee.type !== "MemberExpression") return expression`${callee}.apply(void 0, ${arrayOf(items)})`;
  if (isGlobal(callee.object)) return expression`${callee}.apply(${callee.object.name}, ${arrayOf(items)})`;
  return expression`(${held} = ${callee.object})[${callee.property}].apply(${held}, ${arrayOf(items)})`;
}

function growObject({ properties }: ObjectExpression, temporary: () => string) {
  const first = properties.findIndex((property) => isSpread(property) || keyOf(property) === undefined);
  if (first < 0) return undefined;
  const held = temporary();
  const steps = properties.slice(first).map((property) => {
    if (property.type === "SpreadElement") return expression`Object.assign(${held}, ${property.argument})`;
    if (property.kind !== "init")
      throw refusal(
        property,
        "Espruino cannot add a getter or setter after a spread or a computed key. Move it above them.",
      );
    return expression`${held}[${property.key}] = ${property.value}`;
  });
  const start: Expression = {
    type: "ObjectExpression",
    properties: properties.slice(0, first) as Property[],
  };
  return sequence([assign(held, start), ...steps, identifier(held)]);
}

/** `+` asks an object for `valueOf` where a template asks for `toString`: without any `valueOf`, they are the same. */
function joinTemplate({ quasis, expressions }: TemplateLiteral, hasValueOf: boolean) {
  return expressions.reduce<Expression>((before, part, index) => {
    const joined = expression`${before} + ${hasValueOf ? expression`String(${part})` : part}`;
    const text = quasis[index + 1].value.cooked;
    return text ? expression`${joined} + ${literal(text)}` : joined;
  }, literal(quasis[0].value.cooked));
}

function raiseInPlace(target: Pattern, power: Expression, temporary: () => string) {
  if (target.type !== "MemberExpression") return expression`${target} = Math.pow(${copy(target)}, ${power})`;
  const [object, key] = [temporary(), temporary()];
  return expression`(${object} = ${target.object})[${key} = ${target.property}] = Math.pow(${object}[${key}], ${power})`;
}

/** A loop's or a catch's own variable is one plain name; what was written there is bound in the body. */
export function plainHeads(node: Node) {
  const plain = freshName("each");
  if (node.type === "CatchClause" && node.param && node.param.type !== "Identifier") {
    node.body.body.unshift(declarePattern(node.param, identifier(plain)));
    node.param = identifier(plain);
  } else if (node.type === "ForOfStatement" || node.type === "ForInStatement") {
    const { left } = node;
    if (
      left.type === "VariableDeclaration" &&
      left.kind !== "var" &&
      left.declarations[0].id.type === "Identifier"
    )
      return;
    // The runtime assigns in this way on purpose.
    if (node.origin?.includes("compiler/runtime/")) return;
    if (left.type === "VariableDeclaration") left.declarations[0].init = identifier(plain);
    bodyOf(node).unshift(
      left.type === "VariableDeclaration" ? left : statement(expression`${left} = ${plain}`),
    );
    node.left = declare(plain) as typeof node.left;
  }
}

export function lowerExpressions(program: BlockStatement) {
  const hasValueOf = contains(
    program,
    (node) => keyOf(node) === "valueOf" || (isGlobal(node) && node.name === "Date"),
  );
  for (const root of [program, ...collect(program, isFunction).map(({ body }) => body as BlockStatement)]) {
    const temporaries: Statement[] = [];
    const temporary = () => {
      const name = freshName("held");
      temporaries.push(declare(name));
      return name;
    };
    rewriteOwn(root, (node, parent) => {
      const made = lowerNode(node, parent, temporary, hasValueOf);
      return made && Object.assign(made, { origin: node.origin });
    });
    root.body.unshift(...temporaries);
  }
}

function lowerNode(
  node: Node,
  parent: Node | undefined,
  temporary: () => string,
  hasValueOf: boolean,
): Node | undefined {
  switch (node.type) {
    case "VariableDeclaration": {
      const kind = node.kind === "var" ? "var" : "let";
      const made = node.declarations.flatMap((declarator): Statement[] =>
        declarator.init
          ? asStatements(declarator.id, declarator.init, kind)
          : [{ ...node, kind, declarations: [declarator] }],
      );
      return made.length === 1 ? made[0] : block(made);
    }
    case "ExpressionStatement": {
      const inner = node.expression;
      return inner.type === "AssignmentExpression" && isPattern(inner.left)
        ? block(asStatements(inner.left, inner.right))
        : undefined;
    }
    case "BinaryExpression":
      return node.operator === "**" ? expression`Math.pow(${node.left}, ${node.right})` : undefined;
    case "AssignmentExpression": {
      if (node.operator === "**=") return raiseInPlace(node.left, node.right, temporary);
      if (!isPattern(node.left) || parent?.type === "ExpressionStatement") return undefined;
      const steps: Expression[] = [];
      const keep = (value: Expression, name = temporary()) => (steps.push(assign(name, value)), name);
      const whole = keep(node.right);
      destructure(node.left, identifier(whole), {
        keep,
        bind: (target, value) => steps.push(expression`${target} = ${value}`),
        run: (effect) => steps.push(effect),
      });
      return sequence([...steps, identifier(whole)]);
    }
    case "ArrayExpression":
      return node.elements.some(isSpread) ? arrayOf(node.elements) : undefined;
    case "CallExpression":
    case "NewExpression":
      return node.arguments.some(isSpread) ? spreadCall(node, temporary) : undefined;
    case "ObjectExpression":
      return growObject(node, temporary);
    case "TemplateLiteral":
      return joinTemplate(node, hasValueOf);
    default:
      return undefined;
  }
}
