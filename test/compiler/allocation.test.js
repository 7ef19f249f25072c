import { describe, expect, test } from "vitest";
import { bundleOf, printedOnV8 } from "./support/programs";

/** A game whose step calls `eat`, which is `line`, on line 7. */
const gameWith = (line) => `
const WORD = "word";
const cells = new Uint8Array(8), list = [1, 2], name = String(getTime());
const shared = (global.shared = { kept: 0 as unknown });
const keep = (value: unknown) => void (shared.kept = value);
const later = () => keep([getTime()]);
function eat(at: number) { ${line} }
const rules = { tick() { if (getTime()) eat(getTime()); }, steer: (to: number) => void (cells[0] = to) };
const animation = { tick: () => keep({}) };
for (const each of [rules, animation]) setTimeout(() => each.tick(), 0);
setTimeout(() => [rules].forEach((each) => each.steer(1)), 0);`;

const build = (source) => bundleOf(source, { allocationFree: ["tick", "steer"] });

describe("in what must not allocate", () => {
  test.each([
    ["keep({ at })", "makes an object"],
    ["keep(new Uint8Array(at))", "makes an object"],
    ["keep(/a/)", "makes an object"],
    ["keep([at])", "makes an array"],
    ["keep(arguments)", "makes an array"],
    ["keep(() => at)", "makes a closure"],
    ["list.forEach((item) => keep(item + at))", "makes a closure"],
    ['keep("eaten")', "makes a string"],
    ["keep(name + at)", "makes a string"],
    ["keep(`${at}`)", "makes a string"],
    ["keep(name[at])", "makes a string"],
    ["keep(typeof at)", "makes a string"],
    ["for (const letter of name) keep(letter)", "makes a string"],
    ["for (const key in list) keep(key)", "makes a string"],
    ["keep(String(at))", "String() may allocate"],
    ["keep(at.toFixed(1))", "toFixed() may allocate"],
    ["keep(cells.subarray(at))", "subarray() may allocate"],
    ["keep(list.slice(at))", "slice() may allocate"],
    ["list.push(at)", "push() may allocate"],
    ["keep(keep.bind(at))", "bind() may allocate"],
    ["keep(E.toString(cells))", "toString() may allocate"],
    ["keep(I2C1.readFrom(at, 1))", "readFrom() may allocate"],
    ["global.hook(at)", "hook() may allocate"],
    ["keep(Math.max(...list))", "may allocate"],
  ])("%s is refused at its line", (line, fault) =>
    expect(build(gameWith(line))).rejects.toThrow(
      new RegExp(`^main.ts:7: .*${fault.replace("()", "..")}.*reached from .*main.ts:8`),
    ),
  );

  test.each([
    "cells[at & 7] = Math.min(name.charCodeAt(at), list.indexOf(at)) + digitalRead(at)",
    "g.drawString(name, g.getWidth() + at, 0).flip()",
    "setTimeout(later, 0)",
    'try { I2C1.writeTo(at, cells); } catch (error) { print("lost: " + error); }',
    'if (at < 0) throw new Error("no such cell: " + at)',
  ])("%s is allowed", (line) => expect(build(gameWith(line))).resolves.toBeDefined());

  test("a string constant is made at boot, and not where it is used", async () => {
    const { code } = await build(`${gameWith("keep(WORD)")} setTimeout(() => print(shared.kept), 1);`);
    expect(code.match(/.{4}"word"/g)).toEqual([expect.stringMatching(/^[t ,]*\w="word"|,\w="word"/)]);
    expect(printedOnV8(code)).toHaveLength(1);
  });

  test("a method that is stored later, inherited or bound is held to it too", async () => {
    const base = "class Base { tick() {} steer() {} }\nconst rules = new Base(); global.rules = rules;\n";
    for (const line of [
      "rules.steer = () => print([1]);",
      "class Mode extends Base { tick() { print([1]); } }; global.mode = new Mode();",
      "rules.tick = ((at: number) => print([at])).bind(null, 1);",
    ])
      await expect(build(base + line)).rejects.toThrow(/^main.ts:3: .*allocate/);
  });

  test("a program with no such methods is refused, since nothing would be proved", () =>
    expect(build("print(1)")).rejects.toThrow("no object has the methods tick and steer"));
});

test("the option unchecked leaves out the guard on an index, as the mark does", async () => {
  const reading = (mark) =>
    `const t = new Uint8Array(2); global.at = (i: number) => { ${mark}; return t[i]; };`;
  const { code: guarded } = await bundleOf(reading(""));
  const { code: marked } = await bundleOf(reading('"unchecked"'));
  expect((await bundleOf(reading(""), { unchecked: true })).code).toBe(marked);
  expect(marked.length).toBeLessThan(guarded.length);
});
