import { Flash } from "../../../hal/virtual/flash";
import { Storage } from "../../../hal/virtual/storage";
import { Pico } from "../../pico/rig/pico";
import { Pixl } from "../../pixl/rig/pixl";
import { ESPRUINO, PICO, PIXL } from "../../support/needs";
import { bundleOf, HARNESS, printedOnEspruino, printedOnV8 } from "./programs";

const PATIENCE_MS = 120_000;

/** In place of its lines, from a board whose stack or memory was too small for the program. */
export const OUT_OF_ROOM = "out of room";

/** A board starts `.boot0`, then `.bootcde`, then calls `onInit`. */
const filesFor = (code) => ({
  ".boot0": `${HARNESS};var onInit=_finish`,
  ".bootcde": code,
});

function printedOn(board) {
  board.until(() => /@end\r\n|Too much recursion/.test(board.said), PATIENCE_MS);
  const isFull =
    board.errorFlags.includes("MEMORY") || board.exceptions.some((text) => /recursion/.test(text));
  if (isFull) return OUT_OF_ROOM;
  return Array.from(board.said.matchAll(/@(.*)\r\n|Uncaught .*/g), ([all, line]) => line ?? all).slice(0, -1);
}

let idlePixl;

/** From a copy of a board that is already on, since showing its logo takes a Pixl.js longer than most programs. */
function printedOnPixl(code) {
  const pixl = (idlePixl ??= Pixl.boot(" ")).fork();
  const flash = new Flash(pixl.image().length);
  for (const file of Object.entries(filesFor(code))) new Storage(flash).write(...file);
  pixl.chip.flash.set(flash.bytes);
  return printedOn(pixl.send("\x10load()\n"));
}

/** Each engine that is at hand: whether it gets tokens, as the game does there, and what a bundle prints on it. */
const ENGINES = {
  V8: { run: printedOnV8 },
  ...(ESPRUINO && { Linux: { run: printedOnEspruino } }),
  ...(PIXL && { "Pixl.js": { run: printedOnPixl, pretokenise: true } }),
  ...(PICO && { Pico: { run: (code) => printedOn(new Pico({ files: filesFor(code) })) } }),
};

export const ENGINE_NAMES = Object.keys(ENGINES);

/** The Pico's arithmetic is its boot ROM's, which takes NaN for Infinity. So there, anything may stand for a NaN. */
function isSameLine(engine, line, expected) {
  if (engine !== "Pico" || !expected?.includes("NaN")) return line === expected;
  const [words, wanted] = [line ?? "", expected].map((text) => text.split(/[ ,]/));
  return wanted.every((word, at) => word.includes("NaN") || word === words[at]);
}

/** The first line, if any, in which an engine printed other than it should. */
export function firstDifference(engine, lines, expected) {
  if (lines === OUT_OF_ROOM) return [`on ${engine}: ${OUT_OF_ROOM}`];
  const at = [...expected, undefined].findIndex((line, index) => !isSameLine(engine, lines[index], line));
  return at < 0 ? [] : [`on ${engine}, line ${at + 1}: "${lines[at]}", not "${expected[at]}"`];
}

/** What a program prints once it is built, by engine. */
export async function printedByBundle(source, names = ENGINE_NAMES) {
  const bundles = {};
  const printed = {};
  for (const name of names.filter((each) => each in ENGINES)) {
    const { run, pretokenise = false } = ENGINES[name];
    bundles[pretokenise] ??= await bundleOf(source, { pretokenise });
    printed[name] = await run(bundles[pretokenise].code);
  }
  return printed;
}
