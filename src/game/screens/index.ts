import type { Kit } from "../kit";
import type { Screen } from "../router";
import { createMenu } from "./menu";
import { createPause } from "./pause";
import { createPlay } from "./play";
import { createRecords } from "./records";
import { createResult } from "./result";
import { createScene } from "./scene";
import { createTitle } from "./title";

/** In the order of `ScreenId`. */
export function createScreens(kit: Kit): (() => Screen)[] {
  const scene = createScene(kit);
  return [
    () => createTitle(kit),
    () => createMenu(kit),
    () => createRecords(kit),
    () => createPlay(kit, scene),
    () => createPause(kit, scene),
    () => createResult(kit, scene),
  ];
}
