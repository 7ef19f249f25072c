import { $list } from "./lists";
import { $keys, type Table } from "./objects";

type Replacer = ((key: string, value: unknown) => unknown) | string[] | undefined;

export const $stringify = (root: unknown, replacer: Replacer, space: string | number) => {
  const step = typeof space === "number" ? " ".repeat(space) : space || "";
  const write = (key: string, given: unknown, indent: string): string | undefined => {
    let value =
      given && typeof given === "object" && (given as Date).toJSON ? (given as Date).toJSON() : given;
    if (typeof replacer === "function") value = replacer(key, value);
    if (value === undefined || typeof value === "function") return undefined;
    if (typeof value !== "object" || !value) return JSON.stringify(value);
    const isList = Array.isArray(value);
    const inner = indent + step;
    const lines: string[] = [];
    const listed = Array.isArray(replacer) ? replacer : undefined;
    // A loop and not a callback, which would take twice the stack at each level.
    for (const name of isList ? $list(value as unknown[]).map((_, at) => "" + at) : listed || $keys(value)) {
      const text = write(name, (value as Table)[name], inner);
      if (isList) lines.push(text || "null");
      else if (text) lines.push(JSON.stringify(name) + (step ? ": " : ":") + text);
    }
    const body = step && lines.length ? inner + lines.join("," + inner) + indent : lines.join();
    return isList ? "[" + body + "]" : "{" + body + "}";
  };
  return write("", root, "\n");
};

/** Espruino reads JSON as it reads JavaScript, and writes " ... " for a cycle. This throws at all that is not JSON. */
export const $strictJson = (text: string) => {
  const bare = text
    .replace(/\\["\\/bfnrtu]/g, "")
    .replace(/"[^"\\]*"/g, "v")
    .replace(/true|false|null/g, "v");
  const whole = " " + bare.replace(/(\d)\.\d\d*/g, "$1").replace(/(\d)[eE][-+]*\d\d*/g, "$1");
  if (/[^\-0-9v:,{}\x5b\x5d \t\n\r]/.test(whole) || /,\s*[}\x5d]/.test(whole) || /[^0-9]0\d/.test(whole))
    throw new SyntaxError("Not JSON");
  return text;
};

/** It also stops at the end of the first value, whatever follows. */
export const $parse = (text: string) => {
  const values = JSON.parse("[" + $strictJson("" + text) + ",0]");
  if (values.length !== 2) throw new SyntaxError("Not JSON");
  return values[0];
};

/** JSON with each object's numbered keys first, and in order. With a list of work, since the stack is small. */
export const $inKeyOrder = (text: string) => {
  if (!/"\d\d*":/.test(text)) return text;
  const root = JSON.parse(text);
  for (const work: Table[] = [root]; work.length > 0;) {
    const object = work.pop()!;
    for (const key of $keys(object)) {
      const value = object[key];
      if (value && typeof value === "object") work.push(value as Table);
      if (Array.isArray(object)) continue;
      delete object[key];
      object[key] = value;
    }
  }
  return JSON.stringify(root);
};

/** Espruino escapes the letters past ASCII too, and writes each escape in capitals. */
export const $unescaped = (text: string) =>
  text &&
  text.replace(/\\\\|\\u00../g, (escape) => {
    const code = parseInt(escape.substr(2), 16);
    return code > 126 ? String.fromCharCode(code) : escape.toLowerCase();
  });
