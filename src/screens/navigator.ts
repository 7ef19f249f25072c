import type { Button } from "../../hal/buttons";
import { Timer } from "../../hal/clock";
import type { Context } from "../context";

/** Places in the list in `index.ts`. */
export const enum ScreenId {
  Title,
  Menu,
  Records,
  Play,
  Pause,
  Result,
  /** Only in an edition that has Adventure. */
  LevelMap,
  Ready,
}

/**
 * A function that opens a screen keeps no function in a variable of its own. That would be a cycle of references, which
 * Espruino frees only when its memory is full.
 */
export interface Screen {
  /** What `snake.status()` calls it. */
  name: string;
  /** Tells the view all that is on it. */
  draw(): void;
  /** Starts what moves on it. That waits until the picture is out. */
  start?(): void;
  /** Returns the screen to go to, if any. It is opened after the return, where the stack is shallow. */
  press(button: Button): ScreenId | void;
  /** A list on a touch screen has this. It moves the cursor to what is at a pixel, and says whether anything is. */
  point?(x: number, y: number): boolean;
}

/** Which screen is on show. Whatever is unsaved is written just after a new one's picture. */
export function createNavigator({ board, view, profile }: Context) {
  const { clock } = board;
  /** `id` has changed, and `screen` is still the old one. */
  let isBehind = false;

  const open = () => {
    "warm";
    isBehind = false;
    navigator.screen = navigator.screens[navigator.id]();
    navigator.repaint();
    // What moved on the old screen stops. A result's own animation has taken its place already.
    if (navigator.id !== ScreenId.Result) clock.cancel(Timer.Foreground);
    if (navigator.screen.start) navigator.screen.start();
    profile.flushAfter(0);
    if (board.host) board.host.stayUnlocked(navigator.id === ScreenId.Play);
  };

  const navigator = {
    /** Each opens its screen. Only the one on show exists, which spares memory. */
    screens: [] as (() => Screen)[],
    id: ScreenId.Title,
    screen: undefined as unknown as Screen,
    repaint() {
      "inline";
      navigator.screen.draw();
      view.present();
    },
    show(id: ScreenId) {
      "inline";
      navigator.id = id;
      open();
    },
    /** For a step, which must not allocate: the screen is opened from the event loop. */
    showSoon(id: ScreenId) {
      navigator.id = id;
      isBehind = true;
      clock.after(Timer.Soon, 0, navigator.catchUp);
    },
    /** Opens the screen of a `showSoon` now, unless that has been done. */
    catchUp() {
      if (isBehind) open();
    },
    press(button: Button) {
      "inline";
      if (isBehind) return;
      const next = navigator.screen.press(button);
      if (next !== undefined) navigator.show(next);
    },
  };
  return navigator;
}

export type Navigator = ReturnType<typeof createNavigator>;
