import { Button, type Buttons } from "../../../hal/buttons";
import { ScreenId } from "../navigator";
import type { Screensaver } from "../screensaver";
import type { Navigation } from "../transitions";
import { createContacts } from "./contacts";

/** Where one kind of controls differs from another. They say which of a pad's buttons is meant. */
export interface Gestures {
  /** Told first of each press. */
  begin?(): void;
  /** For a press in play, as it begins. */
  steer(button: Button): Button;
  /** In the menu and on the map of levels. Up and Down move the cursor, and Left is the value before, or the way back. */
  inList(button: Button, isHold: boolean): Button | undefined;
  turnsPage(button: Button): boolean;
}

export const isList = (screen: ScreenId) => screen === ScreenId.Menu || screen === ScreenId.LevelMap;

/** The button of a pad that a tap or a hold stands for, if any. */
export function meaningOf(gestures: Gestures, screen: ScreenId, button: Button, isHold: boolean) {
  if (screen === ScreenId.Play) return isHold ? Button.Action : undefined;
  if (isList(screen)) return gestures.inList(button, isHold);
  if (screen === ScreenId.Records) return !isHold && gestures.turnsPage(button) ? Button.Down : Button.Action;
  return isHold ? Button.Up : Button.Action;
}

/**
 * In play a press steers at once, and pauses as well if it is held. Elsewhere nothing happens until a press has
 * shown itself to be a tap, which goes on, or a hold, which leads to the menu or quits.
 */
export function listenForGestures(
  buttons: Buttons,
  { navigator, session }: Navigation,
  screensaver: Screensaver,
  gestures: Gestures,
) {
  const contacts = createContacts(navigator);

  const send = (button: Button | undefined) => {
    if (button === undefined) screensaver.restartTimer();
    else screensaver.press(button);
  };

  const begin = (button: Button) => {
    const isPlaying = navigator.id === ScreenId.Play;
    // A real Action button needs no gesture. Nor does waking the display, or ending a demo.
    if (button === Button.Action || screensaver.isResting() || (isPlaying && session.isUnattended())) {
      screensaver.press(Button.Action);
      return;
    }
    contacts.begin(button);
    if (gestures.begin) gestures.begin();
    send(isPlaying ? gestures.steer(button) : undefined);
  };

  const end = (button: Button, isHold: boolean) => {
    if (contacts.spend(button)) send(meaningOf(gestures, navigator.id, button, isHold));
  };

  buttons.listen(
    begin,
    (button) => end(button, false),
    (button) => end(button, true),
  );
}
