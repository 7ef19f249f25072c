/** Espruino finds a match that the end of a text cuts short, and takes a list's negative start for 0. */
export const $indexOf = (text: string, part: string, from: number) => {
  if (typeof text !== "string")
    return (text as unknown[]).indexOf(
      part,
      from < 0 ? Math.max(from + (text as unknown[]).length, 0) : from || 0,
    );
  const at = part === "" ? Math.min(Math.max(from || 0, 0), text.length) : text.indexOf(part, from);
  return at + part.length > text.length ? -1 : at;
};
export const $includes = (text: string, part: string, from: number) =>
  typeof text === "string" ? $indexOf(text, part, from) >= 0 : (text as unknown[]).includes(part, from || 0);

/** Nor does it bring a place outside a text back into it. */
export const $startsWith = (text: string, part: string, from: number) =>
  text.substring(from).startsWith(part);
export const $endsWith = (text: string, part: string, end = text.length) =>
  text.substring(0, end).endsWith(part);

/** With nothing to pad with, it never returns. */
export const $padStart = (text: string, length: number, pad = " ") =>
  pad ? text.padStart(length, pad) : text;
export const $padEnd = (text: string, length: number, pad = " ") => (pad ? text.padEnd(length, pad) : text);

/** Nor does its split, at an empty match. */
const splitAtMatches = (text: string, pattern: RegExp) => {
  const every = new RegExp(pattern.source, (pattern.flags || "").includes("i") ? "gi" : "g");
  const parts: string[] = [];
  let from = 0;
  text.replace(every, (match, at) => {
    if (at < text.length && at + match.length > from) {
      parts.push(text.substring(from, at));
      from = at + match.length;
    }
    return "";
  });
  return !text && every.test("") ? [] : parts.concat(text.substr(from));
};

/** It counts separators that overlap, and loses a text that is shorter than one. */
const splitAtWord = (text: string, word: string) => {
  const parts: string[] = [];
  let from = 0;
  for (let at; (at = $indexOf(text, word, from)) >= 0; from = at + word.length)
    parts.push(text.substring(from, at));
  return parts.concat(text.substr(from));
};
export const $split = (text: string, by: string | RegExp, limit: number) =>
  (typeof by === "object" ? splitAtMatches(text, by) : by ? splitAtWord(text, by) : text.split(by)).slice(
    0,
    limit,
  );

export const $match = (text: string, pattern: RegExp) => {
  const found = text.match(pattern);
  return found && found.length ? found : null;
};

type Replacement = string | ((...match: unknown[]) => string);

/** Espruino knows neither `$&` nor `$$`, and calls a function for a regular expression only. */
export const $replace = (text: string, part: string | RegExp, by: Replacement, all?: boolean): string => {
  const fill = (...match: unknown[]) =>
    typeof by === "function"
      ? by(...match)
      : ("" + by).replace(/\$[$&\d]/g, (code) => {
          const group = code[1] === "&" ? 0 : (code[1] as never) * 1 || 99;
          return code[1] === "$" ? "$" : group < match.length - 2 ? ((match[group] || "") as string) : code;
        });
  if (typeof part !== "string") return text.replace(part, fill);
  let [done, from] = ["", 0];
  for (let at = $indexOf(text, part, 0); at >= 0;) {
    done = done + text.substring(from, at) + fill(part, at, text);
    from = at + part.length;
    at = all && at < text.length ? $indexOf(text, part, Math.max(from, at + 1)) : -1;
  }
  return done + text.substr(from);
};
export const $replaceAll = (text: string, part: string, by: Replacement) => $replace(text, part, by, true);

/** Espruino knows the case, and the UTF-8, of ASCII alone. No board has a capital for the letters B5 and FF. */
const shifted = (letter: string, by: number) => String.fromCharCode(letter.charCodeAt(0) + by);
export const $toLowerCase = (text: string) =>
  text.toLowerCase().replace(/[\xc0-\xd6\xd8-\xde]/g, (letter) => shifted(letter, 32));
export const $toUpperCase = (text: string) =>
  text
    .toUpperCase()
    .replace(/[\xdf-\xf6\xf8-\xfe]/g, (letter) => (letter === "\xdf" ? "SS" : shifted(letter, -32)));

export const $encodeURIComponent = (text: string) =>
  ("" + text)
    .split("")
    .map((letter) => {
      const code = letter.charCodeAt(0);
      if (code < 128) return encodeURIComponent(letter);
      return ("%c" + (code >> 6) + "%" + (128 + (code & 63)).toString(16)).toUpperCase();
    })
    .join("");
export const $decodeURIComponent = (text: string) =>
  text.replace(/%[cC][23]%..|%../g, (code) =>
    code.length > 3
      ? String.fromCharCode(+code[2] * 64 + (parseInt(code.substr(4), 16) & 63))
      : decodeURIComponent(code),
  );
