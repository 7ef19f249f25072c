import type { ButtonName } from "../formats/replay";
import { buttonForKey } from "../simulator/keys";
import { element } from "./dom";

const SWIPE_PIXELS = 24;

/** The buttons of a standard gamepad, and its left stick. */
function heldOn(pad: Gamepad): ButtonName[] {
  const down = (...indices: number[]) => indices.some((index) => pad.buttons[index]?.pressed);
  const [x = 0, y = 0] = pad.axes;
  const isAcross = Math.abs(x) > Math.abs(y);
  const held = {
    up: down(12) || (!isAcross && y < -0.6),
    down: down(13) || (!isAcross && y > 0.6),
    left: down(14) || (isAcross && x < -0.6),
    right: down(15) || (isAcross && x > 0.6),
    action: down(0, 1, 9),
    "rival-left": down(4),
    "rival-right": down(5),
  };
  return (Object.keys(held) as ButtonName[]).filter((button) => held[button]);
}

/** Keyboard, touch and gamepad. Returns what polls the gamepads, for each frame. */
export function listenForPresses(onPress: (button: ButtonName) => void) {
  const handheld = element("handheld");
  const press = (button: ButtonName) => {
    for (const cap of handheld.querySelectorAll(`[data-button="${button}"]`)) {
      cap.classList.add("pressed");
      setTimeout(() => cap.classList.remove("pressed"), 90);
    }
    onPress(button);
  };

  addEventListener("keydown", (event) => {
    const button = buttonForKey(event.key);
    const target = event.target as HTMLElement;
    const isTaken = target.matches(
      button === "action" ? "input, select, summary, button" : "input:not([type=checkbox]), select",
    );
    if (!button || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) press(button);
  });
  // A control that was clicked would keep the focus, and with it the space bar.
  addEventListener("click", (event) => {
    const focused = document.activeElement as HTMLElement;
    if (event.detail > 0 && focused.matches("button, summary, [type=checkbox], [type=radio], [type=file]"))
      setTimeout(() => focused.blur());
  });

  for (const cap of handheld.querySelectorAll<HTMLElement>("[data-button]")) {
    const button = cap.dataset.button as ButtonName;
    cap.addEventListener("pointerdown", () => press(button));
    // A click with no pointer comes from the keyboard or a screen reader.
    cap.addEventListener("click", (event) => event.detail === 0 && press(button));
  }

  const glass = handheld.querySelector(".glass") as HTMLElement;
  let from: { x: number; y: number; swiped: boolean } | undefined;
  glass.addEventListener("pointerdown", ({ x, y, pointerId }) => {
    glass.setPointerCapture(pointerId);
    from = { x, y, swiped: false };
  });
  glass.addEventListener("pointermove", ({ x, y }) => {
    if (!from || from.swiped || Math.hypot(x - from.x, y - from.y) < SWIPE_PIXELS) return;
    press(
      Math.abs(x - from.x) > Math.abs(y - from.y)
        ? x > from.x
          ? "right"
          : "left"
        : y > from.y
          ? "down"
          : "up",
    );
    from.swiped = true;
  });
  glass.addEventListener("pointerup", () => {
    if (from && !from.swiped) press("action");
    from = undefined;
  });

  let held: ButtonName[] = [];
  return () => {
    const now = [...new Set((navigator.getGamepads?.() ?? []).flatMap((pad) => (pad ? heldOn(pad) : [])))];
    now.filter((button) => !held.includes(button)).forEach(press);
    held = now;
  };
}
