import type { Board } from "../hal/board";
import type { Edition, Levels } from "./edition";
import type { Profile } from "./save/profile";
import type { Tunes } from "./sound/tunes";
import type { View } from "./views/view";
import type { World } from "./world";

/** What every mode and screen is given. The build resolves it, so on a board it costs nothing. */
export interface Context {
  board: Board;
  edition: Edition;
  levels: Levels;
  world: World;
  view: View;
  profile: Profile;
  tunes: Tunes;
}
