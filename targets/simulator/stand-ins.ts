import { HOLD_MS, SETTLE_MS } from "../../hal/buttons";
import type { TouchModule } from "../../hal/virtual/touch-module";
import { nameOfMode } from "../edition/modes";
import type { Handheld } from "./handheld";
import type { Move } from "./moves";
import type { Way } from "./thumb";

// Keys, the library and replays name a pad's buttons. Where the controls lack one, a tap or a hold stands in for it.

const TAP_MS = 15;
const LONG_MS = HOLD_MS + 10;
/** By then a driver has seen that a contact is open, or that a finger is gone. */
const LIFT_MS = SETTLE_MS + 11;

/** Another program is steered as the game is in play. */
const screenOf = ({ snake }: Handheld) => snake?.status().screen ?? "play";

export const isPlaying = (handheld: Handheld) => ["play", "demo"].includes(screenOf(handheld));

/** The screens on which taps move, and a hold chooses. */
export const LISTS = ["menu", "records", "map"];

export const isDuel = ({ snake }: Handheld) => nameOfMode(snake?.setting("mode") ?? 0) === "blockade-2p";

/** A move that takes so long. */
const lasting = (ms: number, act: () => void) => () => {
  act();
  return ms;
};

export const lift = (screen: TouchModule) => lasting(LIFT_MS, () => screen.lift());

export const tap = (screen: TouchModule, x: number, y: number, ms = TAP_MS): Move[] => [
  lasting(ms, () => screen.touch(x, y)),
  lift(screen),
];

/** Which of two buttons does what `button` does on a pad, and whether it must be held. */
export function onTwoButtons(handheld: Handheld, button: Way | "action") {
  const side = button === "left" || button === "up" ? ("left" as const) : ("right" as const);
  if (button === "left" || button === "right") return { side, isLong: false };
  const holdIsAction = isPlaying(handheld) || LISTS.includes(screenOf(handheld));
  return { side, isLong: holdIsAction === (button === "action") };
}

/** Closes a switch and opens it again, and gives the firmware time to see both. */
export const click = (drive: (isClosed: boolean) => void, isLong: boolean): Move[] => [
  lasting(isLong ? LONG_MS : TAP_MS, () => drive(true)),
  lasting(LIFT_MS, () => drive(false)),
];

/** In the menu Right changes a value as Action does, and a touch screen comes with that button. */
export const isAction = (handheld: Handheld, way: Way) => way === "right" && screenOf(handheld) === "menu";

/** The touch that does what an arrow does on a pad. */
export function onTouchScreen(handheld: Handheld, screen: TouchModule, way: Way): Move[] {
  const { width, height } = handheld.config.wiring;
  const [middle, right, bottom] = [width >> 1, width - 1, height - 1];
  if (screenOf(handheld) === "play" && isDuel(handheld)) {
    const [x, y] = { left: [0, 0], up: [0, bottom], down: [right, bottom], right: [right, 0] }[way];
    return tap(screen, x, y);
  }
  if (isPlaying(handheld)) {
    const head = { x: middle, y: height >> 1 };
    const [x, y] = { left: [0, head.y], up: [head.x, 0], down: [head.x, bottom], right: [right, head.y] }[
      way
    ];
    return tap(screen, x, y);
  }
  const isUpOrDown = way === "up" || way === "down";
  if (screenOf(handheld) === "menu")
    return tap(screen, middle, way === "down" ? bottom : 0, way === "left" ? LONG_MS : TAP_MS);
  if (screenOf(handheld) === "records") return tap(screen, middle, isUpOrDown ? 0 : bottom);
  return tap(screen, middle, height >> 1, isUpOrDown ? LONG_MS : TAP_MS);
}
