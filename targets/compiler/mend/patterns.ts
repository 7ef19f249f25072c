import type { Literal, Node } from "estree";
import type { Flow } from "../flow/flow";
import { literal } from "../syntax/tree";

// Regular expressions: the part of them that Espruino can be trusted with, and how that part is spelt for it.

/** An escape, a class or any other one sign; and the `*` or `+` that repeats it. */
const PIECES = /(\\x..|\\.|\[(?:\\.|[^\]])*\]|.)([*+]?)/gs;

/** Why Espruino cannot be given a pattern, if it cannot. */
export function checkPattern(pattern: string, flags: string) {
  const isPlain = (atom: string) => atom.length > 1 && !/^\\[bBpPku1-9c]/.test(atom);
  const bare = pattern.replace(PIECES, (_, atom, repeat) => (isPlain(atom) ? "x" : atom) + repeat);
  const [lacked] = /\\.|[?{]|\)[*+]|\([^)]*[|(]/.exec(bare) ?? /[^gi]/.exec(flags) ?? [];
  if (lacked)
    return `Espruino's regular expressions get "${lacked}" wrong. Use only classes, groups in a row, ^ $ . * + and | at the top, with the flags g and i.`;
  if (bare.includes("|") && /[*+^].*\||\(/.test(bare))
    return 'Espruino loses its way to a "|" after ^ * or +, or beside a group. Write a regular expression for each side.';
  if (/(^|\|)([()]|.\*)*\$/.test(bare))
    return 'Espruino finds no empty match at the end of a text. Write "+" for "*", or use endsWith().';
  return undefined;
}

function spell(atom: string) {
  if (atom === ".") return "[^\\n\\r]";
  if (atom[0] !== "[") return atom;
  return `[${atom.slice(1).replace(/\\.|[|[]/g, (sign) => (sign.length > 1 ? sign : `\\${sign}`))}`;
}

/** Espruino lets `x+` match nothing and `.` match the end of a line, and misreads a `|` or a `[` in a class. */
const mendPattern = (pattern: string) =>
  pattern.replace(PIECES, (_, written, repeat) => {
    const atom = spell(written);
    return repeat === "+" ? `${atom}${atom}*` : atom + repeat;
  });

/** Mends a literal that is a pattern: by itself, or as the text that is given to `RegExp`. */
export function mendPatternAt(node: Literal, parent: Node | undefined, flow: Flow): Literal | undefined {
  if ("regex" in node) return { ...node, regex: { ...node.regex, pattern: mendPattern(node.regex.pattern) } };
  const isSource = parent && "arguments" in parent && parent.arguments[0] === node;
  return isSource && flow.deeds.get(parent)?.natives.has("RegExp")
    ? literal(mendPattern(String(node.value)))
    : undefined;
}
