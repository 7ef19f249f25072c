import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { transform, transformSync } from "esbuild";
import { withoutTokens } from "../../../hal/virtual/pretokenised";
import { linkProgram } from "../../../targets/compiler/compile";
import { translate } from "../../../targets/compiler/translate";
import { PACKAGE_ROOT } from "../../../targets/node/package";
import { interpret } from "../../support/interpreter";

/** The programs in a file of `../programs`, as [title, source]. Each starts with a line `## title`. */
export const programsIn = (name) =>
  readFileSync(join(PACKAGE_ROOT, "test/compiler/programs", name), "utf8")
    .split(/^## /m)
    .slice(1)
    .map((text) => [text.slice(0, text.indexOf("\n")), text.slice(text.indexOf("\n") + 1)]);

/** Builds `main.ts`, with any other files beside it. */
export async function bundleOf(source, { files = {}, constants = {}, ...options } = {}) {
  const root = mkdtempSync(join(tmpdir(), "snake-"));
  try {
    for (const [name, text] of Object.entries({ ...files, "main.ts": source }))
      writeFileSync(join(root, name), text);
    return await translate(
      (await linkProgram(join(root, "main.ts"), root)).program,
      constants,
      options,
      transform,
    );
  } finally {
    rmSync(root, { recursive: true });
  }
}

/** What a script prints on V8, its timeouts included. */
export function printedOnV8(code) {
  const [lines, tasks] = [[], []];
  const print = (...values) => lines.push(values.join(" "));
  const globals = {
    print,
    atob,
    btoa,
    clearTimeout,
    clearInterval,
    getTime: () => 1,
    setTimeout: (task, ms) => tasks.push([ms, task]),
  };
  runInNewContext(withoutTokens(code), (globals.global = globals), { timeout: 20_000 });
  while (tasks.sort(([a], [b]) => a - b).length > 0) tasks.shift()[1]();
  return lines;
}

export const printedBySource = (source) =>
  printedOnV8(`"use strict";{${transformSync(source, { loader: "ts", target: "node20" }).code}}`);

/** For Espruino: marks each printed line, and keeps timeouts for `_finish`, which runs them in order and at once. */
export const HARNESS = `var _q=[],_p=print;global.getTime=()=>1;global.print=function(){_p("@"+arguments.join(" "))};
global.setTimeout=(f,t)=>{var i=_q.length;while(i&&_q[i-1][0]>t)i--;_q.splice(i,0,[t,f])};
var _finish=()=>{try{while(_q.length)_q.shift()[1]()}catch(e){_p("@Uncaught "+e)}_p("@end")}`;

/** What a script prints on Espruino's Linux build. */
export async function printedOnEspruino(code) {
  const harness = `${HARNESS};try{eval(require("fs").readFileSync("p.js"))}catch(e){_p("@Uncaught "+e)}_finish();quit()`;
  const { said, output } = await interpret(harness, {
    files: { "p.js": Buffer.from(code, "latin1") },
    seconds: 60,
  });
  return said.pop() === "end" ? said : [...said, output.slice(-300)];
}
