import { Outcome } from "../../engine/snake";
import { levelsOf, nameOf } from "../../levels/packed";
import { soloIntent } from "../controls";
import { causeOf, Ending } from "../flow";
import type { Kit } from "../kit";
import type { Mode } from "../mode";
import { Setting } from "../profile";
import type { Solo } from "../solo";

/** One life on one maze, until the snake dies or fills it. */
export function createClassic({ layout, packs, snake, match, flow }: Kit, solo: Solo): Mode {
  const names = () => levelsOf(packs.mazes()).map(nameOf);

  return {
    name: "CLASSIC",
    rules: solo.rules(),
    tick: solo.tick,
    intent: (button) => soloIntent(layout, button),
    choice: { label: "MAZE", setting: Setting.Maze, names },
    records: names,
    begin() {
      const mazes = levelsOf(packs.mazes());
      solo.begin(mazes[(match.slot = flow.chosen(Setting.Maze, mazes.length))]);
    },
    label: () => nameOf(match.level),
    end(outcome) {
      if (outcome === Outcome.Won) flow.finish(Ending.Won, "A PERFECT GAME!", []);
      else flow.finish(Ending.Over, causeOf(outcome), [snake.head]);
    },
  };
}
