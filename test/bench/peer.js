import { readLimited } from "../../targets/node/files";
import { nodeRealm } from "../../targets/node/realm";
import { Handheld } from "../../targets/simulator/handheld";
import { configOf } from "../support/handheld";
import { measure } from "./callgrind";

const STEPS = 100;

/**
 * Measures another Snake: one program for an ESP32 and OLED whose step is an interval. It reads the length to
 * play at from `BENCH_LENGTH`, and may define `benchSteer()`, which is called before each step and not counted.
 */
export async function measurePeer(path, length, calibration) {
  const program = readLimited(path, "a program", 2 ** 17).toString();
  const before = `var BENCH_LENGTH=${length};`;

  const { board } = new Handheld(configOf(), before + program, nodeRealm);
  const beats = [];
  const add = board.timers.add.bind(board.timers);
  const steered = (task) => () => {
    board.globals.benchSteer?.();
    const bytes = board.display.busBytes;
    task();
    beats.push({ at: board.timers.now, bytes: board.display.busBytes - bytes });
  };
  board.timers.add = (task, ms, repeats) => add(repeats ? steered(task) : task, ms, repeats);
  board.powerCycle();
  while (beats.length < length + STEPS) {
    if (!board.timers.runNext(Infinity))
      throw new Error(`${path} stopped after ${beats.length} steps; it must steer itself`);
  }

  const calls = [`note(${beats[length - 1].at})`, "measuring=true", `note(${beats.at(-1).at})`];
  const { steps, blocks } = await measure({ program, isPixl: false, before, calls }, calibration);
  return {
    steps: steps.map((units, index) => ({ units, bytes: beats[length + index].bytes })),
    blocks: blocks[0],
  };
}
