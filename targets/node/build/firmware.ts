import { join } from "node:path";
import { Flash } from "../../../hal/espruino/journal-files";
import { BOARDS } from "../../boards";
import type { Config } from "../../formats/config";
import { UserError } from "../../formats/user-error";
import { PACKAGE_ROOT, VERSION } from "../package";
import { compile } from "./compile";
import { packPath } from "./levels";

/** Starts every bundle, so that the flasher can tell ours from another program, and read its version. */
export const SIGNATURE = "/*espruino-snake ";

/** The save's two pages, and up to a page of padding that keeps them apart from the program. */
export const SAVE_BYTES = 3 * Flash.Page + 2 * Flash.Header;

const builtIn = (path: string) => packPath(join(PACKAGE_ROOT, "src/levels", path));

export const builtInCampaign = () => builtIn("campaign");

export const firmwareConstants = ({ wiring }: Config, campaign = builtInCampaign()) => ({
  WIRING: wiring,
  MAZES: builtIn("mazes"),
  CAMPAIGN: campaign,
  LOGO: builtIn("logo.txt"),
});

/** The game for one board and wiring; `campaign` is a pack of levels in place of the built-in ones. */
export async function buildFirmware(config: Config, campaign?: string) {
  const board = BOARDS[config.board];
  const code = await compile(
    join(PACKAGE_ROOT, "targets", board.entry),
    firmwareConstants(config, campaign),
    join(PACKAGE_ROOT, "src/game/handle.ts"),
  );
  const bundle = `${SIGNATURE}${VERSION}*/${code}\n`;
  const excess = bundle.length + SAVE_BYTES - board.storageBytes;
  if (excess > 0) {
    throw new UserError(
      `these levels would not fit a ${board.title}: with them the game and its save need ${excess} bytes more than ` +
        `its ${board.storageBytes} of storage. Use fewer levels, or longer straight walls and fewer single ones.`,
    );
  }
  return bundle;
}
