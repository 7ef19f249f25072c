import type { BlockStatement } from "estree";
import { Flow } from "../flow/flow";
import { abbreviate } from "./abbreviate";
import { keepInMemory, refuseWrittenTexts, textsIn } from "./allocation";
import { bindArguments, flatten, forwardLocals, propagate, prune } from "./dissolve";
import { annotate, Survey } from "./effects";
import { fold } from "./fold";
import { atBoot, constant, inlineCalls, lone, marked, type Policy, tiny } from "./inline";
import { declareHotFirst, dropNames, keepHotLocals, mergeAssignments, releaseBootData } from "./placement";
import { shelveColdFunctions } from "./shelf";

/** Far more rounds than any program needs, unless it has functions that apply themselves. */
const ROUNDS = 60;

function settle(program: BlockStatement, policies: Policy[], ...more: (typeof prune)[]) {
  const inline = (_: BlockStatement, survey: Survey) => inlineCalls(program, survey, policies);
  const passes = [propagate, flatten, fold, prune, bindArguments, ...more, inline];
  let survey = new Survey(program);
  for (let round = 0, changed = true; changed && round < ROUNDS; round++) {
    changed = false;
    for (const pass of passes) {
      if (!pass(program, survey)) continue;
      survey = new Survey(program);
      changed = true;
    }
  }
}

/** Rewrites a lowered program into the same program in the shape that suits Espruino. */
export function optimise(program: BlockStatement, allocationFree: string[]) {
  const written = textsIn(program);
  annotate(program, new Flow(program));
  settle(program, [atBoot]);
  // With the wiring done, the flow of each value is much plainer.
  const wired = new Flow(program);
  annotate(program, wired);
  refuseWrittenTexts(allocationFree, wired, written);
  settle(program, [atBoot, marked, tiny]);
  settle(program, [atBoot, marked, tiny, constant, lone], forwardLocals);
  const flow = new Flow(program);
  annotate(program, flow);
  keepInMemory(program, allocationFree, flow);
  keepHotLocals(program, flow);
  mergeAssignments(program);
  dropNames(program, flow);
}

/** Orders the top level. It comes last, since no analysis can see through a shelf. */
export function arrange(program: BlockStatement, flow: Flow, isTight: boolean) {
  const shelf = shelveColdFunctions(program, flow);
  abbreviate(program, flow, isTight);
  releaseBootData(program);
  declareHotFirst(program, shelf.names);
  return shelf.finish;
}
