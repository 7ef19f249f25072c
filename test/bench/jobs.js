import { CORE_MODES, MODES } from "../../targets/edition/modes";
import { Film } from "../support/film";
import { bundleFor, configOf } from "../support/handheld";
import { ESPRUINO } from "../support/needs";
import {
  aroundAdventure,
  eachField,
  firstPresses,
  grown,
  laterBoot,
  longSnake,
  lost,
  menuAfterDuel,
  menuOf,
  oldSave,
  played,
} from "../support/sessions";
import { timeAwake } from "./battery";
import { timeBuzzerMenu } from "./buzzer-menu";
import { blocksGained } from "./memory";
import { hasPeer, timePeerStep, timeShowMenu } from "./peers";
import { timePlainStep } from "./plain-step";
import { timeStatements } from "./statements";
import { timeFilm } from "./time-film";
import { timeUnluckyStart } from "./unlucky-start";

const each = (values, entry) => Object.fromEntries(values.map(entry));

/** By name, how to film each session of play. */
function stepSessions(device) {
  const steps = device.board === "pixl" ? 300 : 120;
  return {
    ...each([20, 100, 300], (length) => [
      `classic at ${length}`,
      () => grown(device, "classic", length, steps),
    ]),
    "classic from 351 to the win": () => grown(device, "classic", 351),
    ...each(["campaign", "demo"], (mode) => [`${mode} at 300`, () => grown(device, mode, 300, steps)]),
    ...each(["blockade-1p", "blockade-2p"], (mode) => [mode, () => played(device, mode, steps / 2)]),
    rush: () => played(device, "rush", steps),
    "blockade-1p, skill 3": () => played(device, "blockade-1p", steps, { skill: 2 }),
    ...each([1, 16, 24], (level) => [
      `adventure, level ${level}`,
      () => played(device, "adventure", 45, { level: level - 1 }),
    ]),
  };
}

/** By name, how to film each session of presses. */
const pressSessions = (device) => ({
  "first presses": () => firstPresses(device),
  "a later boot": () => laterBoot(device),
  "menu after a duel": () => menuAfterDuel(device),
  "long snake": () => longSnake(device),
  "old save": () => oldSave(device),
  "each maze": () => eachField(device, "classic", "maze"),
  "each level": () => eachField(device, "campaign", "level"),
  "each arena": () => eachField(device, "blockade-1p", "arena"),
  ...each(MODES, (mode) => [`menu of ${mode}`, () => menuOf(device, mode)]),
  ...each(MODES, (mode) => [
    `a lost game of ${mode}`,
    () => (mode === "adventure" ? aroundAdventure(device, 24) : lost(device, mode)),
  ]),
});

/** By name, the measurements that need no film. */
function figures(device) {
  const isPixl = device.board === "pixl";
  return {
    "plain step": () => timePlainStep(device),
    ...(hasPeer(device) && { "peer's step": () => timePeerStep(device) }),
    ...(isPixl && {
      "peer's menu": () => timeShowMenu(device),
      "unlucky start": () => timeUnluckyStart(device),
      "menu with a buzzer": () => timeBuzzerMenu(device),
      battery: () => timeAwake(device),
      statements: () => timeStatements(device),
    }),
    ...(isPixl && ESPRUINO && { "blocks gained": () => blocksGained(device.board, device.bundle) }),
  };
}

/** A default bundle leaves out the modes that do not fit. A session that is named for one of those gets its own. */
async function withModeOf(session, device) {
  const mode = MODES.find((each) => !CORE_MODES.includes(each) && session.includes(each));
  if (!mode || new Film(device).handheld.modes.includes(mode)) return device;
  const config = configOf({ board: device.board, ...device.wiring, modes: `classic,campaign,${mode}` });
  return { ...device, bundle: await bundleFor(config) };
}

/** All that can be measured on a device. A job's `run` needs the device's `bundle`, and may return a promise. */
export function jobsOf(device) {
  const timed = (sessionsOf, kind) =>
    Object.keys(sessionsOf(device)).map((name) => ({
      name,
      kind,
      async run(profile) {
        const fitted = await withModeOf(name, device);
        return timeFilm(fitted, sessionsOf(fitted)[name](), profile);
      },
    }));
  return [
    ...Object.entries(figures(device)).map(([name, run]) => ({ name, kind: "figure", run })),
    ...timed(pressSessions, "presses"),
    ...timed(stepSessions, "steps"),
  ].map((job) => ({
    ...job,
    device,
    id: `${device.id}: ${job.name}`,
    isUsual: device.usual.test(job.name),
  }));
}
