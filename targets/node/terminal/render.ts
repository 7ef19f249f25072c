import { bytesOf, isColour, type Picture } from "../../../hal/virtual/picture";
import { printable } from "../../formats/user-error";
import type { KeyHelp } from "../../simulator/keys";
import { type Drawn, drawPicture, type Room } from "./characters";

export const SMALLEST = { columns: 68, rows: 21 };
const HELP_COLUMNS = SMALLEST.columns - 4;

export interface View {
  picture: Picture;
  dim: boolean;
  title: string;
  help: string[];
}

/** Two lines of keys and one for a note, whatever they hold, so that the screen above them stays put. */
export function helpLines(help: readonly KeyHelp[], note: string) {
  const lines = [""];
  for (const { keys, does } of help) {
    const item = `${keys.join(" ")}: ${does}`;
    const longer = [lines[lines.length - 1], item].filter(Boolean).join("   ");
    if (longer.length <= HELP_COLUMNS) lines[lines.length - 1] = longer;
    else lines.push(item);
  }
  return [lines[0], lines[1] ?? "", note.replace(/\s+/g, " ").slice(0, HELP_COLUMNS)];
}

/** Every line of the terminal, with a text in place of the screen. */
export function textLines(text: string, columns: number, rows: number) {
  const lines = printable(text)
    .split("\n")
    .flatMap((line) => line.match(new RegExp(`.{1,${columns}}`, "gu")) ?? [""]);
  return Array.from({ length: rows }, (_, row) => lines[row] ?? "");
}

let last: { bytes: Uint8Array; room: string; drawn: Drawn } | undefined;

/** Most frames show the picture of the one before, and a colour one takes long to draw. */
function drawOnce(picture: Picture, room: Room) {
  const wanted = { bytes: bytesOf(picture), room: JSON.stringify(room) };
  if (last?.room !== wanted.room || Buffer.compare(last.bytes, wanted.bytes) !== 0)
    last = { ...wanted, drawn: drawPicture(picture, room) };
  return last.drawn;
}

/** Every line of the terminal: the picture in a frame, and the help below it. */
export function renderLines(
  { picture, dim, title, help }: View,
  { columns, rows, colourBits }: Room,
): string[] {
  const lines = Array.from({ length: rows }, () => "");
  if (columns < SMALLEST.columns || rows < SMALLEST.rows) {
    lines[0] = `Too small: needs ${SMALLEST.columns} x ${SMALLEST.rows}. q quits.`.slice(0, columns);
    return lines;
  }
  const drawn = drawOnce(picture, { columns: columns - 4, rows: rows - 2 - help.length, colourBits });
  const styled = (code: string, text: string) => (colourBits > 1 ? `\x1b[${code}m${text}\x1b[0m` : text);
  const lit = (text: string) => (isColour(picture) ? text : styled(dim ? "2;36" : "1;36", text));
  const indentFor = (width: number) => " ".repeat((columns - width - 2) >> 1);
  const frame = [
    styled("2", `╭${`─ ${title} `.padEnd(drawn.columns, "─").slice(0, drawn.columns)}╮`),
    ...drawn.lines.map((line) => styled("2", "│") + lit(line) + styled("2", "│")),
    styled("2", `╰${"─".repeat(drawn.columns)}╯`),
  ];
  const block = [
    ...frame.map((line) => indentFor(drawn.columns) + line),
    ...help.map((line) => `${indentFor(Math.max(drawn.columns, HELP_COLUMNS))} ${line}`),
  ];
  block.forEach((line, index) => (lines[((rows - block.length) >> 1) + index] = line));
  return lines;
}
