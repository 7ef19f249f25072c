import type { Expression, Node, Program, Statement } from "estree";
import { hotFunctions } from "./inline";
import {
  assign,
  bodyOf,
  collect,
  contains,
  declarationOf,
  declare,
  fixedAmong,
  globalsOf,
  identifier,
  isBaked,
  isFunction,
  isLoop,
  isMarked,
  isPure,
  namesIn,
  sizeOf,
  statement,
  substitute,
  topLevel,
  usesIn,
  type FunctionNode,
} from "./tree";

// Where each variable lives. On Espruino a function costs five blocks of memory and one more a parameter
// for as long as it exists, though its code stays in flash; and a look-up costs time by the name's place.

/** The globals that a step can reach by name, those that it mentions most first, then a call further each time. */
function hotNames(program: Program) {
  const globals = globalsOf(program);
  const names = new Set<string>();
  for (let layer = hotFunctions(program); layer.length > 0;) {
    const uses = layer.map(usesIn);
    const count = (name: string) => Math.max(...uses.map((usesOf) => usesOf(name).length));
    const found = [...new Set(layer.flatMap((fn) => [...namesIn(fn)]))].filter(
      (name) => globals.has(name) && !names.has(name),
    );
    // A function that is still called by name from a hot one is for the rare case.
    const weight = (name: string) => (isFunction(globals.get(name)) ? 0 : count(name));
    found.sort((a, b) => weight(b) - weight(a)).forEach((name) => names.add(name));
    layer = found.map((name) => globals.get(name)).filter(isFunction) as FunctionNode[];
  }
  return names;
}

/** Moves each cold function that only one other uses into that one, so that it exists only while needed. */
export function sinkColdFunctions(program: Program): void {
  const uses = usesIn(program);
  const hot = hotNames(program);
  for (const node of topLevel(program)) {
    const { name = "", init } = declarationOf(node) ?? {};
    const hosts = new Set(
      uses(name)
        .map((use) => use.outermost)
        .filter((fn) => fn !== init),
    );
    const [host] = hosts;
    if (
      !isFunction(init) ||
      isMarked(init, "hot") ||
      hot.has(name) ||
      hosts.size !== 1 ||
      !host ||
      uses(name).some((use) => use.written)
    )
      continue;
    host.body = { type: "BlockStatement", body: [node, ...bodyOf(host)] };
    Object.assign(host, { expression: false });
    program.body = topLevel(program).filter((other) => other !== node);
    return sinkColdFunctions(program);
  }
}

/** Names and constants in a function that is worth shelving, and functions to a shelf. */
const SHELF = { smallest: 7, size: 7 };

/**
 * Puts the larger cold functions on shelves: `f(x)` becomes `shelf(3)(x)`, and the shelf makes `f` anew
 * from its text in flash. That costs a pass over the shelf at each call, and no memory in between.
 */
export function shelveColdFunctions(program: Program) {
  const uses = usesIn(program);
  const hot = hotNames(program);
  const inLoops = new Set(
    collect(program, (node): node is Node => isLoop(node)).flatMap((loop) => [...namesIn(loop)]),
  );
  const cold = [...globalsOf(program)].filter(
    ([name, init]) =>
      isFunction(init) &&
      sizeOf(init) >= SHELF.smallest &&
      !hot.has(name) &&
      !inLoops.has(name) &&
      uses(name).some((use) => use.within) &&
      !uses(name).some((use) => use.written),
  ) as [string, Expression][];

  const fetches = new Map<string, Expression>();
  const shelves: Statement[] = [];
  for (let first = 0; first < cold.length; first += SHELF.size) {
    const [shelf, place] = [`shelf$${first}`, identifier(`place$${first}`)];
    const items = cold.slice(first, first + SHELF.size);
    items.forEach(([name], value) =>
      fetches.set(name, {
        type: "CallExpression",
        callee: identifier(shelf),
        arguments: [{ type: "Literal", value }],
        optional: false,
      }),
    );
    const body = items
      .map(([, fn]) => fn)
      .reduceRight((alternate, consequent) => ({
        type: "ConditionalExpression",
        test: {
          type: "UnaryExpression",
          operator: "!",
          prefix: true,
          argument: { type: "UpdateExpression", operator: "--", prefix: false, argument: { ...place } },
        },
        consequent,
        alternate,
      }));
    shelves.push(
      declare(shelf, { type: "ArrowFunctionExpression", params: [place], body, expression: true }),
    );
  }
  program.body = [
    ...shelves,
    ...topLevel(program).filter((node) => !fetches.has(declarationOf(node)?.name ?? "")),
  ];
  substitute(program, fetches);
}

/**
 * Moves a function, or an object of them, to its only use, if that runs at boot: a name costs a block of
 * memory for good. Whatever else the value mentions must be settled by then, so it moves later, never sooner.
 */
export function dropNames(program: Program) {
  const uses = usesIn(program);
  const isFixed = fixedAmong(uses);
  const values = new Map<string, Expression>();
  for (const [name, init] of globalsOf(program)) {
    const [use, ...others] = uses(name);
    if (!init || !use || others.length > 0 || use.within || use.written || !isPure(init)) continue;
    if (
      contains(
        init,
        (node) => node.type === "MemberExpression" || (node.type === "Identifier" && !isFixed(node.name)),
        false,
      )
    )
      continue;
    values.set(name, substitute(init, values));
  }
  program.body = topLevel(program).filter((node) => !values.has(declarationOf(node)?.name ?? ""));
  substitute(program, values);
}

/** Lets go of what only the boot needed, such as the sprite sheet once it has been cut up. */
export function releaseBootData(program: Program) {
  const uses = usesIn(program);
  for (const [name, init] of globalsOf(program)) {
    if (
      init &&
      (isFunction(init) || !isPure(init) || isBaked(init)) &&
      uses(name).every((use) => !use.within)
    )
      program.body.push(statement(assign(name, { type: "Literal", value: 0 })));
  }
}

/** Espruino finds a variable by walking its scope's list, which is in the order of declaration. */
export function declareHotFirst(program: Program) {
  const first = hotNames(program);
  program.body = [
    ...[...first].map((name) => declare(name, null)),
    ...topLevel(program).flatMap((node) => {
      const declared = declarationOf(node);
      if (!declared || !first.has(declared.name)) return [node];
      return declared.init ? [statement(assign(declared.name, declared.init))] : [];
    }),
  ];
}
