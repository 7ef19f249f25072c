import { Layout } from "../../../hal/buttons";
import type { Context } from "../../context";
import type { Screensaver } from "../screensaver";
import type { Navigation } from "../transitions";
import { listenForDrags } from "./drag";
import { listenForGestures } from "./gestures";
import { createTouchGestures } from "./touch";
import { TWO_BUTTONS } from "./two-buttons";

/** Screens know only presses of a pad's buttons. Controls that lack some make them out of taps and holds. */
export function listenToPlayer(context: Context, navigation: Navigation, screensaver: Screensaver) {
  const { buttons } = context.board;
  if (buttons.layout === Layout.TwoButtons) listenForGestures(buttons, navigation, screensaver, TWO_BUTTONS);
  else if (buttons.layout === Layout.Touch)
    listenForGestures(
      buttons,
      navigation,
      screensaver,
      createTouchGestures(context, navigation, buttons.finger!),
    );
  else if (buttons.layout === Layout.Drag) listenForDrags(context, navigation, screensaver, buttons.finger!);
  else buttons.listen(screensaver.press);
}
