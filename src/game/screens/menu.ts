import { Button } from "../../../hal/buttons";
import { backButton } from "../controls";
import type { Kit } from "../kit";
import { Setting, Trouble } from "../profile";
import { type Screen, ScreenId } from "../router";

/** A label, the value shown beside it ("" for a command), and what a press does: -1 is "previous". */
type Row = [label: string, value: string, act: (step: number) => void];

const enum Menu {
  Lines = 7,
  /** A change is saved this long after the last press, so that leafing through values is one write. */
  SaveAfterMs = 1500,
}

export function createMenu({ clock, layout, signs, profile, router, match, flow, lettering }: Kit): Screen {
  const modeNames = match.modes.map((make) => make().name);
  let cursor = 0;
  /** Replacing a save that could not be read takes two presses in a row. */
  let confirming = false;

  const option = (label: string, setting: Setting, names: string[]): Row => {
    const chosen = flow.chosen(setting, names.length);
    return [
      label,
      names[chosen],
      (step) => profile.set(setting, (chosen + step + names.length) % names.length),
    ];
  };

  const rows = () => {
    const mode = match.modes[flow.chosenMode()]();
    const list: Row[] = [
      ["PLAY", "", () => flow.start(flow.chosenMode())],
      option("MODE", Setting.Mode, modeNames),
    ];
    if (mode.choice) list.push(option(mode.choice.label, mode.choice.setting, mode.choice.names()));
    if (!mode.ownPace) list.push(option("SPEED", Setting.Speed, "123456789".split("")));
    list.push(option("SOUND", Setting.Muted, ["ON", "OFF"]), ["RECORDS", "", () => leave(ScreenId.Records)]);
    if (profile.trouble >= Trouble.Damaged)
      list.push([confirming ? "LOSE THE OLD ONE?" : "START A NEW SAVE", "", renewSave]);
    return list;
  };

  const leave = (screen: ScreenId) => {
    profile.flush();
    router.show(screen);
  };

  const renewSave = () => {
    if (!(confirming = !confirming)) {
      profile.trouble = Trouble.None;
      profile.save();
      cursor = 0;
    }
  };

  return {
    name: "menu",
    draw() {
      const list = rows();
      list.forEach((row, index) => {
        const value = row[1].substr(0, 13);
        lettering.row(
          row[0],
          index === cursor && value ? "<" + value + ">" : value + " ",
          index,
          index === cursor,
        );
      });
      if (list.length < Menu.Lines) lettering.centred(signs.action + "SELECT  " + signs.back + "BACK", 56);
    },
    press(button) {
      const list = rows();
      const row = list[cursor];
      if (button === Button.Up || button === Button.Down) {
        cursor = (cursor + (button === Button.Up ? list.length - 1 : 1)) % list.length;
        confirming = false;
      } else if (button === Button.Left && row[1]) row[2](-1);
      else if (button === backButton(layout)) leave(ScreenId.Title);
      else if (button <= Button.Action) row[2](1);

      if (router.id === ScreenId.Menu) {
        router.repaint();
        clock.after(Menu.SaveAfterMs, profile.flush);
      }
    },
  };
}
