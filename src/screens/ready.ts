import { Button } from "../../hal/buttons";
import type { Context } from "../context";
import { Thing } from "../engine/things";
import { Tile } from "../engine/tiles";
import { Setting } from "../save/format";
import type { Profile } from "../save/profile";
import { hintOf } from "../steering/button-names";
import { backButton, usesHolds } from "../steering/controls";
import { type Screen, ScreenId } from "./navigator";
import { drawScene } from "./scene";
import type { Navigation } from "./transitions";

/** By tile, from the prize on. Each follows the tile's picture, and has at most 19 letters. */
const helpFor = (tile: number) =>
  [
    "EAT ALL THE FOOD",
    "",
    "LEADS TO ITS TWIN",
    "ANOTHER PAIR",
    "OPENS ANY ONE DOOR",
    "NEEDS A KEY",
    "FOOD: 10 LONGER",
    "10 SHORTER",
    "4 STEPS, NO TURNS",
    "KEEP YOUR BODY AWAY",
    "GOES UP AND DOWN",
  ][tile - Tile.Prize];

/** The first of these kinds of tile that has never been explained, which it now counts as; or `Tile.Empty`. */
function nextTopic(profile: Profile, kinds: number): Tile | Thing {
  const explained = profile.get(Setting.Explained);
  const unexplained = kinds & ~explained;
  let topic = Tile.Empty;
  if (!unexplained) return topic;
  while (!(unexplained & (1 << topic))) topic++;
  profile.set(Setting.Explained, explained | (1 << topic));
  return topic;
}

/**
 * An Adventure level, whole and still, to be thought about until a press starts it. Each kind of tile that the player
 * has never met is explained first.
 */
export function openReady(context: Context, { session, navigator, transitions }: Navigation): Screen {
  const { view, profile } = context;
  const { layout } = context.board.buttons;
  const { game } = session;
  let topic = nextTopic(profile, game.kinds!());

  return {
    name: "ready",
    draw() {
      drawScene(context, session, "");
      if (topic) view.adventure.drawHelp(topic, helpFor(topic));
      else
        view.adventure.drawCaption(
          transitions.headline,
          usesHolds(layout) ? "HOLD:MAP" : hintOf(layout, "GO", backButton(layout), "MAP"),
        );
    },
    press(button) {
      if (topic) {
        topic = nextTopic(profile, game.kinds!());
        profile.flushAfter(0);
        return navigator.repaint();
      }
      if (button === backButton(layout)) return ScreenId.LevelMap;
      // The tap could not be a turn, so there is a moment in which to make one.
      if (usesHolds(layout)) return transitions.resume();
      if (button !== Button.Action) game.rules.steer(button);
      transitions.waitMs = 0;
      return ScreenId.Play;
    },
  };
}
