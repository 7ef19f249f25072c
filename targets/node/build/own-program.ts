import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { largestProgram } from "../../../hal/espruino/journal-files";
import { BOARDS } from "../../boards";
import { linkProgram, translateCached } from "../../compiler/compile";
import { bannerOf, programNameOf, saveFileOf, usesStore } from "../../edition/own-program";
import type { Config } from "../../formats/config";
import { UserError } from "../../formats/user-error";
import { onFile } from "../files";
import { PACKAGE_ROOT } from "../package";
import { boardAlias } from "./firmware";

/** A program of one's own for one board and wiring, and the files that it is made from. */
export async function buildProgram(entry: string, config: Config) {
  if (!onFile(entry, () => statSync(entry)).isFile())
    throw new UserError(`${entry}: this is no file; name the program's TypeScript file`);
  const { title, storageBytes, espruinoName, hasJit, appFile } = BOARDS[config.board];
  if (appFile)
    throw new UserError(
      `--entry: a ${title} takes only the game; for a program of your own, choose another --board`,
    );
  const name = programNameOf(resolve(entry));
  // This command's own HAL, wherever it is installed: no other is sure to know its wiring.
  const aliases = {
    ...boardAlias(config.board),
    "espruino-snake/hal": join(PACKAGE_ROOT, "targets/hal/index.ts"),
  };
  const { program, inputs } = await linkProgram(entry, process.cwd(), aliases);
  const constants = {
    WIRING: config.wiring,
    SAVE_FILE: saveFileOf(name),
    SAVE_PATTERN: `^${saveFileOf(name)}$`,
  };
  const bundle = await translateCached(program, constants, { banner: bannerOf(name), espruinoName, hasJit });

  for (const warning of bundle.warnings ?? []) console.error(`warning: ${warning}`);

  const code = `${bundle.code}\n`;
  const limit = largestProgram(storageBytes, usesStore(code));
  if (code.length > limit)
    throw new UserError(
      `${entry}: it takes ${code.length} bytes, and a ${title} has room for ${limit}. Make it smaller.`,
    );
  return { code, map: bundle.map, inputs };
}
