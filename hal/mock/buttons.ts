import { Button, type ButtonListener, type Buttons, type Finger, HOLD_MS, Layout } from "../buttons";
import { Timers } from "../virtual/timers";

const PAD = [Button.Right, Button.Down, Button.Left, Button.Up, Button.Action];

const BUTTONS_OF: Record<Layout, Button[]> = {
  [Layout.Pad]: PAD,
  [Layout.PadAndRival]: [...PAD, Button.RivalLeft, Button.RivalRight],
  [Layout.Corners]: [Button.Up, Button.Right, Button.Action, Button.Down],
  [Layout.TwoButtons]: [Button.Left, Button.Right],
  [Layout.Touch]: [Button.Finger, Button.Action],
  [Layout.Drag]: [Button.Finger, Button.Action],
};

class MockFinger implements Finger {
  x = 0;
  y = 0;
  listener?: () => void;

  onMove(listener: () => void) {
    this.listener = listener;
  }
}

export class MockButtons implements Buttons {
  readonly finger?: MockFinger;
  private listeners?: { onPress: ButtonListener; onRelease?: ButtonListener; onHold?: ButtonListener };
  /** The buttons that are down, each with the timer of its hold. */
  private readonly down = new Map<Button, number>();

  constructor(
    readonly layout: Layout,
    private readonly timers = new Timers(),
  ) {
    if (layout === Layout.Touch || layout === Layout.Drag) this.finger = new MockFinger();
  }

  listen(onPress: ButtonListener, onRelease?: ButtonListener, onHold?: ButtonListener) {
    if (this.listeners) throw new Error("two listeners");
    this.listeners = { onPress, onRelease, onHold };
  }

  has(button: Button) {
    return BUTTONS_OF[this.layout].includes(button);
  }

  /** Down and up again at once. */
  press(button: Button) {
    this.hold(button);
    this.release(button);
  }

  /** Down until `release`. */
  hold(button: Button) {
    if (!this.has(button)) throw new Error(`this layout has no button ${button}`);
    if (!this.listeners) throw new Error("nothing listens to the buttons");
    if (this.down.has(button)) return;
    const { onPress, onHold } = this.listeners;
    this.down.set(button, onHold ? this.timers.add(() => onHold(button), HOLD_MS, false) : 0);
    onPress(button);
  }

  release(button: Button) {
    const timer = this.down.get(button);
    if (timer === undefined) return;
    this.timers.remove(timer);
    this.down.delete(button);
    this.listeners?.onRelease?.(button);
  }

  /** Puts the finger down at a pixel, or moves it there. `release(Button.Finger)` lifts it. */
  touch(x: number, y: number) {
    const { finger } = this;
    if (!finger) throw new Error("this layout has no touch screen");
    const hasMoved = this.down.has(Button.Finger) && (finger.x !== x || finger.y !== y);
    finger.x = x;
    finger.y = y;
    if (hasMoved) finger.listener?.();
    else this.hold(Button.Finger);
  }
}
