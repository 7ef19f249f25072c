import { decodeText } from "./text";
import { UserError } from "./user-error";

const PLAIN = "save it as plain text or CSV";
const TILED = "export its layer as CSV, with walls painted in the tileset's second tile";

/** What a file is, by its first bytes. */
const SIGNATURES: [RegExp, kind: string, advice?: string][] = [
  [/^\xff\xd8\xff/, "a JPEG picture"],
  [/^\x89PNG/, "a PNG picture"],
  [/^GIF8[79]a/, "a GIF picture"],
  [/^%PDF-/, "a PDF document"],
  [/^PK\p{Cc}{2}/u, "a ZIP archive, such as a workbook or a Word document", PLAIN],
  [/^\xd0\xcf/, "an Office document", PLAIN],
  [/^\{\\rtf/, "rich text", PLAIN],
];

/** And by its text. The first that matches counts. */
const LOOKS: [RegExp, kind: string, advice?: string][] = [
  [/^\s*$/, "an empty file"],
  [/^\s*\/\*espruino-snake /, "a built game", "run takes it after --bundle"],
  [/^(?:[\P{Cc}\t\n]*[^\P{Cc}\t\n]){8}/u, "a binary file"],
  [/^\s*\{\s*"format": *"espruino-snake-backup"/, "a backup", "restore takes it"],
  [/^\{"version":\d+,"files"/, "a save that play or the page keeps"],
  [/[{,\n]\s*"(board|pins|display)"\s*:/i, "a config file", "--config takes it"],
  // In a .tmj the layers come before "tilewidth", and may be far longer than what is looked at here.
  [/<map |"(tilewidth|tiledversion|compressionlevel)"|"layers"\s*:\s*\[/, "a map from Tiled", TILED],
  [/^P[1-6]\s+(#|\d+\s+\d)/, "a PBM, PGM or PPM picture"],
  [/^\s*<[?!a-z]{3}/i, "a web page or XML"],
  [/^\s*(\{\s*"|\[\s*[[{"\d])/, "JSON"],
  [/^\s*snake-replay\b/im, "a replay", "run plays it"],
  [/^\s*snake-level\b/im, "a level", "--levels and the painter take it"],
  [/^\s*\+?\d+(ms)?[\s,;:]+(press|expect|up|down|left|right|action)\b/im, "a replay", "run plays it"],
  [/(^[-#.*<>^v\dABKDFSPHU,; \t]{8,}\n){3}/m, "a level", "--levels and the painter take it"],
];

const JSON_KINDS = ["a config file", "a backup"];

/** The advice is for the command line. The page gives its own, for what the file is. */
export class WrongFile extends UserError {
  constructor(
    readonly fact: string,
    readonly actual: string,
    advice: string,
  ) {
    super(`${fact}; ${advice}`);
  }
}

/** For a file that would not do as `kind`: the error that says what it is, if it is plainly something else. */
export function wrongFile(kind: string, bytes: Uint8Array, file: string) {
  const start = decodeText(bytes).trimStart().slice(0, 2000);
  const [, actual = kind, advice = "choose another"] =
    SIGNATURES.find(([mark]) => mark.test(String.fromCharCode(...bytes.subarray(0, 8)))) ??
    LOOKS.find(([look]) => look.test(start)) ??
    [];
  if (actual === kind || (actual === "JSON" && JSON_KINDS.includes(kind))) return undefined;
  return new WrongFile(`${file}: this is ${actual}, not ${kind}`, actual, advice);
}

/** Parses a file's text. If that fails, a wrong file is named for what it is, in place of its first fault. */
export function readAs<T>(kind: string, bytes: Uint8Array, file: string, parse: (text: string) => T): T {
  try {
    return parse(decodeText(bytes));
  } catch (error) {
    throw (error instanceof UserError && wrongFile(kind, bytes, file)) || error;
  }
}
