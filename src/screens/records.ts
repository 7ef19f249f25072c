import { Button } from "../../hal/buttons";
import type { Context } from "../context";
import { countMedals, MEDAL_SIGNS, MEDALS } from "../modes/medals";
import type { Mode } from "../modes/mode";
import { Sign } from "../views/signs";
import { RECORDS_A_PAGE, type RecordTable } from "../views/view";
import { cycle } from "./cycle";
import { type Screen, ScreenId } from "./navigator";
import type { Navigation } from "./transitions";

/** Each mode's records under its name, on as many pages as they need. It opens at the chosen mode. */
export function createRecords({ view, profile }: Context, { session, navigator }: Navigation) {
  const { modes } = session;
  /** The mode on show, by its place and opened. */
  let place = 0;
  let mode: Mode | undefined;
  /** How many records it has, and the first that is on the page. */
  let count = 0;
  let first = 0;

  /** To the first page of the mode at `place`; or to its last, when leafing backward. An unranked mode is passed over. */
  const turnToMode = (by: number) => {
    "warm";
    for (let left = modes.length; modes[place].isUnranked && --left;) place = cycle(place, by, modes.length);
    mode = modes[place].open();
    count = mode.records().length;
    first = by > 0 ? 0 : count - 1 - ((count - 1) % RECORDS_A_PAGE);
  };

  const draw = () => {
    "warm";
    const { id } = modes[place];
    const { title, slots, medals } = mode!;
    const names = mode!.records().slice(first, first + RECORDS_A_PAGE);
    const table: RecordTable = { heading: Sign.Down + " " + title, names, bests: "", awards: "", nexts: "" };
    const end = first + names.length;
    for (let index = first; index < end; index++) {
      const best = profile.record(id, slots ? slots[index] : index);
      table.bests += (best || "-") + "\n";
      if (medals) {
        const scale = medals.scales[index];
        const earned = countMedals(medals.multiples, best / scale);
        table.awards += MEDAL_SIGNS[earned] + "\n";
        table.nexts += (earned < MEDALS ? medals.multiples[earned] * scale : "-") + "\n";
      }
    }
    view.records.draw(table);
  };

  const press = (button: Button) => {
    if (button !== Button.Up && button !== Button.Down) {
      mode = undefined;
      return ScreenId.Menu;
    }
    const by = button === Button.Up ? -1 : 1;
    first += by * RECORDS_A_PAGE;
    if (first < 0 || first >= count) {
      place = cycle(place, by, modes.length);
      turnToMode(by);
    }
    return navigator.repaint();
  };

  return (): Screen => {
    place = modes.indexOf(session.chosenMode());
    turnToMode(1);
    return { name: "records", draw, press };
  };
}
