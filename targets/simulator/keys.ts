import { type ButtonName } from "../formats/replay";
import { MODES } from "../edition/modes";
import type { Handheld } from "./handheld";

/** Keys by the names that both Node's readline and a browser give on a US keyboard, once in lower case. */
const KEYS: Record<ButtonName, string[]> = {
  up: ["up", "arrowup", "w", "1"],
  down: ["down", "arrowdown", "s", "4"],
  left: ["left", "arrowleft", "a"],
  right: ["right", "arrowright", "d", "2"],
  action: ["space", " ", "return", "enter", "3"],
  "rival-left": ["n"],
  "rival-right": ["m"],
};

export const buttonForKey = (key: string) =>
  (Object.keys(KEYS) as ButtonName[]).find((button) => KEYS[button].includes(key.toLowerCase()));

/** Letters are those in that place on a US keyboard. */
export interface KeyHelp {
  keys: string[];
  does: string;
}

const does = (text: string, keys: string): KeyHelp => ({ keys: keys.split(" "), does: text });
const WAYS = "← ↑ ↓ → W A S D";

function twoPlayers(handheld: Handheld, isCorners: boolean) {
  const turns = (player: number, keys: string) => does(`P${player} turns left, right`, keys);
  if (isCorners) return [turns(1, "A S"), turns(2, "Enter →")];
  return handheld.has("rival-left")
    ? [does("P1 steers", WAYS), turns(2, "N M")]
    : [turns(1, "A W"), turns(2, "↓ →")];
}

/** What another program does with the buttons is its own affair. */
function buttonNames(handheld: Handheld, isCorners: boolean) {
  const ways = isCorners ? does("Up, Right, Down", "↑ → ↓") : does("the four ways", WAYS);
  const rival = handheld.has("rival-left") ? [does("RivalLeft, RivalRight", "N M")] : [];
  return [ways, does("Action", "Space"), ...rival];
}

/** What the keys do now: in the mode that is in play or about to resume, or else in the menus. */
export function keyHelp(handheld: Handheld): KeyHelp[] {
  const { snake, config } = handheld;
  const isCorners = config.wiring.controls === "corners";
  if (!snake) return buttonNames(handheld, isCorners);
  const { screen } = snake.status();
  if (!["play", "pause", "between", "ready"].includes(screen)) {
    const ways = isCorners ? [does("buttons 1 and 4", "↑ ↓"), does("button 2", "→")] : [does("menu", WAYS)];
    return [...ways, does(isCorners ? "button 3, play" : "play, choose", "Space")];
  }
  const isDuel = MODES[snake.setting("mode")] === "blockade-2p";
  const solo = isCorners ? does("turn left, right", "← →") : does("steer", WAYS);
  const steering = isDuel ? twoPlayers(handheld, isCorners) : [solo];
  if (screen === "pause" || screen === "ready") return [...steering, does("play", "Space")];
  // Four corners leave two players no button to pause with.
  return isDuel && isCorners ? steering : [...steering, does("pause", "Space")];
}

const brightest = new WeakMap<Handheld, number>();

/** Whether the display has dimmed itself. The config sets its full light, so this goes by the most that it has seen. */
export function isDim(handheld: Handheld) {
  const light = handheld.board.panel.brightness();
  const full = Math.max(light, brightest.get(handheld) ?? 0);
  brightest.set(handheld, full);
  return light < full / 2;
}

/** Why the screen is dark or dim, if the board is resting. Ask on every frame. */
export function restNote(handheld: Handheld) {
  const { display, panel } = handheld.board;
  if (!isDim(handheld) || ("plugged" in display && !display.plugged)) return "";
  return `The board ${panel.brightness() ? "has dimmed its screen" : "is asleep"}. Press Space to wake it.`;
}
