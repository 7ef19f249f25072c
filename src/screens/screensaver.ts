import type { Button } from "../../hal/buttons";
import { Timer } from "../../hal/clock";
import { Light } from "../../hal/display";
import type { Context } from "../context";
import { Setting } from "../save/format";
import { ScreenId } from "./navigator";
import type { Navigation } from "./transitions";

/** Without a press the display dims, and then goes off. */
const DIM_AFTER_MS = 60000;
const THEN_OFF_AFTER_MS = 30000;
const CHECK_WIRES_MS = 1000;

/** Stops play that nobody is looking at, or that nobody can see, and rests the display. */
export function createScreensaver({ board, edition, profile }: Context, navigation: Navigation) {
  const { display, clock, power } = board;
  const { session, navigator, transitions } = navigation;
  let isResting = false;
  let wokeAt = 0;
  let isDisplayLost = false;

  const setLight = (level: Light) => {
    display.setLight(level);
    power.backlight(level === Light.On && !!profile.get(Setting.Backlight));
  };

  const stopPlay = () => {
    if (navigator.id === ScreenId.Play) navigator.show(transitions.interrupt());
  };

  const checkWires = () => {
    "warm";
    if (isDisplayLost) stopPlay();
    // In play every step is a check already.
    if (isDisplayLost || navigator.id !== ScreenId.Play) isDisplayLost = !display.poll();
  };

  /** The wait ends on a whole second since waking, which replays rely on. A host rests the display itself. */
  const restartTimer = () =>
    board.host
      ? undefined
      : clock.after(Timer.Idle, DIM_AFTER_MS - (Math.round((clock.now() - wokeAt) * 1000) % 1000), dim);

  const dim = () => {
    const isDemo = navigator.id === ScreenId.Play && session.isUnattended();
    // A demo that somebody asked for runs to its end.
    if (isDemo && !transitions.isAttractMode) restartTimer();
    else {
      if (edition.dimmingEndsDemo || !isDemo) stopPlay();
      // Nothing moves on a dim title.
      if (navigator.id === ScreenId.Title) clock.cancel(Timer.Foreground);
      isResting = true;
      setLight(Light.Dim);
      clock.after(Timer.Idle, THEN_OFF_AFTER_MS, sleep);
    }
  };

  const sleep = () => {
    "cold";
    stopPlay();
    setLight(Light.Off);
    clock.cancel(Timer.Foreground);
    if (display.isWired) clock.cancel(Timer.Heartbeat);
    profile.flush();
    power.sleep();
  };

  const wake = () => {
    isResting = false;
    wokeAt = clock.now();
    if (display.isWired) clock.every(Timer.Heartbeat, CHECK_WIRES_MS, checkWires);
    setLight(Light.On);
    restartTimer();
  };

  return {
    wake,
    restartTimer,
    /** The display is dim or off, and the next press only wakes it. */
    isResting: () => isResting,
    /** The display says this in the middle of a step, which must finish first. */
    displayLost() {
      isDisplayLost = true;
      if (navigator.id === ScreenId.Play) clock.after(Timer.Foreground, 0, stopPlay);
    },
    /** Passes a press on to the screen, unless the player could not see what it would do. */
    press(button: Button) {
      "inline";
      if (isResting) {
        wake();
        // Opened again, so that it moves, and starts its demo in time.
        if (navigator.id === ScreenId.Title) navigator.show(ScreenId.Title);
      } else {
        if (!(display.isWired && isDisplayLost)) navigator.press(button);
        restartTimer();
      }
    },
  };
}

export type Screensaver = ReturnType<typeof createScreensaver>;
