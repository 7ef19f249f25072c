import type { BlockStatement, CallExpression, Literal, Node } from "estree";
import { CompileError } from "../bundle";
import {
  collect,
  declare,
  freshName,
  type FunctionNode,
  identifier,
  isConstant,
  isFunction,
  isGlobal,
  keyOf,
  literal,
  nameOf,
  placeOf,
  rewrite,
  walk,
} from "../syntax/tree";
import type { Flow } from "../flow/flow";
import { inner, isMade, may, mayBeText, NONE, only, prototypesOf, union } from "../flow/values";
import { Survey } from "./effects";

// The proof that some methods, and all that they can call, make no object, array, closure or string.
// A `catch` and a `throw` are for faults, and do not count. Nor does a timer, or what it runs later.

/** The built-ins and the devices' methods that are known to make nothing. Any other is refused. */
const HARMLESS = new Set(
  `Boolean Number isFinite isNaN parseInt call apply charCodeAt endsWith every fill find findIndex forEach includes
  indexOf isArray lastIndexOf pop reduce reverse set shift some startsWith now CRC32 mapInPlace sum getTime
  changeInterval clearInterval clearTimeout setInterval setTimeout analogRead analogWrite digitalPulse digitalRead
  digitalWrite peek8 peek16 peek32 pinMode poke8 poke16 poke32 shiftOut getBattery reset toggle write writeTo blit
  clear clearRect drawCircle drawImage drawLine drawRect drawString fillCircle fillRect flip getHeight getPixel
  getWidth scroll setBgColor setClipRect setColor setFontAlign setFontCustom setPixel stringWidth
  $index $fill $indexOf $includes $pow $round $sqrt $sin $cos $tan $asin $acos $atan $atan2 $sign $set $iterable`.split(
    /\s+/,
  ),
);

const isText = (node: Node): node is Literal & { value: string } =>
  isConstant(node) && typeof node.value === "string";

/** A property's name is no string that the program makes. */
const isName = (node: Node, parent?: Node) =>
  (parent?.type === "MemberExpression" && parent.property === node) ||
  (parent?.type === "Property" && parent.key === node);

function madeByCall(node: CallExpression, flow: Flow) {
  const isStandIn = isGlobal(node.callee) && node.callee.name.startsWith("$");
  const names = isStandIn ? [nameOf(node.callee)] : (flow.deeds.get(node)?.natives ?? [""]);
  const method = [...names]
    .filter((name) => !name.startsWith("Math."))
    .map((name) => name.split(".").at(-1)!)
    .map((name) => name || (keyOf(node.callee) ?? ""))
    .find((name) => !HARMLESS.has(name));
  if (method === undefined) return undefined;
  return method ? `${method.replace("$", "")}() may allocate` : "the build cannot tell what this calls";
}

const textIf = (is: boolean) => (is ? "this makes a string" : undefined);

/** What evaluating a node makes, apart from what its children make. */
function madeBy(node: Node, parent: Node | undefined, flow: Flow): string | undefined {
  switch (node.type) {
    case "ObjectExpression":
    case "NewExpression":
      return "this makes an object";
    case "ArrayExpression":
      return "this makes an array";
    case "Identifier":
      return node.name === "arguments" ? "this makes an array" : undefined;
    case "ArrowFunctionExpression":
    case "FunctionExpression":
      return "this makes a closure";
    case "Literal":
      return "regex" in node ? "this makes an object" : textIf(isText(node) && !isName(node, parent));
    case "UnaryExpression":
      return textIf(node.operator === "typeof");
    case "AssignmentExpression":
    case "BinaryExpression": {
      const operands = union(flow.of(node.left), flow.of(node.right));
      return textIf(node.operator.startsWith("+") && (mayBeText(operands) || [...operands].some(isMade)));
    }
    case "MemberExpression":
      return textIf(mayBeText(flow.of(node.object)) && !only(flow.of(node.property), "string"));
    case "ForOfStatement":
      return textIf(mayBeText(flow.of(node.right)));
    case "ForInStatement":
      return textIf(true);
    case "CallExpression":
      return madeByCall(node, flow);
    default:
      return undefined;
  }
}

/** The functions under the given names, of each object that has them all. */
function findRoots(flow: Flow, methods: string[]) {
  const roots = union(
    ...flow.everyValue().flatMap((object) => {
      const held = methods.map((key) =>
        union(...prototypesOf(object).map(({ fields }) => fields.get(key) ?? NONE)),
      );
      return held.every((values) => may(values, "function", "bound")) ? held : [];
    }),
  );
  if (methods.length > 0 && roots.size === 0)
    throw new CompileError(`no object has the methods ${methods.join(" and ")}, which must not allocate`);
  for (const root of roots) root.fields.get(inner("target"))?.forEach((target) => roots.add(target));
  return [...roots].map(({ node }) => node).filter(isFunction);
}

interface Reached {
  node: Node;
  parent: Node | undefined;
  within: FunctionNode;
  /** The calls that lead to it, the last one first. */
  route: Node[];
}

/** Every node that the methods can evaluate. */
function reachedBy(methods: string[], flow: Flow) {
  const routes = new Map(findRoots(flow, methods).map((fn): [FunctionNode, Node[]] => [fn, [fn]]));
  const reached: Reached[] = [];
  for (const [within, route] of routes) {
    walk(within.body, (node, parent) => {
      if (node.type === "CatchClause" || node.type === "ThrowStatement") return false;
      node.origin ??= parent?.origin;
      reached.push({ node, parent, within, route });
      for (const fn of flow.deeds.get(node)?.runs ?? [])
        if (!routes.has(fn)) routes.set(fn, [node, ...route]);
      return !isFunction(node);
    });
  }
  return reached;
}

/** Refuses every line in which `faultIn` finds something. */
function refuseFaults(
  methods: string[],
  flow: Flow,
  faultIn: (node: Node, parent?: Node) => string | undefined,
) {
  const lines = new Map<string | undefined, string>();
  for (const { node, parent, route } of reachedBy(methods, flow)) {
    const fault = !lines.has(placeOf(node)) && faultIn(node, parent);
    if (!fault) continue;
    const way = [...new Set(route.map(placeOf))].join(", from ");
    lines.set(
      placeOf(node),
      `${placeOf(node)}: ${fault}, in code that must not allocate (reached from ${way}).`,
    );
  }
  if (lines.size > 0)
    throw new CompileError(
      [...lines.values(), "Make it once beforehand, or leave the work to a timer."].join("\n"),
    );
}

const placeAndText = (node: Literal) => `${node.origin} ${node.value}`;

/** The strings in a program, each with its place. One that the optimiser copies to a use has that use's place. */
export const textsIn = (program: BlockStatement) => new Set(collect(program, isText).map(placeAndText));

export const refuseWrittenTexts = (methods: string[], flow: Flow, written: Set<string>) =>
  refuseFaults(methods, flow, (node, parent) =>
    textIf(isText(node) && !isName(node, parent) && written.has(placeAndText(node))),
  );

/**
 * Keeps the build itself from allocating there. It has copied string constants to their uses, and may make a function
 * anew for each use unless that is "warm".
 */
export function keepInMemory(program: BlockStatement, methods: string[], flow: Flow) {
  const survey = new Survey(program);
  const names = new Map<string, string>();
  const moved = new Map<Node, Node>();
  for (const { node, parent, within } of reachedBy(methods, flow)) {
    for (const fn of [within, survey.fixedValue(node)].filter(isFunction))
      if (!fn.mark || fn.mark === "cold") fn.mark = "warm";
    if (!isText(node) || isName(node, parent)) continue;
    if (!names.has(node.value)) names.set(node.value, freshName("text"));
    moved.set(node, identifier(names.get(node.value)!));
  }
  rewrite(program, (node) => moved.get(node));
  program.body.unshift(...[...names].map(([text, name]) => declare(name, literal(text))));
}

export const refuseAllocation = (methods: string[], flow: Flow) =>
  refuseFaults(methods, flow, (node, parent) => madeBy(node, parent, flow));
