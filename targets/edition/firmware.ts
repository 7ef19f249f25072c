import { largestProgram } from "../../hal/espruino/journal-files";
import { BOARDS } from "../boards";
import type { Bundle, Program, Translator } from "../compiler/bundle";
import type { Config } from "../formats/config";
import { bundledLevels } from "../formats/level-pack";
import { UserError } from "../formats/user-error";
import { editionOf, hasSoundRow } from "./edition";
import { mazeConstants } from "./mazes";
import { CORE_MODES, MODES } from "./modes";
import { packsByMode } from "./own-levels";
import { withRawWalls } from "./raw-walls";
import { adventureSlots } from "./slots";
import { type Contents, tooLarge } from "./too-large";

// The game's own build, for one board and wiring. This also runs in a browser.

/** Starts every bundle, so that the flasher can tell ours from another program, and read its version. */
export const SIGNATURE = "/*espruino-snake ";

/**
 * With this much Storage a board gets its bundle as text. With less, it gets Espruino's tokens; and so does a
 * colour panel, since they leave its sprites in flash. An app is text, which is all that the App Loader takes.
 */
const ROOMY_BYTES = 64 * 1024;

/** The methods of a mode's `Rules` that run at each step and at each turn. */
const ALLOCATION_FREE = ["tick", "steer"];

/** The built-in levels, packed. */
export type Packs = Record<"mazes" | "campaign" | "adventure" | "arenas", string>;

/** All that a board's build needs from the disk, as plain JSON. */
export interface FirmwareSource {
  program: Program;
  packs: Packs;
  version: string;
}

export interface Firmware extends Bundle {
  /** The modes that a default edition would have had, but for their size. */
  leftOut: string[];
}

const hasTokens = ({ board, wiring }: Config) =>
  BOARDS[board].storageBytes < ROOMY_BYTES || wiring.depth === 16;

/** @param ownLevels a pack of levels in place of built-in ones */
export function constantsOf(config: Config, packs: Packs, ownLevels?: string) {
  const own = packsByMode(ownLevels);
  const { mazes, campaign, adventure, arenas } = { ...packs, ...own };
  const mazeLists = mazeConstants(config.mazes ? `${mazes}~${config.mazes}` : mazes);
  const fitted = (levels: string[]) => (hasTokens(config) ? levels.map(withRawWalls) : levels);
  return {
    WIRING: config.wiring,
    EDITION: {
      ...editionOf(config.modes ?? MODES, config.replayVersion),
      isInColour: config.wiring.depth > 1,
      hasSoundRow: hasSoundRow(config),
    },
    ...mazeLists,
    MAZES: fitted(mazeLists.MAZES),
    CAMPAIGN: fitted(bundledLevels(campaign)),
    ADVENTURE: fitted(bundledLevels(adventure)),
    OWN_ADVENTURE_SLOTS: own.adventure ? adventureSlots(own.adventure) : null,
    ARENAS: fitted(bundledLevels(arenas)),
  };
}

/**
 * Builds the modes that the config names. If it names none, it builds as many as fit the board.
 * @param campaign a pack of levels in place of the built-in ones
 */
export async function finishFirmware(
  { program, packs, version }: FirmwareSource,
  config: Config,
  campaign: string | undefined,
  translate: Translator,
): Promise<Firmware> {
  const { title, storageBytes, espruinoName, hasJit } = BOARDS[config.board];
  const limit = largestProgram(storageBytes);

  const build = async ({ modes, ownModes }: Contents) => {
    const constants = constantsOf({ ...config, modes }, packs, ownModes.length > 0 ? campaign : undefined);
    const bundle = await translate(program, constants, {
      banner: `${SIGNATURE}${version}*/`,
      espruinoName,
      hasJit,
      pretokenise: hasTokens(config),
      isRoomy: storageBytes >= ROOMY_BYTES,
      unchecked: true,
      allocationFree: ALLOCATION_FREE,
    });
    return { ...bundle, code: `${bundle.code}\n` };
  };

  const wanted = config.modes ?? MODES;
  const ownModes = Object.keys(packsByMode(campaign));
  const missing = ownModes.find((mode) => !wanted.includes(mode));
  if (missing)
    throw new UserError(
      `your levels are for ${missing}, which is not among the chosen modes; add it to them`,
    );
  const needed = [...CORE_MODES, config.startMode, ...ownModes];
  const spare = config.modes ? [] : MODES.filter((mode) => !needed.includes(mode));
  const leftOut: string[] = [];
  for (;;) {
    const contents = { modes: wanted.filter((mode) => !leftOut.includes(mode)), ownModes };
    const bundle = await build(contents);
    if (bundle.code.length <= limit) return { ...bundle, leftOut };
    const last = spare.pop();
    if (!last) throw await tooLarge(title, limit, contents, async (part) => (await build(part)).code.length);
    leftOut.unshift(last);
  }
}
