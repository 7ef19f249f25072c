import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { expectRefusal, sandbox } from "../support/command";
import { ESPRUINO } from "../support/needs";
import { bundleOf, printedOnEspruino, printedOnV8 } from "./support/programs";

test.each([
  ["print(Math.hypot(3, getTime()))", "lacks Math.hypot. Write Math.sqrt"],
  ["const m = Math; print(m.log2(getTime()))", "lacks Math.log2. Write Math.log"],
  ["print([getTime()].at(-1))", "lacks an Array's at. Write list["],
  ["print(String(getTime()).trimEnd())", "lacks a String's trimEnd. Write"],
  ["print(structuredClone(getTime()))", "lacks structuredClone. Write JSON"],
  ["print(eval('1'))", "lacks eval. Write a function"],
  ["setTimeout(async () => print(1), 0)", "lacks async functions. Pass a callback"],
  ["print(1n + BigInt(getTime()))", "lacks BigInt. Use numbers"],
  ["print(String.raw`a`)", "lacks tagged templates. Call"],
  ["class L extends Array {}; print(new L())", "cannot extend Array. Keep one in a field"],
  ["print(/a{2}/.test('' + getTime()))", 'regular expressions get "{" wrong. Use'],
  ["print(/^a|b/.test('' + getTime()))", "Write a regular expression for each side"],
  ["print(/a*$/.test('' + getTime()))", 'no empty match at the end of a text. Write "+"'],
  ["print(new Error('a', { cause: getTime() }))", "ignores an error's options. Assign"],
  ["print(new RegExp('' + getTime()))", "Write it as a literal"],
  ["print(JSON.parse('1', (k, v) => v))", "ignores JSON.parse's second argument. Change"],
  ["print('\u2665')", "no letter past U+00FF. Use ASCII"],
  ["const t = [new Uint8Array(1), new Uint8Array(1)]; print(t[0] === t[getTime()])", "by their contents"],
  ["const t = [new Uint8Array(1), new Uint8Array(1)]; print(t.indexOf(t[getTime()]))", "by their contents"],
  ["const d = [new Date(1), new Date(1)]; switch (d[getTime()]) { case d[0]: print(0) }", "by value"],
  ["class Keys { [1]() {} }; new Keys()[getTime()]()", "by a number in a class or a prototype. Keep"],
  ["for (let i = 0, f = () => i; i < 2; i++) setTimeout(f, 0)", "Make them in its body"],
  ["print(require('./other'))", "Write an import"],
  ["console.log('%d items', getTime())", "prints %d and its like as they are. Write a template"],
  ["print(nothing)", "lacks nothing"],
  ["print(;", "Unexpected"],
])("%s is refused at its line, with a way to write it", async (line, advice) => {
  const { message } = await bundleOf('import "./part";', { files: { "part.ts": `print(0);\n${line}` } }).then(
    () => ({ message: "it built" }),
    (error) => error,
  );
  expect(message).toMatch(/^part\.ts:2: [^\n]*$/);
  expect(message).toContain(advice);
});

test("a board's own globals are refused for another board", async () => {
  await expect(bundleOf("g.clear()", { espruinoName: "ESP32" })).rejects.toThrow("this board has no g");
  expect((await bundleOf("g.clear()", { espruinoName: "PIXLJS" })).code).toContain("g.clear()");
});

test("recursion draws one warning for each cycle, at a call in it", async () => {
  const { warnings } = await bundleOf(`const fall = (n: number): number => (n > 0 ? fall(n - 1) + 1 : 0);
    function even(n: number): boolean { print(n); return n === 0 || odd(n - 1); }
    function odd(n: number): boolean { print(n); return n !== 0 && even(n - 1); }
    const again = () => void setTimeout(again, 10);
    Object.assign(global, { fall, even, odd, again });`);
  expect(warnings.sort()).toEqual([
    expect.stringMatching(/^main.ts:1: this call may be recursive/),
    expect.stringMatching(/^main.ts:[23]: this call may be recursive/),
  ]);
});

test("require is left to the board", async () =>
  expect((await bundleOf('print(require("Storage").list())')).code).toMatch(/require\)?\("Storage"\)/));

test("import * gives an object, whose members follow the module's", async () => {
  const files = { "modes.ts": "export let count = 1; export function add() { count++; }" };
  const source = `import * as modes from "./modes";
    const call = (name: "add") => modes[name]();
    setTimeout(() => call(["add" as const][getTime() - 1]), 0);
    setTimeout(() => print(Object.keys(modes), Object.values(modes)[1]), 1);`;
  const { code } = await bundleOf(source, { files });
  expect(printedOnV8(code)).toEqual(["add,count 2"]);
  if (ESPRUINO) expect(await printedOnEspruino(code)).toEqual(["add,count 2"]);
});

test("a program's own Map, hypot and at are not taken for JavaScript's", async () => {
  const source = `class Map { at(i: number) { return i + 1; } }
    const geometry = { hypot: (x: number) => x * 2 };
    setTimeout(() => print(new Map().at(getTime()), geometry.hypot(getTime())), 0);`;
  expect(printedOnV8((await bundleOf(source)).code)).toEqual(["2 2"]);
});

describe("build --entry", () => {
  const FAULTY = `const names: string[] = [];
function shout(at: number) {
  return names[at].toUpperCase();
}
setTimeout(() => print(shout(getTime() | 0)), 50);
`;

  test("writes a bundle, whose exceptions run and trace place in the TypeScript", async () => {
    const { run, path } = sandbox({ "main.ts": FAULTY });
    expect((await run("build", "--entry", "main.ts", "--board", "pixl", "--out", "out")).status).toBe(0);
    const { status, stderr } = await run("run", "--board", "pixl", "--bundle", "out/pixl.js");
    expect([status, stderr]).toEqual([1, expect.stringMatching(/TypeError.*\n {2}at main\.ts:3\n$/)]);
    const column = readFileSync(path("out/pixl.js"), "utf8").indexOf("toUpperCase");
    const traced = await run("trace", "--map", "out/pixl.js.map", `at f (.bootcde:0:${column})`);
    expect(traced.stdout).toBe("  at main.ts:3\n");
  });

  test("warns of recursion, and builds", async () => {
    const source = "const fall = (n: number): number => n && fall(n - 1) + 1;\nprint(fall(getTime()));";
    const { status, stderr } = await sandbox({ "main.ts": source }).run(
      "build",
      "--entry",
      "main.ts",
      "--board",
      "pixl",
    );
    expect([status, stderr]).toEqual([
      0,
      expect.stringMatching(/^warning: main.ts:1: this call may be recursive.*\n$/),
    ]);
  });

  test("never serves a stale bundle, also when only an imported file changes", async () => {
    const box = sandbox({ "main.ts": 'import { word } from "./word"; print(word);' });
    for (const word of ["one", "two", "one"]) {
      box.write("word.ts", `export const word = "${word}";`);
      await box.run("build", "--entry", "main.ts", "--board", "esp32", "--out", ".");
      expect(printedOnV8(readFileSync(box.path("esp32.js"), "utf8"))).toEqual([word]);
    }
  });

  test.each([
    ["main.ts", /main\.ts:1: Espruino lacks Map/],
    ["absent.ts", /absent\.ts/],
  ])("refuses %s with no stack trace", async (file, message) =>
    expectRefusal(await sandbox({ "main.ts": "print(new Map())" }).run("build", "--entry", file), message),
  );
});
