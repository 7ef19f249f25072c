import { type EncodedSourceMap, originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";

// From a place in a bundle back to the TypeScript. This also runs in a browser.

export type SourceMap = EncodedSourceMap;

/** What a board's stack traces call the bundle. The simulator gives it the same name. */
export const BUNDLE_FILE = ".bootcde";

/** A bundle for `eval`, which takes no file name. */
export const withFileName = (code: string) => `${code}\n//# sourceURL=${BUNDLE_FILE}`;

const FRAME = /\.bootcde:(\d+):(\d+)/g;

/** A bundle is one line, which a board calls 0 or 1. The simulator starts a pretokenised one's line N at its byte N. */
export const offsetOf = (line: string, column: string) =>
  Math.max(0, Number(line) - 1) + Math.max(0, Number(column) - 1);

/** The `file:line` of each frame of the bundle in a stack trace, V8's or a board's, innermost first. */
export function placesIn(trace: string, map: SourceMap): string[] {
  const traced = new TraceMap(map);
  return Array.from(trace.matchAll(FRAME)).flatMap(([, row, column]) => {
    const { source, line } = originalPositionFor(traced, { line: 1, column: offsetOf(row, column) });
    return source === null ? [] : [`${source}:${line}`];
  });
}

/**
 * What a bundle threw, or what a board printed when it did, as the error's own line and then one
 * `  at file:line` a call. Without a map it is that first line alone.
 */
export function locate(thrown: unknown, map?: SourceMap): string {
  const text = String(thrown);
  const headline = /Uncaught .*/.exec(text)?.[0] ?? text.trim().split(/\r?\n/)[0];
  const trace = (thrown as Partial<Error> | null | undefined)?.stack ?? text;
  return [headline, ...(map ? placesIn(trace, map) : []).map((place) => `  at ${place}`)].join("\n");
}
