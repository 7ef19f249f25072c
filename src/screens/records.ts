import { Button } from "../../hal/buttons";
import type { Context } from "../context";
import { medalsOf } from "../modes/medals";
import type { Mode } from "../modes/mode";
import { Sign } from "../views/signs";
import type { RecordRow } from "../views/view";
import { cycle } from "./cycle";
import { type Screen, ScreenId } from "./navigator";
import type { Navigation } from "./transitions";

/** Each mode's records under its name, on as many pages as they need. It opens at the chosen mode. */
export function openRecords({ view, profile }: Context, { session, navigator }: Navigation): Screen {
  const { modes } = session;
  const { rowsPerPage } = view.records;
  let index = modes.indexOf(session.chosenMode());
  let mode: Mode;
  let names: string[];
  /** The first record on the page. */
  let first = 0;

  /** Opens the mode at `index`; or, if that keeps no records, the next one that does. */
  const openMode = (by: number) => {
    for (let left = modes.length; left > 0; left--) {
      mode = modes[index].open();
      names = mode.records();
      if (names.length) break;
      index = cycle(index, by, modes.length);
    }
    first = by > 0 ? 0 : names.length - 1 - ((names.length - 1) % rowsPerPage);
  };

  const turnPage = (by: number) => {
    first += by * rowsPerPage;
    if (first >= 0 && first < names.length) return;
    index = cycle(index, by, modes.length);
    openMode(by);
  };

  openMode(1);
  return {
    name: "records",
    draw() {
      const slots = mode.slots && mode.slots();
      const rows = names.slice(first, first + rowsPerPage).map((name, row): RecordRow => {
        const slot = slots ? slots[first + row] : first + row;
        const best = profile.record(modes[index].id, slot);
        const { earned, next } = medalsOf(mode, slot, best);
        return { name, awards: earned, best, next };
      });
      view.records.draw(Sign.Down + " " + mode.title, rows);
    },
    press(button) {
      if (button !== Button.Up && button !== Button.Down) return ScreenId.Menu;
      turnPage(button === Button.Up ? -1 : 1);
      return navigator.repaint();
    },
  };
}
