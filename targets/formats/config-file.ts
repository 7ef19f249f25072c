import { type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { Unwired } from "../../hal/wiring";
import { BOARDS } from "../boards";
import type { Config, Entry } from "./config";
import { pinKeysOf } from "./pins";
import { decodeText, requireSize, versionProblem } from "./text";
import { errorAt, UserError } from "./user-error";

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
    throw errorAt(
      file,
      lineAt(errors[0].offset),
      `not valid JSON: ${cause}. Keys and words go in double quotes, with commas between lines.`,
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
export function formatConfig({ board, wiring }: Config, ownResistors: boolean): string {
  const facts = BOARDS[board];
  const line = (key: string, value: string | number, note = "") =>
    `  "${key}": ${JSON.stringify(value)},`.padEnd(note ? 28 : 0) + (note && `// ${note}`);
  const kit = [
    line("display", wiring.display, "ssd1306 or sh1106"),
    line("bus", wiring.bus, "i2c; or spi, with pins sck, mosi, dc and cs"),
    line(
      "address",
      wiring.address ? `0x${wiring.address.toString(16).toUpperCase()}` : "auto",
      "auto, 0x3C or 0x3D",
    ),
    line("rotation", wiring.upsideDown ? 180 : 0, "0 or 180"),
    line(
      "polarity",
      wiring.activeHigh ? "3v3" : "ground",
      "what a pressed switch connects to: ground or 3v3",
    ),
    line(
      "resistors",
      ownResistors ? "external" : "internal",
      "the switches' pull resistors: internal or external",
    ),
  ];
  const pins = pinKeysOf(facts, wiring.bus).map(
    (key) => `    "${key}": "${wiring[key] === Unwired.Pin ? "none" : `D${wiring[key]}`}"`,
  );
  return [
    "{",
    line("version", VERSION),
    line("board", board, Object.keys(BOARDS).join(" or ")),
    ...(facts.kind === "kit" ? kit : []),
    line("contrast", wiring.contrast, "0 to 255"),
    '  "pins": {',
    pins.join(",\n"),
    "  }",
    "}",
    "",
  ].join("\n");
}
