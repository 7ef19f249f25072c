import { Button } from "../../hal/buttons";
import type { Context } from "../context";
import { Setting } from "../save/format";
import { Trouble } from "../save/profile";
import { Tune } from "../sound/tunes";
import { menuHint } from "../steering/button-names";
import { backButton, hasFinger } from "../steering/controls";
import { cycle } from "./cycle";
import { Command, listRows, type Row } from "./menu-rows";
import { type Screen, ScreenId } from "./navigator";
import type { Navigation } from "./transitions";

/** A change is saved this long after the last press, so that leafing through values is one write. */
const SAVE_AFTER_MS = 1500;

export function createMenu(context: Context, { session, navigator, transitions }: Navigation) {
  const { board, world, view, profile, tunes } = context;
  const { layout } = board.buttons;
  const back = backButton(layout);
  const menu = { rows: [] as Row[], cursor: 0, hint: "", level: "" };
  /** Replacing a save that could not be read takes two presses in a row, and the last was the first. */
  let isConfirming = false;

  /** A board has little room for them beside new rows, another screen or a game. */
  const dropRows = () => {
    menu.rows = [];
  };

  const updateRows = () => {
    "warm";
    dropRows();
    const mode = session.open(session.chosenMode());
    menu.rows = listRows(context, mode, session.modes.length, isConfirming);
    menu.level = mode.level;
  };

  const draw = () => {
    updateRows();
    view.menu.draw(menu);
  };

  const modeAfter = (by: number) => {
    "warm";
    const { modes } = session;
    return modes[cycle(modes.indexOf(session.chosenMode()), by, modes.length)];
  };

  /** While the player is looking, gets ready for the press that the chosen row is there for. */
  const prepare = () => {
    "warm";
    const { level } = session.open(
      menu.rows[menu.cursor].setting === Setting.Mode ? modeAfter(1) : session.chosenMode(),
    );
    if (menu.cursor) world.plan.sketch(level);
    else view.field.prepare(level);
  };

  const moveCursor = (by: number) => {
    "cold";
    const from = menu.cursor;
    if (isConfirming) {
      isConfirming = false;
      updateRows();
    }
    menu.cursor = cycle(from, by, menu.rows.length);
    view.menu.showMove(menu, from);
    prepare();
  };

  const changeSetting = (setting: Setting, count: number, by: number) => {
    profile.set(setting, cycle(profile.chosen(setting, count), by, count));
    board.power.backlight(!!profile.get(Setting.Backlight));
  };

  const changeMode = (by: number) => {
    profile.set(Setting.Mode, modeAfter(by).id);
    navigator.repaint();
    prepare();
  };

  const startNewSave = () => {
    isConfirming = !isConfirming;
    if (!isConfirming) {
      profile.trouble = Trouble.None;
      profile.save();
      menu.cursor = 0;
    }
    navigator.repaint();
  };

  /** Any row but the mode's. Most change only themselves, and perhaps the level. */
  const change = ({ setting, count }: Row, by: number) => {
    "cold";
    const { level } = menu;
    if (setting === Command.NewSave) return startNewSave();
    if (board.radio && setting === Command.Radio) board.radio.setOpen(!board.radio.isOpen);
    else changeSetting(setting as Setting, count, by);
    updateRows();
    view.menu.showValue(menu, level);
  };

  const play = () => {
    dropRows();
    return transitions.newGame(session.chosenMode());
  };

  const press = (button: Button) => {
    const row = menu.rows[menu.cursor];
    const by = button === Button.Up || button === Button.Left ? -1 : 1;
    let next: ScreenId | undefined;
    tunes.play(Tune.Click);
    if (button > Button.Action) return next;
    if (button === Button.Up || button === Button.Down) moveCursor(by);
    // On a pad the way back is Left, which on a choice changes it.
    else if (button === back && !(back === Button.Left && row.count)) next = ScreenId.Title;
    else if (row.setting === Command.Records) next = ScreenId.Records;
    else if (row.setting === Command.Play) next = play();
    else if (row.setting === Setting.Mode) changeMode(by);
    else change(row, by);
    if (next === undefined) profile.flushAfter(row.setting === Command.NewSave ? 0 : SAVE_AFTER_MS);
    else dropRows();
    return next;
  };

  const point = (x: number, y: number) => {
    const row = view.menu.rowAt!(x, y);
    if (row >= 0 && row !== menu.cursor) moveCursor(row - menu.cursor);
    return row >= 0;
  };

  return (): Screen => {
    session.close();
    menu.cursor = 0;
    menu.hint = menuHint(layout);
    isConfirming = false;
    const screen: Screen = { name: "menu", draw, start: prepare, press };
    if (hasFinger(layout)) screen.point = point;
    return screen;
  };
}
