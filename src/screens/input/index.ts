import { Layout } from "../../../hal/buttons";
import type { Context } from "../../context";
import type { Screensaver } from "../screensaver";
import type { Navigation } from "../transitions";
import { listenForGestures } from "./gestures";
import { TWO_BUTTONS } from "./two-buttons";

/** Screens know only presses of a pad's buttons. Controls that lack some make them out of taps and holds. */
export function listenToPlayer(context: Context, navigation: Navigation, screensaver: Screensaver) {
  const { buttons } = context.board;
  if (buttons.layout === Layout.TwoButtons) listenForGestures(buttons, navigation, screensaver, TWO_BUTTONS);
  else buttons.listen(screensaver.press);
}
