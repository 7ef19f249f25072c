import { Button } from "../../../hal/buttons";
import type { Kit } from "../kit";
import { type Screen, ScreenId } from "../router";

const enum Records {
  APage = 6,
}

export function createRecords({ profile, router, match, lettering }: Kit): Screen {
  const rows: string[][] = [];
  match.modes.forEach((make, mode) =>
    make()
      .records()
      .forEach((name, slot) => rows.push([name, "" + (profile.record(mode, slot) || "-")])),
  );
  const pages = Math.ceil(rows.length / Records.APage);
  let page = 0;

  return {
    name: "records",
    draw() {
      lettering.row("RECORDS", page + 1 + "/" + pages, 0, true);
      rows
        .slice(page * Records.APage, (page + 1) * Records.APage)
        .forEach((row, index) => lettering.row(row[0], row[1], index + 1, false));
    },
    press(button) {
      if (button === Button.Up || button === Button.Down) {
        page = (page + (button === Button.Up ? pages - 1 : 1)) % pages;
        router.repaint();
      } else router.show(ScreenId.Menu);
    },
  };
}
