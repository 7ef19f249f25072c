import type { Context } from "../context";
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

const command = (label: string, setting: Command): Row => {
  "inline";
  return { label, setting, count: 0, value: "" };
};

const toggle = (label: string, setting: Setting | Command, isOn: boolean | number): Row => {
  "inline";
  return { label, setting, count: 2, value: isOn ? "ON" : "OFF" };
};

/**
 * The menu for a mode.
 * @param isConfirming the last press asked for a new save
 */
export function listRows(context: Context, mode: Mode, modeCount: number, isConfirming: boolean) {
  "inline";
  const { board, edition, profile } = context;
  const { hiddenRows } = edition;
  const isUnreadable = profile.trouble >= Trouble.Damaged;
  const hasLightRow = board.power.hasBacklight && !isUnreadable;
  const choices = mode.choices();
  const rows = [command("PLAY", Command.Play)].concat(
    { label: "MODE", setting: Setting.Mode, count: modeCount, value: mode.title },
    choices,
    edition.hasSoundRow ? toggle("SOUND", Setting.Muted, !profile.get(Setting.Muted)) : [],
    hasLightRow ? toggle("LIGHT", Setting.Backlight, profile.get(Setting.Backlight)) : [],
    board.radio ? toggle("RADIO", Command.Radio, board.radio.isOpen) : [],
    command("RECORDS", Command.Records),
    isUnreadable ? command(isConfirming ? "LOSE THE OLD ONE?" : "START A NEW SAVE", Command.NewSave) : [],
  );
  return hiddenRows ? rows.filter((row) => !hiddenRows.includes(row.label)) : rows;
}
