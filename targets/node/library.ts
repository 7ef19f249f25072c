import { modeOfPack } from "../edition/own-levels";
import { pictureOf, toRgba, toText } from "../../hal/virtual/picture";
import { Arena } from "../formats/level";
import { locate } from "../compiler/locate";
import { BUTTONS, parseSetting, REPLAY_LIMITS, type ReplayEvent, type Setup } from "../formats/replay";
import { quoted, suggestion } from "../formats/user-error";
import { Handheld } from "../simulator/handheld";
import { replayConfig } from "../simulator/playback";
import type * as Public from "../simulator/public";
import { record } from "../simulator/recorder";
import { isPlaying } from "../simulator/stand-ins";
import { buildBundle } from "./build/firmware";
import { packMazes, packPath } from "./build/levels";
import { nodeRealm } from "./realm";

const SETTINGS = [
  "board",
  "controls",
  "modes",
  "seed",
  "mode",
  "maze",
  "level",
  "speed",
  "skill",
  "arena",
  "rival",
] as const;

/** The slowest beat, with the wait after a pause, is far shorter. */
const LONGEST_STEP_MS = 10_000;

function setupFrom({ levels, mazes, ...options }: Public.Options): Setup {
  const setup: Setup = levels === undefined ? {} : { campaign: packPath(levels) };
  if (mazes !== undefined) setup.mazes = packMazes(mazes);
  for (const [name, value] of Object.entries(options)) {
    const key = SETTINGS.find((each) => each === name);
    if (!key)
      throw new TypeError(
        `${quoted(name)} is not an option; ${suggestion(name, [...SETTINGS, "levels", "mazes"])}`,
      );
    if (value === undefined) continue;
    const word = typeof value === "boolean" ? (value ? "yes" : "no") : String(value);
    Object.assign(setup, { [key]: parseSetting(key, word, (cause) => new RangeError(`${key}: ${cause}`)) });
  }
  if (setup.campaign ?? setup.level) setup.mode ??= modeOfPack(setup.campaign);
  return setup;
}

export const createHandheld: typeof Public.createHandheld = async (options = {}) => {
  const setup = setupFrom(options);
  const config = replayConfig(setup, "createHandheld");
  const { code, map } = await buildBundle(config, setup.campaign);
  const handheld = new Handheld(config, code, nodeRealm, setup);
  handheld.board.onError = (error) => {
    throw new Error(`the game threw ${locate(error, map)}`);
  };
  const replay = record(handheld);
  const snake = handheld.switchOn().snake!;
  // A copy, since the firmware's objects are of another realm and equal none of the caller's.
  const status = () => structuredClone(snake.status()) as Public.Status;
  // The firmware draws and saves from timers, just after a press or a step.
  const finishMillisecond = () => handheld.runUntil(Math.floor(handheld.now) + 1);
  /** A turn counts as it begins. Any other tap or hold counts when it ends, so that time is let pass. */
  const perform = (event: ReplayEvent, steers: boolean) => {
    const isTurn = steers && isPlaying(handheld);
    handheld.apply(event);
    if (!isTurn) handheld.finishMoves();
    finishMillisecond();
  };

  return {
    get now() {
      return handheld.now;
    },
    press(button) {
      if (!BUTTONS.includes(button))
        throw new RangeError(
          `${quoted(String(button))} is not a button; ${suggestion(String(button), BUTTONS)}`,
        );
      if (!handheld.has(button))
        throw new RangeError(`this handheld has no ${button} button; create it with rival: true`);
      perform({ at: handheld.now, kind: "press", button }, button !== "action");
    },
    tap(x, y) {
      const { controls, width, height } = config.wiring;
      if (controls !== "touch" && controls !== "drag")
        throw new RangeError('this handheld has no touch screen; create it with board: "cyd"');
      if (![x, y].every(Number.isInteger) || x < 0 || y < 0 || x >= width || y >= height)
        throw new RangeError(
          `tap takes a pixel from 0, 0 to ${width - 1}, ${height - 1}, not ${String(x)}, ${String(y)}`,
        );
      perform({ at: handheld.now, kind: "tap", x, y }, true);
    },
    advance(ms) {
      if (!Number.isInteger(ms) || ms < 0 || ms > REPLAY_LIMITS.ms)
        throw new RangeError(
          `advance takes whole milliseconds from 0 to ${REPLAY_LIMITS.ms}, not ${String(ms)}`,
        );
      handheld.runUntil(handheld.now + ms);
    },
    step() {
      const before = snake.status();
      const limit = handheld.now + LONGEST_STEP_MS;
      const isWaiting = ({ screen, steps } = snake.status()) =>
        (screen === "play" || screen === "demo") && steps === before.steps;
      while (isWaiting() && handheld.board.timers.runNext(limit));
      finishMillisecond();
      return status();
    },
    status,
    map: () =>
      Array.from({ length: Arena.Height }, (_, y) => [
        ...snake.map.subarray(y * Arena.Width, (y + 1) * Arena.Width),
      ]),
    screen: () => toText(pictureOf(handheld.board.panel)),
    picture() {
      const picture = pictureOf(handheld.board.panel);
      return { width: picture.width, height: picture.height, data: toRgba(picture, handheld.facts.palette) };
    },
    replay: () => replay(),
  };
};
