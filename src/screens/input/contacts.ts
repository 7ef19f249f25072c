import type { Button } from "../../../hal/buttons";
import type { Navigator, Screen } from "../navigator";

/** Buttons and fingers that are down. One that outlasts its screen does nothing on the next. */
export function createContacts(navigator: Navigator) {
  /** By button, the screen on which it went down, until it has done something. */
  let begunOn: (Screen | undefined)[] = [];

  return {
    begin(button: Button) {
      begunOn[button] = navigator.screen;
    },
    /** True once after each `begin`, and only on the same screen. */
    spend(button: Button) {
      const screen = begunOn[button];
      begunOn[button] = undefined;
      return screen === navigator.screen;
    },
    forgetAll() {
      begunOn = [];
    },
  };
}
