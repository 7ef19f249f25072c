import type { Context } from "../context";
import { choice } from "../modes/choices";
import type { Mode } from "../modes/mode";
import { Setting } from "../save/format";
import { Trouble } from "../save/profile";
import type { MenuRow } from "../views/view";

/** The rows that change nothing in the save have one of these in place of a setting. */
export const enum Command {
  Play = -1,
  Records = -2,
  NewSave = -3,
  Radio = -4,
}

export interface Row extends MenuRow {
  setting: Setting | Command;
}

const command = (label: string, which: Command): Row => choice(label, which as number, 0, "");

/**
 * The menu for a mode.
 * @param isConfirming the last press asked for a new save
 */
export function listRows(context: Context, mode: Mode, modeCount: number, isConfirming: boolean) {
  const { board, edition, profile } = context;
  const { hiddenRows } = edition;
  const isUnreadable = profile.trouble >= Trouble.Damaged;
  const choices = mode.choices();
  const rows = [command("PLAY", Command.Play), choice("MODE", Setting.Mode, modeCount, mode.title)].concat(
    choices,
  );

  if (edition.hasSoundRow)
    rows.push(choice("SOUND", Setting.Muted, 2, profile.get(Setting.Muted) ? "OFF" : "ON"));
  if (board.power.hasBacklight && !isUnreadable)
    rows.push(choice("LIGHT", Setting.Backlight, 2, profile.get(Setting.Backlight) ? "ON" : "OFF"));
  if (board.radio) rows.push(choice("RADIO", Command.Radio as number, 2, board.radio.isOpen ? "ON" : "OFF"));
  rows.push(command("RECORDS", Command.Records));
  if (isUnreadable)
    rows.push(command(isConfirming ? "LOSE THE OLD ONE?" : "START A NEW SAVE", Command.NewSave));
  return hiddenRows ? rows.filter((row) => !hiddenRows.includes(row.label)) : rows;
}
