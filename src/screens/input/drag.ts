import { Button, type Finger } from "../../../hal/buttons";
import type { Context } from "../../context";
import { createStroke } from "../../steering/stroke";
import { ScreenId } from "../navigator";
import type { Screensaver } from "../screensaver";
import type { Navigation } from "../transitions";
import { createContacts } from "./contacts";
import { isList, meaningOf } from "./gestures";
import { createTouchGestures } from "./touch";

/**
 * A watch's controls. In play a stroke steers as it goes, and a finger may rest on the glass. Elsewhere taps and holds
 * are those of any touch screen, and a stroke moves through a list.
 */
export function listenForDrags(
  context: Context,
  navigation: Navigation,
  { press }: Screensaver,
  finger: Finger,
) {
  const { navigator, session } = navigation;
  const touch = createTouchGestures(context, navigation, finger);
  const stroke = createStroke();
  const contacts = createContacts(navigator);
  let landedX = 0;
  let landedY = 0;

  const isPlaying = () => navigator.id === ScreenId.Play;

  const begin = (button: Button) => {
    contacts.begin(button);
    if (button === Button.Finger) {
      landedX = finger.x;
      landedY = finger.y;
      stroke.begin(landedX, landedY);
      touch.begin!();
    }
    if (!isPlaying()) return;
    // In play it acts now, and not when it ends.
    contacts.spend(button);
    if (button === Button.Action || session.isUnattended()) press(Button.Action);
    else if (session.game.hasTwoPlayers) press(touch.steer(button));
  };

  const leaf = (way: Button) => {
    const isSideways = way === Button.Left || way === Button.Right;
    if (navigator.id === ScreenId.Menu && isSideways) navigator.screen.point!(landedX, landedY);
    if (isList(navigator.id)) press(way);
    // Pages follow the finger, so a stroke up brings the next.
    else if (navigator.id === ScreenId.Records) press(way ^ 2);
  };

  const move = () => {
    "warm";
    if (!stroke.follow(finger.x, finger.y)) return;
    // The first four buttons are the directions.
    const way = stroke.way as number;
    if (contacts.spend(Button.Finger)) leaf(way);
    else if (isPlaying() && !session.isUnattended() && !session.game.hasTwoPlayers) press(way);
  };

  const endTouch = (isHold: boolean) => {
    if (!contacts.spend(Button.Finger)) return;
    const meaning = meaningOf(touch, navigator.id, Button.Finger, isHold);
    if (meaning !== undefined) press(meaning);
  };

  /** The button pauses as it goes down, but starts as it comes up: the long press that leaves the app must start nothing. */
  const release = (button: Button) => {
    if (button === Button.Finger) endTouch(false);
    else if (contacts.spend(button)) {
      // PLAY is at the top of the menu.
      if (navigator.id === ScreenId.Menu) navigator.screen.point!(0, 0);
      press(Button.Action);
    }
  };

  // Locking lifts the finger, and that is no tap.
  context.board.host!.onAway(contacts.forgetAll);
  finger.onMove(move);
  context.board.buttons.listen(begin, release, (button) => {
    if (button === Button.Finger) endTouch(true);
  });
}
