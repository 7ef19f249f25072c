import { UserError } from "./user-error";

export interface Line {
  /** From 1, as an editor counts. */
  number: number;
  text: string;
}

export const sizeText = (bytes: number) =>
  bytes >= 2 ** 20 ? `${bytes / 2 ** 20} MB` : `${bytes / 1024} KB`;

export function requireSize(file: string, kind: string, bytes: number, limit: number) {
  if (bytes > limit) {
    throw new UserError(
      `${file}: ${bytes} bytes is too large for ${kind}; the limit is ${sizeText(limit)}. Is it the right file?`,
    );
  }
}

/** UTF-16 shows by its byte order mark or, since every format here starts with ASCII, by a zero byte. */
function encodingOf(start: Uint8Array) {
  if ((start[0] === 0xff && start[1] === 0xfe) || (start[0] !== 0 && start[1] === 0)) return "utf-16le";
  if ((start[0] === 0xfe && start[1] === 0xff) || (start[0] === 0 && start[1] > 0)) return "utf-16be";
  return "utf-8";
}

/** Word processors and web pages put these where a space, or nothing, was typed. */
const plain = (text: string) => text.replace(/[\u00a0\u2007\u202f]/g, " ").replace(/[\ufeff\u200b]/g, "");

export const decodeText = (bytes: Uint8Array) =>
  plain(new TextDecoder(encodingOf(bytes)).decode(bytes)).replace(/\r\n?/g, "\n");

/** The lines of a file, whatever its encoding and line ends, read a chunk at a time. */
export function* linesOf(chunks: Iterable<Uint8Array>): Generator<Line> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let pending = "";
  let afterReturn = false;
  let number = 0;
  for (const chunk of chunks) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    const text = decoder.decode(chunk, { stream: true });
    const parts = (afterReturn && text[0] === "\n" ? text.slice(1) : text).split(/\r\n?|\n/);
    afterReturn = text.endsWith("\r");
    parts[0] = pending + parts[0];
    pending = parts.pop() ?? "";
    for (const part of parts) yield { number: ++number, text: plain(part) };
  }
  if (pending) yield { number: number + 1, text: plain(pending) };
}

/** What is wrong with the version that a file states, if anything. */
export function versionProblem(stated: string, newest: number): string | undefined {
  if (!/^\d+$/.test(stated) || Number(stated) < 1)
    return `the version must be a whole number, such as ${newest}`;
  if (Number(stated) > newest)
    return `version ${stated} is newer than this espruino-snake reads (${newest}); update espruino-snake`;
  return undefined;
}
