import { Button } from "../../hal/buttons";
import type { Context } from "../context";
import { medalsOf } from "../modes/medals";
import type { ModeEntry } from "../modes/mode";
import type { Session } from "../modes/session";
import { Sign } from "../views/signs";
import type { RecordRow } from "../views/view";
import { cycle } from "./cycle";
import { type Screen, ScreenId } from "./navigator";
import type { Navigation } from "./transitions";

/** Some records of one mode. */
interface Page {
  entry: ModeEntry;
  names: string[];
  /** The first of them that is on the page. */
  first: number;
}

/** The first page of a mode; or its last, when leafing backward. A mode that keeps no records is passed over. */
function pageOf(session: Session, index: number, by: number, rowsPerPage: number): Page {
  const { modes } = session;
  for (let left = modes.length; ; index = cycle(index, by, modes.length)) {
    const entry = modes[index];
    const names = session.open(entry).records();
    const last = names.length - 1;
    left--;
    if (last >= 0 || !left) return { entry, names, first: by > 0 ? 0 : last - (last % rowsPerPage) };
  }
}

/** Each mode's records under its name, on as many pages as they need. It opens at the chosen mode. */
export function openRecords({ view, profile }: Context, { session, navigator }: Navigation): Screen {
  const { modes } = session;
  const { rowsPerPage } = view.records;
  let page = pageOf(session, modes.indexOf(session.chosenMode()), 1, rowsPerPage);

  return {
    name: "records",
    draw() {
      const { entry, names, first } = page;
      const mode = session.open(entry);
      const rows = names.slice(first, first + rowsPerPage).map((name, row): RecordRow => {
        const slot = mode.slots ? mode.slots[first + row] : first + row;
        const best = profile.record(entry.id, slot);
        const { earned, next } = medalsOf(mode, slot, best);
        return { name, awards: earned, best, next };
      });
      view.records.draw(Sign.Down + " " + mode.title, rows);
    },
    press(button) {
      if (button !== Button.Up && button !== Button.Down) return ScreenId.Menu;
      const by = button === Button.Up ? -1 : 1;
      page.first += by * rowsPerPage;
      if (page.first < 0 || page.first >= page.names.length)
        page = pageOf(session, cycle(modes.indexOf(page.entry), by, modes.length), by, rowsPerPage);
      return navigator.repaint();
    },
  };
}
