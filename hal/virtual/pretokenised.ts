// Espruino also runs programs that are pretokenised: a byte from 0x8A up is a keyword, an operator, or the start of a
// number or a string. V8 reads only text.

const FIRST_WORD = 0x8a;
const WORDS =
  `== === != !== <= << <<= >= >> >>> >>= >>>= += -= ++ -- *= /= %= &= && |= || ^= => if else do while for break
  continue function return var let const this throw try catch finally true false null undefined new in instanceof switch
  case default delete typeof void debugger class extends super static of`.split(/\s+/);

const enum Token {
  Nullish = 0xd0,
  String8,
  String16,
  Zero,
  Int8,
  Int16,
}

/** A comment, a string in quotes, a word, or any one sign. */
const PIECE = /\/\/.*|\/\*[^]*?\*\/|(["'`])(?:\\[^]|(?!\1)[^\\])*\1|[\w$]+|[^]/y;
const PATTERN = /\/(?![/*])(?:\\.|\[(?:\\.|[^\]\\])*\]|[^/\\\n])+\//y;
/** After these a `/` divides. After anything else it starts a regular expression. */
const ENDS_A_VALUE = /^(?!(?:return|typeof|case)$)[^]*(?:[\w$)\]"'`]|\+\+|--)$/;

/** The text of the token at `at`, if one is there, and how many bytes it takes. */
function tokenAt(code: string, at: number): [text: string, size: number] | undefined {
  const [token, low, high] = [0, 1, 2].map((ahead) => code.charCodeAt(at + ahead));
  const text = (from: number, length: number): [string, number] => [
    JSON.stringify(code.substr(at + from, length)),
    from + length,
  ];
  switch (token) {
    case Token.Nullish:
      return ["??", 1];
    case Token.String8:
      return text(2, low);
    case Token.String16:
      return text(3, low + (high << 8));
    case Token.Zero:
      return ["0", 1];
    case Token.Int8:
      return [String((low << 24) >> 24), 2];
    case Token.Int16:
      return [String(low + ((high << 24) >> 16)), 3];
    default:
      return WORDS[token - FIRST_WORD] ? [WORDS[token - FIRST_WORD], 1] : undefined;
  }
}

function expand(code: string) {
  let [text, last, lines] = ["", "", 0];
  const matchAt = (pattern: RegExp, at: number) => Object.assign(pattern, { lastIndex: at }).exec(code)?.[0];
  for (let at = 0; at < code.length;) {
    const token = code.charCodeAt(at) >= FIRST_WORD && tokenAt(code, at);
    if (token) {
      last = token[0];
      at += token[1];
      // A line may not end between one of these and its value.
      const bridge = /^(return|throw)$/.test(last) && /[^;}\n]/.test(code.charAt(at)) ? " 0," : "";
      text += ` ${last}${bridge}${"\n".repeat(at - lines)}`;
      lines = at;
    } else {
      const pattern = code[at] === "/" && !ENDS_A_VALUE.test(last) && matchAt(PATTERN, at);
      const piece = pattern || matchAt(PIECE, at)!;
      if (!/^(\s|\/[/*])/.test(piece)) last = piece;
      text += piece;
      at += piece.length;
    }
  }
  return text;
}

let latest = { code: "", text: "" };

/**
 * A program as text. Each token is followed by a new line for every byte so far, so in a stack trace a line and a
 * column add up to a place in the bytes, as they do on a board.
 */
export function withoutTokens(code: string) {
  if (!/[\x8a-\xd5]/.test(code)) return code;
  // A board boots the same program many times.
  if (code !== latest.code) latest = { code, text: expand(code) };
  return latest.text;
}
