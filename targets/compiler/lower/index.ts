import type { BlockStatement, Node } from "estree";
import { isFunction, refusal, rewrite, walk } from "../syntax/tree";
import { lowerClasses } from "./classes";
import { lowerExpressions, plainHeads } from "./expressions";
import { hoistFunctions, lowerFunctions, lowerVars } from "./functions";
import { lowerJumps } from "./jumps";
import { lowerNamespaces } from "./namespaces";

const LACKED: Partial<Record<Node["type"], string>> = {
  AwaitExpression: "await. Pass a callback, or use a Promise's then()",
  TaggedTemplateExpression: "tagged templates. Call the function with a plain one",
  MetaProperty: "new.target and import.meta. Pass what is needed as an argument",
  ImportExpression: "import(). Import at the top of the file",
};

function refuseLacked(node: Node) {
  let lacked = LACKED[node.type];
  if (isFunction(node) && node.async) lacked = "async functions. Pass a callback, or use a Promise's then()";
  if (isFunction(node) && node.generator) lacked = "generators. Return an array, or take a callback";
  if (node.type === "Literal" && "bigint" in node)
    lacked = "BigInt. Use numbers, which are exact up to 2 ** 53";
  if (lacked) throw refusal(node, `Espruino lacks ${lacked}.`);
}

/** Rewrites modern JavaScript into the small language that the other passes know, with the same meaning. */
export function lower(program: BlockStatement): BlockStatement {
  walk(program, refuseLacked);
  lowerNamespaces(program);
  hoistFunctions(program);
  lowerClasses(program);
  walk(program, (node) => {
    if (node.type === "Super")
      throw refusal(node, "Espruino lacks super outside a class. Call the other object's method.");
  });
  lowerFunctions(program);
  walk(program, plainHeads);
  lowerExpressions(program);
  lowerJumps(program);
  lowerVars(rewrite(program, () => undefined));
  return rewrite(program, () => undefined);
}
