import { type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { type Config, valuesOf } from "./config";
import { describe, type Entry, SETTING_KEYS } from "./settings";
import { decodeText, requireSize, versionProblem } from "./text";
import { errorAt, UserError } from "./user-error";
import { wrongFile } from "./wrong-file";

export const CONFIG_FILE = "espruino-snake.json";
export const CONFIG_BYTES = 16 * 1024;
const VERSION = 1;

/** Reads a config file: JSON, with comments and trailing commas allowed. */
export function parseConfig(bytes: Uint8Array, file: string): Entry[] {
  requireSize(file, "a config file", bytes.length, CONFIG_BYTES);
  // No value has a use for "#" or a curly quote, so these can only be a comment and a word processor's doing.
  const text = decodeText(bytes)
    .replace(/[\u201c\u201d]/g, '"')
    .replace(/(^|\s)#.*/g, "$1")
    .replace(/\b0x[\da-f]+\b(?!")/gi, '"$&"');
  const lineAt = (offset: number) => text.slice(0, offset).split("\n").length;
  // The parser recurses, and a config has two pairs of braces.
  if (text.split(/[[{]/).length > 100) throw errorAt(file, 1, "far too many brackets for a config file");

  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  if (errors.length > 0) {
    const cause = printParseErrorCode(errors[0].error)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    throw (
      wrongFile("a config file", bytes, file) ??
      errorAt(
        file,
        lineAt(errors[0].offset),
        `not valid JSON: ${cause}. Keys and words go in double quotes, with commas between lines.`,
      )
    );
  }

  const entriesOf = (object: Node | undefined, prefix: string): Entry[] => {
    if (object?.type !== "object")
      throw errorAt(
        file,
        lineAt(object?.offset ?? 0),
        `${prefix ? '"pins"' : "the file"} must be an object: { ... }`,
      );
    return (object.children ?? []).flatMap(({ children: [name, value] = [], offset }) => {
      const key = prefix + String(name.value).trim();
      if (key.toLowerCase() === "pins") return entriesOf(value, "pins.");
      const written = value.children
        ? text.slice(value.offset, value.offset + value.length)
        : String(value.value);
      return [{ key, value: written, where: `${file}:${lineAt(offset)}` }];
    });
  };

  const entries = entriesOf(root, "");
  const isVersion = ({ key }: Entry) => key.toLowerCase() === "version";
  for (const { value, where } of entries.filter(isVersion)) {
    const problem = versionProblem(value.trim(), VERSION);
    if (problem) throw new UserError(`${where}: ${problem}`);
  }
  return entries.filter((entry) => !isVersion(entry));
}

/** The file that `init` writes: every key that the board takes, with its choices beside it. */
export function formatConfig(config: Config): string {
  const values = valuesOf(config);
  const settings = SETTING_KEYS.filter((key) => key in values).map((key) => {
    const value = /^\d+$/.test(values[key]) ? values[key] : `"${values[key]}"`;
    return `${`  "${key}": ${value},`.padEnd(27)} // ${describe(key)}`;
  });
  if (config.modes) settings.push(`  "modes": ${JSON.stringify(config.modes).replaceAll(",", ", ")},`);
  if (config.mazesPath) settings.push(`  "mazes": ${JSON.stringify(config.mazesPath)},`);
  const pins = Object.keys(values)
    .filter((key) => key.startsWith("pins."))
    .map((key) => `    "${key.slice("pins.".length)}": "${values[key]}"`);
  return ["{", `  "version": ${VERSION},`, ...settings, '  "pins": {', pins.join(",\n"), "  }", "}", ""].join(
    "\n",
  );
}
