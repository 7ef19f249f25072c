import { Button, Layout } from "../../hal/buttons";
import { Sign } from "../views/signs";
import { backButton, hasFinger, usesHolds } from "./controls";

// How the screens tell the player which button does what.

/** By `Button`. */
const PAD_SIGNS = Sign.Right + Sign.Down + Sign.Left + Sign.Up + Sign.Action;
const CORNER_NUMBERS = "24 13";
/** Each where it is on the glass. The players face each other over the short sides. */
const TOUCH_CORNERS = "LEFT           RIGHT\nRIGHT           LEFT";

function nameOfButton(layout: Layout, button: Button) {
  if (usesHolds(layout)) return button === Button.Action ? "TAP" : "HOLD";
  return (layout === Layout.Corners ? CORNER_NUMBERS : PAD_SIGNS)[button];
}

/** "PRESS <", or "HOLD". */
export function orderTo(layout: Layout, button: Button) {
  "inline";
  return usesHolds(layout) ? nameOfButton(layout, button) : "PRESS " + nameOfButton(layout, button);
}

/** What Action does, and what one other button does. */
export function hintOf(layout: Layout, action: string, other: Button, otherAction: string) {
  const join = layout === Layout.Corners || usesHolds(layout) ? ":" : " ";
  const first = nameOfButton(layout, Button.Action) + join + action;
  return first + "  " + nameOfButton(layout, other) + join + otherAction;
}

export function menuHint(layout: Layout) {
  "inline";
  if (layout === Layout.TwoButtons) return "HOLD:OK";
  // A watch gives the room to its rows.
  if (layout === Layout.Drag) return "";
  return layout === Layout.Touch
    ? Sign.Up + "   TAP A ROW   " + Sign.Down
    : hintOf(layout, "OK", backButton(layout), "BACK");
}

export function mapHint(layout: Layout) {
  "inline";
  if (layout === Layout.TwoButtons) return "HOLD " + Sign.Left + ":BACK " + Sign.Right + ":PLAY";
  return hasFinger(layout) ? "TAP:PLAY  HOLD:BACK" : "";
}

/** Whose trail and buttons are whose when two play, each on the side where it starts. Lines of 20 letters. */
export function duelLegend(layout: Layout) {
  const trails = "P1 " + Sign.TrailOne + Sign.TrailOne + "      " + Sign.TrailTwo + Sign.TrailTwo + " P2\n";
  const line = (turn: string, one: Button, two: Button) =>
    "\n" + turn + nameOfButton(layout, one) + "      " + turn + nameOfButton(layout, two);

  if (layout === Layout.TwoButtons) return trails + "ONE BUTTON EACH. IT\nTURNS TO THE SIDE\nWITH MORE ROOM";
  if (hasFinger(layout)) return trails + "TAP YOUR OWN CORNERS\n" + TOUCH_CORNERS;
  if (layout === Layout.PadAndRival) return trails + "\nTHE          OWN\nARROWS       BUTTONS";
  if (layout === Layout.Corners)
    return trails + line("LEFT  ", Button.Up, Button.Action) + line("RIGHT ", Button.Down, Button.Right);
  return trails + line("LEFT  ", Button.Left, Button.Down) + line("RIGHT ", Button.Up, Button.Right);
}
