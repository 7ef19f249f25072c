import { HOLD_MS, SETTLE_MS } from "../../hal/buttons";
import type { TouchScreen } from "../../hal/virtual/touch-module";
import { COLUMNS } from "../../src/engine/grid";
import { aimOf } from "../../src/steering/aim";
import { layoutOf } from "../../src/views/colour/layout";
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
export const screenOf = ({ snake }: Handheld) => snake?.status().screen ?? "play";

export const isPlaying = (handheld: Handheld) => ["play", "demo"].includes(screenOf(handheld));

/** The screens on which taps move, and a hold chooses. */
export const LISTS = ["menu", "records", "map"];

export const isDuel = ({ snake }: Handheld) => nameOfMode(snake?.setting("mode") ?? 0) === "blockade-2p";

/** A move that takes so long. */
const lasting = (ms: number, act: () => void) => () => {
  act();
  return ms;
};

export const lift = (screen: TouchScreen) => lasting(LIFT_MS, () => screen.lift());

export const tap = (screen: TouchScreen, x: number, y: number, ms = TAP_MS): Move[] => [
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

/** The pixel that the game judges taps from; or, for another program, the middle of the glass. */
function aimFor({ snake, config: { wiring } }: Handheld) {
  if (!snake) return { x: wiring.width >> 1, y: wiring.height >> 1 };
  const [column, row] = snake.status().head;
  const { field, cells } = layoutOf(wiring);
  return aimOf(row * COLUMNS + column, { ...field, cellSize: cells.size }, wiring);
}

/** The touch that does what an arrow does on a pad. */
export function onTouchScreen(handheld: Handheld, glass: TouchScreen, way: Way): Move[] {
  const [right, bottom] = [handheld.config.wiring.width - 1, handheld.config.wiring.height - 1];
  const screen = screenOf(handheld);
  const tapAt = (places: Record<Way, [number, number]>) => tap(glass, ...places[way]);
  if (screen === "play" && isDuel(handheld))
    return tapAt({ left: [0, 0], up: [0, bottom], down: [right, bottom], right: [right, 0] });
  if (isPlaying(handheld)) {
    const { x, y } = aimFor(handheld);
    return tapAt({ left: [0, y], up: [x, 0], down: [x, bottom], right: [right, y] });
  }
  const isUpOrDown = way === "up" || way === "down";
  if (screen === "records") return tap(glass, 0, isUpOrDown ? 0 : bottom);
  // Below a list, a tap moves the cursor. A hold is the menu's Left, and the way back from the map.
  const holds = { menu: way === "left", map: way === "up" }[screen] ?? isUpOrDown;
  return tap(glass, way === "left" || way === "up" ? 0 : right, bottom, holds ? LONG_MS : TAP_MS);
}
