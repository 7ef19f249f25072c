import { Button, Layout } from "../../hal/buttons";
import type { Context } from "../context";
import { nameOf } from "../levels/packed";
import { ADVENTURE_ID, chosenStage, starsOf } from "../modes/adventure/progress";
import { Setting } from "../save/format";
import { Tune } from "../sound/tunes";
import { usesHolds } from "../steering/controls";
import { Sign } from "../views/signs";
import { LEVELS_IN_WORLD } from "../views/view";
import { cycle } from "./cycle";
import { type Screen, ScreenId } from "./navigator";
import type { Navigation } from "./transitions";

/** Adventure's levels, a world to a row, with the stars of each. */
export function openLevelMap(context: Context, { session, navigator, transitions }: Navigation): Screen {
  const { board, view, profile, tunes } = context;
  const { layout } = board.buttons;
  const { stars, total } = starsOf(context);
  let chosen = chosenStage(context);

  /** The level that an arrow leads to; negative for the way back, which on a pad is off the top of the map. */
  const indexAfter = (button: Button) => {
    const { index, count } = chosen;
    if (layout !== Layout.Corners && !usesHolds(layout))
      return index + [1, LEVELS_IN_WORLD, -1, -LEVELS_IN_WORLD][button];
    return button === (usesHolds(layout) ? Button.Left : Button.Right)
      ? -1
      : cycle(index, button === Button.Up ? -1 : 1, count);
  };

  const prepareLevel = () => view.field.prepare(chosen.level);

  return {
    name: "map",
    draw() {
      view.adventure.drawMap(
        stars,
        chosen.index,
        chosen.index + 1 + " " + nameOf(chosen.level),
        Sign.Star + total,
      );
    },
    start: prepareLevel,
    press(button) {
      tunes.play(Tune.Click);
      if (button >= Button.Action) {
        const entry = session.findMode(ADVENTURE_ID)!;
        session.start(entry, entry.open());
        return transitions.ready("LEVEL " + (chosen.index + 1));
      }
      const index = indexAfter(button);
      if (index < 0) return ScreenId.Title;
      profile.set(Setting.Stage, Math.min(index, chosen.count - 1));
      chosen = chosenStage(context);
      navigator.repaint();
      return prepareLevel();
    },
  };
}
