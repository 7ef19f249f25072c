import type { ButtonName } from "../../formats/replay";
import { element } from "../dom";
import type { Device, FingerMove } from "../player/device";
import { type Way, wayOf } from "./way";

const SWIPE_PIXELS = 24;

export interface Hand {
  /** Those of the device on show. */
  controls(): Device["controls"];
  press(button: ButtonName): void;
  point(way: Way): void;
  move(move: FingerMove): void;
}

/** Follows one pointer from where it went down, wherever it goes, until it lifts or is cancelled. */
function follow(
  start: PointerEvent,
  listeners: Partial<Record<"move" | "up" | "end", (event: PointerEvent) => void>>,
) {
  const following = new AbortController();
  const on = (
    type: "pointermove" | "pointerup" | "pointercancel",
    listener?: (event: PointerEvent) => void,
  ) => addEventListener(type, (event) => event.pointerId === start.pointerId && listener?.(event), following);
  const end = (event: PointerEvent) => {
    following.abort();
    listeners.end?.(event);
  };
  on("pointermove", listeners.move);
  on("pointerup", listeners.up);
  on("pointerup", end);
  on("pointercancel", end);
}

/** Where a long press means something else, a button stays down as long as the finger does. */
function listenToButton(cap: HTMLElement, hand: Hand) {
  const button = cap.dataset.button as ButtonName;
  cap.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (!["two-buttons", "drag"].includes(hand.controls())) return hand.press(button);
    hand.move({ kind: "hold", button });
    follow(event, { end: () => hand.move({ kind: "release", button }) });
  });
  // A click with no pointer comes from a screen reader.
  cap.addEventListener("click", (event) => event.detail === 0 && !event.pointerType && hand.press(button));
}

/** A swipe points a way, and a tap is Action. A finger that stays down and turns a corner points again. */
function followSwipe(start: PointerEvent, hand: Hand) {
  let from: { x: number; y: number; way?: Way } = start;
  follow(start, {
    move({ x, y }) {
      if (Math.hypot(x - from.x, y - from.y) < SWIPE_PIXELS) return;
      const way = wayOf(x - from.x, y - from.y);
      if (way !== from.way) hand.point(way);
      from = { x, y, way };
    },
    up: () => from.way ?? hand.press("action"),
  });
}

/** The firmware is told of the pixel under the finger. */
function followTouch(start: PointerEvent, hand: Hand) {
  const canvas = element<HTMLCanvasElement>("screen");
  const box = canvas.getBoundingClientRect();
  const pixel = (share: number, size: number) => Math.max(0, Math.min(size - 1, Math.floor(share * size)));
  let last = "";
  const move = (event: PointerEvent) => {
    const x = pixel((event.x - box.left) / box.width, canvas.width);
    const y = pixel((event.y - box.top) / box.height, canvas.height);
    if (last !== [x, y].join()) hand.move({ kind: "touch", x, y });
    last = [x, y].join();
  };
  move(start);
  follow(start, { move, end: () => hand.move({ kind: "lift" }) });
}

/** The handheld's own buttons and its screen, under a finger or a mouse. */
export function listenToTouch(hand: Hand) {
  for (const cap of element("handheld").querySelectorAll<HTMLElement>("[data-button]"))
    listenToButton(cap, hand);
  element("glass").addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    if (["touch", "drag"].includes(hand.controls())) followTouch(event, hand);
    else followSwipe(event, hand);
  });
  // A phone would open its menu in the middle of a long press.
  element("handheld").addEventListener("contextmenu", (event) => event.preventDefault());
}
