import { generate } from "astring";
import { dissolve } from "./dissolve";
import { inlineHot, inlineLoneCalls, inlineTiny } from "./inline";
import { normalise } from "./normalise";
import {
  declareHotFirst,
  dropNames,
  releaseBootData,
  shelveColdFunctions,
  sinkColdFunctions,
} from "./placement";
import { bodyOf, markedIn } from "./tree";

/** Rewrites an ES module with no imports into the same program in the shape that suits Espruino. */
export function optimise(code: string): string {
  const program = normalise(code);
  dissolve(program);
  inlineTiny(program);
  inlineHot(program);
  do dissolve(program);
  while (inlineLoneCalls(program));
  sinkColdFunctions(program);
  shelveColdFunctions(program);
  dropNames(program);
  releaseBootData(program);
  declareHotFirst(program);
  // This mark has done its work. The others are for `polish`, after the minifier.
  for (const fn of markedIn(program, "inline")) fn.body = { type: "BlockStatement", body: bodyOf(fn) };
  return generate(program);
}
