import { Button, type Finger } from "../../../hal/buttons";
import type { Context } from "../../context";
import { createStroke } from "../../steering/stroke";
import { type Screen, ScreenId } from "../navigator";
import type { Screensaver } from "../screensaver";
import type { Navigation } from "../transitions";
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
  /** By button, the screen on which it went down, until it has done something. */
  const begunOn: (Screen | undefined)[] = [];
  let landedX = 0;
  let landedY = 0;

  const isPlaying = () => navigator.id === ScreenId.Play;
  const isInList = () => navigator.id === ScreenId.Menu || navigator.id === ScreenId.LevelMap;

  /** True once for each press, and only on the screen where it began. */
  const spend = (button: Button) => {
    const screen = begunOn[button];
    begunOn[button] = undefined;
    return screen === navigator.screen;
  };

  const begin = (button: Button) => {
    begunOn[button] = isPlaying() ? undefined : navigator.screen;
    if (button === Button.Finger) {
      landedX = finger.x;
      landedY = finger.y;
      stroke.begin(landedX, landedY);
      touch.begin!();
    }
    if (!isPlaying()) return;
    if (button === Button.Action || session.isUnattended()) press(Button.Action);
    else if (session.game.hasTwoPlayers) press(touch.steer(button));
  };

  const leaf = (way: Button) => {
    const isSideways = way === Button.Left || way === Button.Right;
    if (navigator.id === ScreenId.Menu && isSideways) navigator.screen.point!(landedX, landedY);
    if (isInList()) press(way);
    // Pages follow the finger, so a stroke up brings the next.
    else if (navigator.id === ScreenId.Records) press(way ^ 2);
  };

  const move = () => {
    "warm";
    if (!stroke.follow(finger.x, finger.y)) return;
    // The first four buttons are the directions.
    const way = stroke.way as number;
    if (spend(Button.Finger)) leaf(way);
    else if (isPlaying() && !session.isUnattended() && !session.game.hasTwoPlayers) press(way);
  };

  const endTouch = (isHold: boolean) => {
    if (!spend(Button.Finger)) return;
    if (isInList()) {
      const meaning = touch.inList(Button.Finger, isHold);
      if (meaning !== undefined) press(meaning);
    } else if (navigator.id === ScreenId.Records)
      press(!isHold && touch.turnsPage(Button.Finger) ? Button.Down : Button.Action);
    else press(isHold ? Button.Up : Button.Action);
  };

  /** The button pauses as it goes down, but starts as it comes up: the long press that leaves the app must start nothing. */
  const release = (button: Button) => {
    if (button === Button.Finger) endTouch(false);
    else if (spend(button)) {
      // PLAY is at the top of the menu.
      if (navigator.id === ScreenId.Menu) navigator.screen.point!(0, 0);
      press(Button.Action);
    }
  };

  // Locking lifts the finger, and that is no tap.
  context.board.host!.onAway(() => void begunOn.splice(0));
  finger.onMove(move);
  context.board.buttons.listen(begin, release, (button) => {
    if (button === Button.Finger) endTouch(true);
  });
}
