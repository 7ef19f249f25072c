import { Button, Layout } from "../../hal/buttons";
import { Timer } from "../../hal/clock";
import type { Context } from "../context";
import { ADVENTURE_ID, chosenStage, starsOf } from "../modes/adventure/progress";
import { numberAndName } from "../modes/choices";
import { Setting } from "../save/format";
import { Tune } from "../sound/tunes";
import { mapHint } from "../steering/button-names";
import { hasFinger, usesHolds } from "../steering/controls";
import { Sign } from "../views/signs";
import { LEVELS_IN_WORLD } from "../views/view";
import { cycle } from "./cycle";
import { type Screen, ScreenId } from "./navigator";
import type { Navigation } from "./transitions";

/** The chosen level is set up once the cursor has rested so long, which takes that work out of the next press. */
const LAY_AFTER_MS = 300;

/** Adventure's levels, a world to a row, with the stars of each. */
export function createLevelMap(context: Context, { session, navigator, transitions }: Navigation) {
  const { board, edition, view, profile, tunes } = context;
  const { layout } = board.buttons;
  let chosen: ReturnType<typeof chosenStage>;
  let isLaid = false;

  /** The level that an arrow leads to; negative for the way back, which on a pad is off the top of the map. */
  const indexAfter = (button: Button) => {
    const { index, count } = chosen;
    if (layout !== Layout.Corners && !usesHolds(layout))
      return index + [1, LEVELS_IN_WORLD, -1, -LEVELS_IN_WORLD][button];
    if (button === (usesHolds(layout) ? Button.Left : Button.Right)) return -1;
    return cycle(index, button === Button.Up ? -1 : 1, count);
  };

  const layLevel = () => {
    const entry = session.findMode(ADVENTURE_ID)!;
    session.start(entry, session.open(entry));
    view.field.prepare(chosen.level);
    isLaid = true;
  };

  const layLevelSoon = () => {
    isLaid = false;
    board.clock.after(Timer.Foreground, LAY_AFTER_MS, layLevel);
  };

  const choose = (index: number) => {
    "inline";
    profile.set(Setting.Stage, index);
    chosen = chosenStage(context);
    layLevelSoon();
  };

  const point = (x: number, y: number) => {
    const index = view.adventure.levelAt!(x, y);
    const isOpen = index >= 0 && index < chosen.count;
    if (isOpen && index !== chosen.index) choose(index);
    return isOpen;
  };

  return () => {
    const { stars, total } = starsOf(context);
    chosen = chosenStage(context);
    const screen: Screen = {
      name: "map",
      draw() {
        // In one bit there is no room for the hint, and two buttons cannot be guessed without a word of it.
        const corner = usesHolds(layout) && !edition.isInColour ? "HOLD" + Sign.Right : Sign.Star + total;
        view.adventure.drawMap(stars, chosen.index, numberAndName(chosen), corner, mapHint(layout));
      },
      start: layLevelSoon,
      press(button) {
        tunes.play(Tune.Click);
        if (button >= Button.Action) {
          if (!isLaid) layLevel();
          return transitions.ready("LEVEL " + (chosen.index + 1));
        }
        const index = indexAfter(button);
        if (index < 0) return ScreenId.Title;
        choose(Math.min(index, chosen.count - 1));
        return navigator.repaint();
      },
    };
    if (hasFinger(layout)) screen.point = point;
    return screen;
  };
}
