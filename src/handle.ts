import type { Context } from "./context";
import { columnOf, rowOf } from "./engine/grid";
import { stateOf } from "./engine/random";
import type { Choice } from "./modes/mode";
import { Setting } from "./save/format";
import { ScreenId } from "./screens/navigator";
import type { Navigation } from "./screens/transitions";

const pointOf = (cell: number) => (cell < 0 ? [-1, -1] : [columnOf(cell), rowOf(cell)]);

/** The global `snake`: how a console, a test or the simulator reads the game. It is public interface. */
export function createHandle({ world, profile }: Context, { session, navigator, transitions }: Navigation) {
  /** A setting is named by its row in the menu: the chosen mode's, or else any other's. */
  const findChoice = (name: string): Choice => {
    for (const mode of [session.chosenMode()].concat(session.modes)) {
      const choices = mode
        .open()
        .choices()
        .concat({ label: "MUTED", setting: Setting.Muted, count: 2, value: "" });
      const found = choices.find((each) => each.label.toLowerCase() === name);
      if (found) return found;
    }
    throw new Error("this game has no setting " + name);
  };

  const change = (name: string, value: number) => {
    if (name === "mode") profile.set(Setting.Mode, value);
    else {
      const { setting, unlockedBy } = findChoice(name);
      profile.set(setting, value);
      if (unlockedBy) profile.raise(unlockedBy, value);
    }
    if (navigator.id === ScreenId.Title) {
      navigator.repaint();
      transitions.expectGame(session.chosenMode());
    } else if (navigator.id === ScreenId.Menu) navigator.show(ScreenId.Menu);
  };

  return {
    /** The tiles, row by row. */
    map: world.field.tiles,
    /** The ids of this edition's modes. */
    modes: () => session.modes.map((mode) => mode.id),
    status() {
      const now = session.status();
      return {
        screen: navigator.screen.name,
        steps: now.steps,
        score: world.score.points,
        length: now.length,
        head: pointOf(now.head),
        food: pointOf(now.food),
      };
    },
    /** Pauses a game in play, ends a demo, and writes whatever is unsaved. */
    pause() {
      navigator.catchUp();
      const next = navigator.id === ScreenId.Result && session.verdict.next;
      if (next) navigator.show(transitions.nextStage(next));
      else if (navigator.id === ScreenId.Play) navigator.show(transitions.interrupt());
      profile.flush();
    },
    /** Seeds every later game with `seed`; with none, by the time of the press again. */
    seed(seed?: number) {
      session.firstState = seed === undefined ? 0 : stateOf(seed);
    },
    /** Gives the value in effect, after changing it if given one. A mode is its id, and other values count from 0. */
    setting(name: string, value?: number) {
      if (value !== undefined) change(name, Math.abs(value | 0));
      if (name === "mode") return session.chosenMode().id;
      const { setting, count } = findChoice(name);
      return profile.chosen(setting, count);
    },
  };
}
