import type { Board } from "../hal/board";
import { Light } from "../hal/display";
import "./checks.baked";
import type { Context } from "./context";
import type { Edition, Levels } from "./edition";
import type { Outcome } from "./engine/tiles";
import { createHandle } from "./handle";
import { createModes } from "./modes";
import { createSession } from "./modes/session";
import { createProfile, type Profile } from "./save/profile";
import { createScreens } from "./screens";
import { createTunes } from "./sound/tunes";
import { createView } from "./views";
import { createWorld } from "./world";

/** Wires the game together. All of its buffers are allocated here, once. */
export function createGame(board: Board, edition: Edition, levels: Levels) {
  const world = createWorld(board.bulk);
  const view = createView(board, edition, world);
  const profile: Profile = createProfile(board.store, board.clock, () => navigator.repaint());
  const tunes = createTunes(board.sound, profile);
  const context: Context = { board, edition, levels, world, view, profile, tunes };

  const modes = createModes(context, (outcome: Outcome) => screens.endPlay(outcome));
  const session = createSession(context, modes);
  const screens = createScreens(context, session);
  const { navigator } = screens.navigation;
  const handle = createHandle(context, screens.navigation);
  if (board.host) board.host.onAway(handle.pause);

  const warnOfMove = () => {
    view.overlay.drawBriefing("\n  MOVING THE SAVE\n\n KEEP THE POWER ON");
    view.present();
    board.display.setLight(Light.On);
  };

  return {
    /** For tests. The firmware reads none of it, so the build leaves it out. */
    parts: { context, navigation: screens.navigation },
    handle,
    /** Shows the title, or the game that was paused when the power went. False if the board will restart first. */
    start() {
      if (!board.store.open(warnOfMove)) return false;
      profile.load(session.resume);
      screens.start();
      return true;
    },
  };
}
