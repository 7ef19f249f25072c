import { GenMapping, maybeAddMapping, toEncodedMap } from "@jridgewell/gen-mapping";
import { LEAST_UPPER_BOUND, originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { transform } from "esbuild";
import type { BlockStatement, Expression, ExpressionStatement, Position } from "estree";
import type { Bundle, Linked, Options, Program } from "./bundle";
import { Flow } from "./flow/flow";
import { warnOfRecursion } from "./flow/recursion";
import type { SourceMap } from "./locate";
import { lower } from "./lower";
import { mend } from "./mend";
import { findUnchecked } from "./mend/reads";
import { refuse } from "./mend/refuse";
import { chooseScopes } from "./mend/scopes";
import { arrange, optimise } from "./optimise";
import { refuseAllocation } from "./optimise/allocation";
import { annotate } from "./optimise/effects";
import { chooseJit } from "./optimise/jit";
import { shortenProperties, shortenVariables } from "./syntax/names";
import { parse } from "./syntax/parse";
import { print, type Printed } from "./syntax/print";
import {
  CONSTANT,
  contains,
  declarationOf,
  declare,
  freshName,
  identifier,
  isGlobal,
  namesIn,
  substitute,
} from "./syntax/tree";

function read({ code, map }: Linked) {
  const traced = new TraceMap(map);
  let last = `${traced.sources.at(-1)}:1`;
  return lower(
    parse(code, (position) => {
      let found = originalPositionFor(traced, position);
      if (found.source === null)
        found = originalPositionFor(traced, { ...position, bias: LEAST_UPPER_BOUND });
      return found.source === null ? last : (last = `${found.source}:${found.line}`);
    }),
  );
}

/** Lets esbuild choose the shortest way to say each statement. Names and spelling are for Espruino's own rules. */
async function minify(program: BlockStatement, esbuild: typeof transform) {
  const { code, origins } = print(program, "draft");
  const minified = await esbuild(code, {
    minifySyntax: true,
    target: "es2015",
    supported: { "template-literal": false, "nullish-coalescing": true, "optional-catch-binding": true },
    sourcemap: true,
    sourcesContent: false,
  });
  const traced = new TraceMap(minified.map);
  const byColumn: string[] = [];
  origins.forEach(([column, origin], at) => {
    byColumn.length = origins[at + 1]?.[0] ?? code.length;
    byColumn.fill(origin, column);
  });
  return lower(
    parse(
      minified.code,
      (position: Position) => byColumn[originalPositionFor(traced, position).column ?? 0] ?? origins[0]?.[1],
    ),
  );
}

/** A list that is mentioned once is written there, so that inside a function it stays in flash. */
function addConstants(program: BlockStatement, constants: Record<string, unknown>) {
  const names = namesIn(program);
  const values = new Map<string, Expression>();
  for (const [name, value] of Object.entries(constants)) {
    const [{ expression: made }] = parse(`(${JSON.stringify(value)})`, () => CONSTANT)
      .body as ExpressionStatement[];
    const isShared = made.type === "ObjectExpression" || names.indexOf(name) !== names.lastIndexOf(name);
    const variable = freshName(name);
    if (isShared) program.body.unshift(declare(variable, made));
    values.set(name, isShared ? identifier(variable) : made);
  }
  return substitute(program, values);
}

const needsRuntime = (program: BlockStatement) =>
  contains(program, (node) => isGlobal(node) && node.name[0] === "$");

/** Declares the parts of the runtime that a program calls. */
function addRuntime(program: BlockStatement, runtime: BlockStatement) {
  const parts = new Map(runtime.body.map((node) => [declarationOf(node)!.name, node]));
  const named = new Map([...parts.keys()].map((name) => [name.split("$$")[0], identifier(name)]));
  const used = new Set(namesIn(substitute(program, new Map([...named].filter(([name]) => name[0] === "$")))));
  const added = [];
  for (const name of used) {
    const part = parts.get(name);
    if (!part) continue;
    added.push(substitute(part, named));
    namesIn(part).forEach((further) => used.add(further));
  }
  program.body.unshift(...added);
}

function mapOf({ origins }: Printed, offset: number) {
  const map = new GenMapping();
  for (const [column, origin] of origins) {
    if (origin === CONSTANT) continue;
    const [, source, line] = /^(.*):(\d+)$/.exec(origin)!;
    maybeAddMapping(map, {
      source,
      original: { line: Number(line), column: 0 },
      generated: { line: 1, column: offset + column },
    });
  }
  return toEncodedMap(map) as SourceMap;
}

/** The whole way from a linked program to a bundle. It needs no disk, so with esbuild-wasm it runs in a browser too. */
export async function translate(
  { main, runtime }: Program,
  constants: Record<string, unknown>,
  options: Options,
  esbuild: typeof transform,
): Promise<Bundle> {
  const { banner = "", allocationFree = [] } = options;
  const lowered = addConstants(read(main), constants);
  const isUnchecked = options.unchecked ? () => true : findUnchecked(lowered);
  optimise(lowered, allocationFree);
  const program = await minify(lowered, esbuild);
  const flow = new Flow(program);
  refuse(program, flow, options.espruinoName);
  const warnings = warnOfRecursion(program, flow);
  annotate(program, flow);
  const renameProperties = shortenProperties(program, flow);
  mend(program, flow, isUnchecked);
  refuseAllocation(allocationFree, flow);
  renameProperties();
  if (needsRuntime(program)) addRuntime(program, await minify(read(runtime), esbuild));
  chooseJit(program, flow, !!options.hasJit);
  const finishShelf = arrange(program, flow, !!options.pretokenise && !options.isRoomy);
  chooseScopes(program);
  shortenVariables(program);
  const form = options.pretokenise ? "tokens" : "text";
  finishShelf(form);
  const printed = print(program, form);
  return { code: banner + printed.code, map: mapOf(printed, banner.length), warnings };
}
