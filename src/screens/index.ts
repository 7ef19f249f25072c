import type { Context } from "../context";
import type { Outcome } from "../engine/tiles";
import type { Session } from "../modes/session";
import { createLevelMap } from "./level-map";
import { listenToPlayer } from "./input";
import { createMenu } from "./menu";
import { createNavigator, ScreenId } from "./navigator";
import { openPause } from "./pause";
import { createPlay } from "./play";
import { openReady } from "./ready";
import { createRecords } from "./records";
import { createResult } from "./result";
import { createScreensaver } from "./screensaver";
import { openTitle } from "./title";
import { createTransitions, type Navigation } from "./transitions";

/** Wires the screens together. */
export function createScreens(context: Context, session: Session) {
  const { board, edition, profile } = context;
  const navigator = createNavigator(context);
  const navigation: Navigation = { session, navigator, transitions: createTransitions(context, session) };
  const screensaver = createScreensaver(context, navigation);
  const result = createResult(context, navigation);
  const openLevelMap = createLevelMap(context, navigation);

  // In the order of `ScreenId`.
  navigator.screens = [
    () => openTitle(context, navigation),
    createMenu(context, navigation),
    createRecords(context, navigation),
    createPlay(context, navigation),
    () => openPause(context, navigation),
    result.open,
  ];
  if (edition.modes.adventure) navigator.screens.push(openLevelMap, () => openReady(context, navigation));

  return {
    navigation,
    start() {
      navigator.show(profile.pausedGame ? ScreenId.Pause : ScreenId.Title);
      board.display.onLost(screensaver.displayLost);
      if (board.radio) {
        // Play shows no sign of it, and must not be held up.
        board.radio.onClosed = () => {
          if (navigator.id !== ScreenId.Play) navigator.repaint();
        };
      }
      screensaver.wake();
      listenToPlayer(context, navigation, screensaver);
    },
    /** For the step that ends a life, a level or a round. */
    endPlay(outcome: Outcome) {
      result.begin(outcome);
      if (session.isUnattended()) screensaver.restartTimer();
    },
  };
}
