import { checkPattern } from "../../../targets/compiler/mend/patterns";
import { seeded } from "../../support/seeded";

/** `ONE` and `NOTHING` keep the build from working a call out. */
const PRELUDE = `const ONE = getTime(), NOTHING = ONE > 9 ? "x" : "";
const whole = (list) => list && list.length + ":" + list.join("_");
const show = (call) => { try { print(JSON.stringify("" + call())) } catch { print("throws") } };`;

const ATOMS = ["a", "b", "1", " ", ".", "\\d", "\\w", "\\s", "\\W", "\\.", "[ab]", "[^a]", "[a-c1]", "[.|]"];
const NUMBERS = [0, 1, -1, 2, 7, -7, 0.5, -0.5, 2.5, -2.25, 255, 100.125, 2 ** 31, -(2 ** 31), 2 ** 32 + 3];

/** For each group of built-ins, a function that writes one call with arguments at random. */
function callsFor({ below }) {
  const pick = (...list) => list[below(list.length)];
  const upTo = (count, make) => Array.from({ length: below(count + 1) }, make);
  /** The first few of some arguments. */
  const some = (...makers) =>
    makers
      .slice(0, below(makers.length + 1))
      .map((make) => make())
      .join();

  const quoted = (count, letters) => JSON.stringify(upTo(count, () => pick(...letters)).join(""));
  const text = () => `(${quoted(6, "aab1 B.,\n")}${pick("", " + NOTHING")})`;
  const part = () => quoted(2, "aab1 ,");
  const count = () => `${below(5)}${pick("", " * ONE")}`;
  const place = () => `${below(12) - 4}${pick("", " * ONE | 0")}`;
  const number = () => `(${pick(...NUMBERS)} * ONE)`;
  const dense = () => `[${upTo(5, () => below(4))}]`;
  const sparse = () => `[${upTo(5, () => `${pick(below(4), "")},`).join("")}]`;
  const typed = () => `new ${pick("Uint8Array", "Int16Array", "Float32Array")}(${dense()})`;
  const array = () => pick(dense, dense, sparse)();
  const list = () => pick(array, array, typed)();
  const test = () => pick("(x) => x > 1", "(x, at) => at === 2", "(x) => !x");
  const pattern = (mayGroup = true) => {
    const atom = () => pick(...ATOMS) + pick("", "", "*", "+");
    const piece = () => (mayGroup && !below(5) ? `(${atom()})` : atom());
    const side = () => (below(5) ? "" : "^") + piece() + upTo(2, piece).join("") + (below(5) ? "" : "$");
    const [source, flags] = [below(4) ? side() : `${side()}|${side()}`, pick("", "g", "i")];
    return checkPattern(source, flags) ? pattern(mayGroup) : `/${source}/${flags}`;
  };
  // Written in place, so that the build knows which kind of list each call is given.
  const changed = (subject, call) => `{ const list = ${subject}; return list.${call} + " " + whole(list) }`;

  return {
    "parts of a text": () =>
      text() +
      pick(
        `.${pick("slice", "substring", "substr")}(${some(place, place)})`,
        `.${pick("charAt", "charCodeAt")}(${place()})`,
        `[${place()}]`,
        ".trim()",
      ),
    "searches in a text": () =>
      `${text()}.${pick("indexOf", "lastIndexOf", "includes", "startsWith", "endsWith")}(${part()}, ${some(place)})`,
    "changes to a text": () =>
      pick(
        `${text()}.${pick("padStart", "padEnd")}(${place()}, ${some(part)})`,
        `${text()}.${pick("replace", "replaceAll")}(${part()}, ${part()})`,
        `whole(${text()}.split(${part()}, ${some(count)}))`,
        `${text()}.repeat(${count()})`,
      ),
    "regular expressions": () =>
      pick(
        `${pattern()}.test(${text()})`,
        `whole(${pattern()}.exec(${text()}))`,
        `whole(${text()}.match(${pattern()}))`,
        `whole(${text()}.split(${pattern(false)}))`,
        `${text()}.replace(${pattern()}, ${pick('"-"', '"<$&>"', '(match) => "(" + match + ")"')})`,
      ),
    "reads of a list": () =>
      pick(
        `whole(${list()}.slice(${some(place, place)}))`,
        `whole(${typed()}.subarray(${some(place, place)}))`,
        `whole(${array()}.concat(${array()}, 1, ${array()}))`,
        `whole(${list()}.${pick("map", "filter")}(${test()}))`,
        `${list()}.${pick("indexOf", "includes")}(${below(4)}, ${some(place)})`,
        `${list()}.${pick("find", "findIndex", "some", "every")}(${test()})`,
        `${list()}.reduce((sum, x, at) => sum + x * at, 0)`,
      ),
    "changes to a list": () =>
      pick(
        changed(dense(), `splice(${place()}, ${some(place, count, count)})`),
        changed(dense(), pick("pop()", "shift()", "push(1, 2)", "unshift(1, 2)")),
        changed(list(), `fill(9, ${some(place, place)})`),
        changed(list(), `sort(${pick("", "(a, b) => b - a", "(a, b) => a % 2 - b % 2")})`),
        changed(list(), "reverse()"),
      ),
    numbers: () =>
      pick(
        `Math.${pick("floor", "ceil", "round", "abs", "sign")}(${number()})`,
        `${number()} ${pick("+", "-", "%", "|", "&", "^", ">>", ">>>", "<<", "<")} ${number()}`,
        `${number()}.toFixed(${some(count)})`,
        `${number()}.toString(${pick(2, 16)})`,
        `${pick("parseInt", "parseFloat", "Number")}(${text()})`,
      ),
    angles: () =>
      pick(
        `Math.${pick("sin", "cos", "tan", "atan")}(${number()} / ${1 + below(9)}).toFixed(9)`,
        `Math.${pick("asin", "acos")}(${below(23) - 11} * ONE / 10).toFixed(9)`,
        `Math.atan2(${number()}, ${number()}).toFixed(9)`,
        `Math.floor(60 * Math.${pick("sin", "cos")}(${below(24) - 12} * ONE * Math.PI / 6))`,
      ),
    "numbers and JSON from text": () =>
      pick(
        `parseInt(${quoted(5, " -+00x19f.")}${pick("", ", 16", ", 10")})`,
        `JSON.stringify(JSON.parse(${JSON.stringify(`[${upTo(3, () => pick(1, 0, "-", ".5", ",", '"a"', "[]", " ", "{}", "e1")).join("")}]`)}))`,
      ),
  };
}

export const CALL_GROUPS = Object.keys(callsFor({}));

/** A program that prints a line for each of its calls. Seeds take the groups in turn. */
export function generateCalls(seed) {
  const write = callsFor(seeded(seed))[CALL_GROUPS[seed % CALL_GROUPS.length]];
  return [PRELUDE, ...Array.from({ length: 60 }, () => `show(() => ${write()});`)].join("\n");
}
