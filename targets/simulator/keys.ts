import type { Wiring } from "../../hal/wiring";
import { type ButtonName } from "../formats/replay";
import type { Handheld } from "./handheld";
import { isDuel, LISTS } from "./stand-ins";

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

function forTwoPlayers(handheld: Handheld) {
  const { controls } = handheld.config.wiring;
  const turns = (player: number, keys: string) => does(`P${player} turns left, right`, keys);
  if (controls === "two-buttons") return [does("P1 turns", "A"), does("P2 turns", "→")];
  if (controls === "corners") return [turns(1, "A S"), turns(2, "Enter →")];
  return handheld.has("rival-left")
    ? [does("P1 steers", WAYS), turns(2, "N M")]
    : [turns(1, "A W"), turns(2, "↓ →")];
}

function forOnePlayer({ controls }: Wiring) {
  if (controls === "touch") return [does("tap on that side of the head", WAYS)];
  return [
    controls === "corners" || controls === "two-buttons"
      ? does("turn left, right", "← →")
      : does("steer", WAYS),
  ];
}

const TAP_OR_HOLD = [does("tap", "Space ← →"), does("hold", "↑ ↓")];

function forMenus({ controls }: Wiring, screen: string) {
  const isList = LISTS.includes(screen);
  if (controls === "corners")
    return [does("buttons 1 and 4", "↑ ↓"), does("button 2", "→"), does("button 3, play", "Space")];
  if (usesHolds(controls) && !isList) return TAP_OR_HOLD;
  if (controls === "two-buttons") return [does("tap", "← ↑ ↓ →"), does("hold", "Space")];
  return [does("menu", WAYS), does("play, choose", "Space")];
}

const usesHolds = (controls: Wiring["controls"]) => ["two-buttons", "touch", "drag"].includes(controls);

/** What another program does with the buttons is its own affair. */
function buttonNames(handheld: Handheld) {
  const { controls } = handheld.config.wiring;
  if (controls === "two-buttons") return [does("Left, Right", "← →"), does("hold Right", "Space")];
  if (controls === "touch") return [does("tap that edge", WAYS), does("Action", "Space")];
  const ways = controls === "corners" ? does("Up, Right, Down", "↑ → ↓") : does("the four ways", WAYS);
  const rival = handheld.has("rival-left") ? [does("RivalLeft, RivalRight", "N M")] : [];
  return [ways, does("Action", "Space"), ...rival];
}

/** What the keys do now: in the mode that is in play or about to resume, or else in the menus. */
export function keyHelp(handheld: Handheld): KeyHelp[] {
  const { wiring } = handheld.config;
  if (!handheld.snake) return buttonNames(handheld);
  const { screen } = handheld.snake.status();
  if (!["play", "pause", "between", "ready"].includes(screen)) return forMenus(wiring, screen);
  const isWaiting = screen === "pause" || screen === "ready";
  if (isWaiting && usesHolds(wiring.controls)) return TAP_OR_HOLD;
  const steering = isDuel(handheld) ? forTwoPlayers(handheld) : forOnePlayer(wiring);
  if (isWaiting) return [...steering, does("play", "Space")];
  // Four corners leave two players no button to pause with.
  if (isDuel(handheld) && wiring.controls === "corners") return steering;
  return [...steering, does(wiring.controls === "two-buttons" ? "hold → to pause" : "pause", "Space")];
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
