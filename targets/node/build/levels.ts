import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { mazesProblem } from "../../edition/mazes";
import { LEVEL_LIMITS } from "../../formats/level";
import { parseLevels } from "../../formats/level-file";
import { packLevels } from "../../formats/level-pack";
import { UserError } from "../../formats/user-error";
import { onFile, readLimited } from "../files";

const byNumberThenName = new Intl.Collator("en", { numeric: true }).compare;

/** The levels in a file, or in a folder's files in the order of their names. */
function readLevels(path: string) {
  const files = onFile(path, () =>
    statSync(path).isDirectory()
      ? readdirSync(path)
          .filter((name) => /^[^.].*\.(txt|csv|tsv)$/i.test(name))
          .sort(byNumberThenName)
          .map((name) => join(path, name))
      : [path],
  );
  if (files.length === 0)
    throw new UserError(`${path}: no levels here; their names end in .txt, .csv or .tsv`);
  const levels = files.flatMap((file) =>
    parseLevels(readLimited(file, "a level", LEVEL_LIMITS.fileBytes), file),
  );
  if (levels.length > LEVEL_LIMITS.levels) {
    throw new UserError(
      `${path}: ${levels.length} levels; the most is ${LEVEL_LIMITS.levels}. Move some out.`,
    );
  }
  return levels;
}

export const packPath = (path: string) => packLevels(readLevels(path));

export function packMazes(path: string) {
  const mazes = readLevels(path);
  const problem = mazesProblem(mazes);
  if (problem) throw new UserError(`${path}: ${problem}`);
  return packLevels(mazes);
}
