import { Button } from "../../hal/buttons";
import type { Context } from "../context";
import { medalsOf } from "../modes/medals";
import { Sign } from "../views/signs";
import type { RecordRow } from "../views/view";
import { type Screen, ScreenId } from "./navigator";
import type { Navigation } from "./transitions";

/** Two pages: the records that have medals, and the rest. */
export function openRecords({ view, profile }: Context, { session, navigator }: Navigation): Screen {
  let isSecondPage = false;

  return {
    name: "records",
    draw() {
      const rows: RecordRow[] = [];
      for (const entry of session.modes) {
        const mode = entry.open();
        if (!mode.medals !== isSecondPage) continue;
        mode.records().forEach((name, slot) => {
          const best = profile.record(entry.id, slot);
          const { earned, next } = medalsOf(mode, slot, best);
          rows.push({ name, awards: earned, best, next });
        });
      }
      view.records.draw(
        Sign.Down + (isSecondPage ? " 2/2" : " 1/2"),
        rows.slice(0, view.records.rowsPerPage),
      );
    },
    press(button) {
      if (button !== Button.Up && button !== Button.Down) return ScreenId.Menu;
      isSecondPage = !isSecondPage;
      return navigator.repaint();
    },
  };
}
