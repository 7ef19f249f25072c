import { toBytes } from "../../hal/virtual/bytes";
import { crc32 } from "../../hal/virtual/crc32";
import { SAVE_VERSION } from "../../src/save/format";
import { decodeText, versionProblem } from "./text";
import { UserError } from "./user-error";
import { wrongFile } from "./wrong-file";

const FORMAT = "espruino-snake-backup";
const VERSION = 1;
export const BACKUP_BYTES = 16 * 1024;

/** `save` is the text in the board's store, which has a version of its own. */
export const formatBackup = (save: string) =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, crc32: crc32(toBytes(save)), save }, null, 2)}\n`;

/** `[version, settings, records, paused?]`. Of a later version's save only the version is known. */
function isSave(text: string) {
  const isNumbers = (list: unknown) => Array.isArray(list) && list.every((each) => typeof each === "number");
  try {
    const [version, settings, records, paused = []] = JSON.parse(text) as unknown[];
    if (!Number.isInteger(version) || Number(version) < 1) return false;
    return (
      Number(version) > SAVE_VERSION ||
      (isNumbers(settings) && Array.isArray(records) && Array.isArray(paused))
    );
  } catch {
    return false;
  }
}

export function parseBackup(bytes: Uint8Array, file: string): string {
  let backup: Record<string, unknown> | null = null;
  try {
    backup = JSON.parse(decodeText(bytes)) as typeof backup;
  } catch {
    // Told below, with the other ways of not being a backup.
  }
  const { format, version, save, crc32: checksum } = backup ?? ({} as Record<string, unknown>);
  if (format !== FORMAT)
    throw (
      wrongFile("a backup", bytes, file) ??
      new UserError(`${file}: not a backup, or cut short; choose a file that a backup of the board wrote`)
    );
  const problem = versionProblem(String(version), VERSION);
  if (problem) throw new UserError(`${file}: ${problem}`);
  if (typeof save !== "string" || !/^[ -~]{1,4000}$/.test(save) || checksum !== crc32(toBytes(save))) {
    throw new UserError(
      `${file}: its checksum does not match, so it was edited or damaged; use another backup`,
    );
  }
  if (!isSave(save))
    throw new UserError(`${file}: what it holds is not a save of this game; use another backup`);
  return save;
}
