import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { setImmediate as breathe } from "node:timers/promises";
import { Command, Option } from "commander";
import { MODES } from "../../targets/edition/modes";
import { follow } from "../pixl/rig/follow";
import { Pixl } from "../pixl/rig/pixl";
import { createProfiler } from "../pixl/rig/profile";
import { bundleFor, configOf } from "../support/handheld";
import { ESPRUINO, onPath, PIXL } from "../support/needs";
import {
  eachField,
  firstPresses,
  grown,
  hasSetting,
  longSnake,
  lost,
  menuOf,
  oldSave,
  played,
} from "../support/sessions";
import { calibrate, countUnits } from "./callgrind";
import { blocksGained } from "./memory";
import { timeShowMenu, timeTutorial } from "./peers";
import { timePlainStep } from "./plain-step";
import { report } from "./report";

const options = new Command("npm run bench --")
  .addOption(new Option("--board <name>", "one board only").choices(["pixl", "esp32"]))
  .option("--only <pattern>", "only the sessions whose names match; --list names them", RegExp)
  .option("--list", "name the sessions, and run none")
  .option(
    "--all",
    "play every session on the ESP32 too; print every press, and each session's stack and blocks",
  )
  .option(
    "--profile <pattern>",
    'profile the Pixl.js in the presses and boots so named, in each "step", or each "meal"',
    RegExp,
  )
  .option("--bundle <file>", "measure this bundle for --board, and not the source's")
  .option("--tutorial <file>", "also measure tutorials/Snake.md of espruino/EspruinoDocs")
  .parse()
  .opts();

/** The sessions that an ESP32 plays unless more are asked for. */
const BRIEF = /first presses|long snake|old save| at \d+$/;

/** By name: how to film each session. Callgrind is slow, so an ESP32 takes fewer steps. */
function sessionsOf(device) {
  const count = device.board === "pixl" ? 300 : 120;
  const each = (values, entry) => Object.fromEntries(values.map(entry));
  const ifItHas = (setting, sessions) => hasSetting(device, setting) && sessions;
  const steps = {
    ...each([20, 100, 300], (length) => [
      `classic at ${length}`,
      () => grown(device, "classic", length, count),
    ]),
    "classic from 351 to the win": () => grown(device, "classic", 351),
    ...each(["campaign", "demo"], (mode) => [`${mode} at 300`, () => grown(device, mode, 300, count)]),
    ...each(["blockade-1p", "blockade-2p"], (mode) => [mode, () => played(device, mode, count / 2)]),
    ...ifItHas("skill", { "blockade-1p, skill 3": () => played(device, "blockade-1p", count, { skill: 2 }) }),
  };
  const presses = {
    "first presses": () => firstPresses(device),
    "long snake": () => longSnake(device),
    "old save": () => oldSave(device),
    "each maze": () => eachField(device, "classic", "maze"),
    "each level": () => eachField(device, "campaign", "level"),
    ...ifItHas("arena", { "each arena": () => eachField(device, "blockade-1p", "arena") }),
    ...each(MODES, (mode) => [`menu of ${mode}`, () => menuOf(device, mode)]),
    ...each(MODES, (mode) => [`a lost game of ${mode}`, () => lost(device, mode)]),
  };
  const isWanted = ([name]) => device.board === "pixl" || options.all || options.only || BRIEF.test(name);
  return Object.entries({ ...presses, ...steps })
    .filter(isWanted)
    .map(([name, film]) => ({
      board: device.board,
      name,
      film,
      isOfSteps: name in steps,
    }));
}

function createPixlTimer(profiler) {
  const firmwareStart = Pixl.boot(" ").idleSince;
  return (film) => {
    const lastStep = film.shots.findLast(({ kind }) => kind === "step");
    let blocks;
    const pixl = follow(film, (shot, pixl, work) => {
      if (shot.kind === "boot") pixl.runUntil(firmwareStart - 10);
      if (
        options.profile?.test(
          shot.name ?? (shot.kind !== "step" ? "" : shot.isMeal ? "step with a meal" : "step"),
        )
      )
        profiler.watch(pixl, work);
      else work();
      if (shot === lastStep) blocks = pixl.memory().blocks;
    });
    if (pixl.exceptions.length > 0) console.error(`exceptions: ${pixl.exceptions.join("; ")}`);
    for (const shot of film.shots) shot.cost = shot.ms - (shot.kind === "boot" ? firmwareStart : 0);
    return { stackLeft: pixl.stackLeft, blocks };
  };
}

/** The emulator works in this process, and callgrind in others meanwhile. */
async function inLanes(count, items, work) {
  const queue = [...items];
  const lane = async () => {
    for (let item = queue.shift(); item; item = queue.shift()) await work(item).then(breathe);
  };
  await Promise.all(Array.from({ length: count }, lane));
}

async function main() {
  if (options.bundle && !options.board) throw new Error("--bundle needs --board");
  const boards = options.board ? [options.board] : ["pixl", "esp32"];
  if (boards.includes("pixl") && !PIXL)
    throw new Error(
      "the Pixl.js's figures need its firmware and Unicorn (docs/testing.md); or use --board esp32",
    );
  if (boards.includes("esp32") && !(ESPRUINO && onPath("valgrind")))
    throw new Error(
      "the ESP32's figures need valgrind and Espruino's Linux build (docs/testing.md); or use --board pixl",
    );

  const bundles = {};
  for (const board of boards)
    bundles[board] = options.bundle
      ? readFileSync(options.bundle, "utf8")
      : await bundleFor(configOf({ board }));
  const runs = boards
    .flatMap((board) => sessionsOf({ board, bundle: bundles[board] }))
    .filter(({ name }) => options.only?.test(name) ?? true);
  if (options.list) return console.log([...new Set(runs.map(({ name }) => name))].join("\n"));
  if (runs.length === 0) throw new Error(`no session matches ${options.only}; --list names them`);

  const profiler = bundles.pixl && createProfiler();
  const calibration = bundles.esp32 && (await calibrate());
  const timePixl = bundles.pixl && createPixlTimer(profiler);
  const measure = (board, lanes, work) =>
    inLanes(
      lanes,
      runs.filter((run) => run.board === board),
      async (run) => {
        try {
          const film = run.film();
          Object.assign(run, await work(film), { shots: film.shots });
        } catch (error) {
          console.error(`${run.name}, ${board}: ${error.message}`);
          process.exitCode = 1;
        }
      },
    );
  await Promise.all([
    measure("esp32", availableParallelism(), (film) => countUnits(film, calibration)),
    measure("pixl", 1, timePixl),
  ]);

  report(
    runs.filter(({ shots }) => shots),
    {
      all: options.all,
      sizes: Object.fromEntries(boards.map((board) => [board, bundles[board].length])),
      gained: ESPRUINO && !options.only ? await blocksGained(boards[0], bundles[boards[0]]) : undefined,
      plainStep: bundles.pixl && timePlainStep(bundles.pixl),
      peers: {
        menu: bundles.pixl && !options.only ? timeShowMenu() : undefined,
        step: bundles.pixl && options.tutorial && timeTutorial(options.tutorial),
      },
    },
  );
  if (options.profile && profiler) console.log(`\n${profiler.report(30)}`);
}

await main().catch((error) => {
  console.error(`error: ${error.message}`);
  process.exit(1);
});
