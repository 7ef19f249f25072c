import { closest, distance } from "fastest-levenshtein";

/** Text that cannot work a terminal: each control character, but for tabs and line ends, is shown as a mark. */
export const printable = (text: string) =>
  text.replaceAll("\r\n", "\n").replace(/[^\P{Cc}\t\n]|\p{Bidi_Control}/gu, "\ufffd");

/** A fault in what somebody typed or plugged in. Its message is all that they need; it gets no stack trace. */
export class UserError extends Error {
  constructor(message: string, options?: ErrorOptions) {
    super(printable(message), options);
  }
}

export const errorAt = (file: string, line: number, cause: string) =>
  new UserError(`${file}:${line}: ${cause}`);

/** Somebody's text, made safe and short enough to repeat in a message. */
export const quoted = (text: string) => JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}...` : text);

/** The candidate nearest to a mistyped word, as the end of a sentence; or all of them. */
export function suggestion(word: string, candidates: readonly string[]): string {
  const nearest = closest(word.toLowerCase(), candidates);
  return distance(word.toLowerCase(), nearest.toLowerCase()) <= 2
    ? `did you mean "${nearest}"?`
    : `use one of: ${candidates.join(", ")}`;
}

/** "a, b and c", for two words or more. */
export const listed = (words: readonly string[], last: "and" | "or") =>
  `${words.slice(0, -1).join(", ")} ${last} ${words.at(-1)}`;
