import { Button, Layout } from "../../hal/buttons";
import { Sign } from "../views/signs";

// How the screens tell the player which button does what.

/** By `Button`. */
const PAD_SIGNS = Sign.Right + Sign.Down + Sign.Left + Sign.Up + Sign.Action;
const CORNER_NUMBERS = "24 13";

export const nameOfButton = (layout: Layout, button: Button) =>
  (layout === Layout.Corners ? CORNER_NUMBERS : PAD_SIGNS)[button];

/** What Action does, and what one other button does. */
export function hintOf(layout: Layout, action: string, other: Button, otherAction: string) {
  const join = layout === Layout.Corners ? ":" : " ";
  const first = nameOfButton(layout, Button.Action) + join + action;
  return first + "  " + nameOfButton(layout, other) + join + otherAction;
}

/** Whose trail and buttons are whose when two play, each on the side where it starts. Lines of 20 letters. */
export function duelLegend(layout: Layout) {
  const trails = "P1 " + Sign.TrailOne + Sign.TrailOne + "      " + Sign.TrailTwo + Sign.TrailTwo + " P2\n";
  const line = (turn: string, one: Button, two: Button) =>
    "\n" + turn + nameOfButton(layout, one) + "      " + turn + nameOfButton(layout, two);

  if (layout === Layout.PadAndRival) return trails + "\nTHE          OWN\nARROWS       BUTTONS";
  if (layout === Layout.Corners)
    return trails + line("LEFT  ", Button.Up, Button.Action) + line("RIGHT ", Button.Down, Button.Right);
  return trails + line("LEFT  ", Button.Left, Button.Down) + line("RIGHT ", Button.Up, Button.Right);
}
