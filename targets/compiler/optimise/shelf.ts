import type { BlockStatement, Expression, Literal } from "estree";
import type { Flow } from "../flow/flow";
import { expression, statements } from "../syntax/parse";
import { type Form, printExpression } from "../syntax/print";
import { CONSTANT, contains, freshName, literal, substitute } from "../syntax/tree";
import { Survey } from "./effects";
import { coldFunctions, without } from "./placement";

/** Fewer would not pay for the shelf's own blocks. */
const FEWEST = 8;
/** Each use costs three bytes more than a name, and each call the time to make the function. */
const MOST_USES = 5;

/**
 * Puts the cold functions on a shelf, where they cost no memory: `f(x)` becomes `fetch(3)(x)`.
 *
 * The shelf is a function that lists them all. On Espruino it is never called: `fetch` cuts one function out of its
 * text, which lies in flash, and evaluates that. Where the text is not as the build wrote it, as on V8 or after
 * somebody's pretokeniser, the list is made once and kept.
 *
 * `finish` writes in where each one's text lies, and is to be called once every name is final.
 */
export function shelveColdFunctions(program: BlockStatement, flow: Flow) {
  // A function that holds one of the build's constants is long, so making it anew would be slow.
  const cold = coldFunctions(program, new Survey(program), flow)
    .filter(({ init }) => !contains(init, ({ origin }) => origin === CONSTANT))
    .filter(({ uses }) => uses.length <= MOST_USES)
    .sort((a, b) => b.uses.length - a.uses.length);
  if (cold.length < FEWEST) return { names: [], finish(_: Form) {} };

  const [list, cut, ends, evaluate, fetch, place] = ["list", "cut", "ends", "evaluate", "fetch", "place"].map(
    freshName,
  );
  const [length, table] = [literal(0), literal("")];
  const items = cold.map(({ init }): Expression => init);
  // `list` has a parameter so that no function in it is given a variable of that name, which `fetch` would hide.
  const made = statements`
    let ${list} = (${place}) => [${items}];
    let ${cut} = ${list}["\xffcod"];
    let ${ends};
    let ${evaluate} = eval;
    let ${fetch} = ${cut} && ${cut}.length == ${length}
      ? (${cut} = ${cut}.substring.bind(${cut}), ${ends} = new Uint16Array(E.toArrayBuffer(${table})),
        (${place}) => ${evaluate}(${cut}(${ends}[${place}] + 1, ${ends}[${place} + 1])))
      : (${ends} = ${list}(), (${place}) => ${ends}[${place}])`;
  const fetches = new Map(cold.map(({ name }, index) => [name, expression`${fetch}(${literal(index)})`]));
  program.body = [...made.body, ...without(program, fetches)];
  substitute(program, fetches);

  const finish = (form: Form) => {
    const offsets = [0];
    for (const item of items) offsets.push(offsets.at(-1)! + printExpression(item, form).length + 1);
    const fill = (node: Literal, value: string | number) => Object.assign(node, { value });
    fill(length, offsets.at(-1)! + 1);
    fill(table, offsets.map((offset) => String.fromCharCode(offset & 255, (offset >> 8) & 255)).join(""));
  };
  return { names: [fetch, ends, cut, evaluate], finish };
}
