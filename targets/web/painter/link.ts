import { toText, toBytes } from "../../../hal/virtual/bytes";
import { mazesProblem } from "../../edition/mazes";
import { formatLevels, parseLevels } from "../../formats/level-file";
import { UserError } from "../../formats/user-error";
import { kindOf, type LevelSet } from "../level-kinds";

// A link holds a level file, gzipped and in base64url, after the "#": no host ever sees it. The file states its
// own version, and gzip's checksum tells a link that was cut short.

const [LEVELS, MAZES] = ["#levels=", "#mazes="];
/** More than the largest campaign needs, and a bound on what a link can inflate to. */
const LONGEST = 16_000;

const through = async (bytes: BlobPart, stream: CompressionStream | DecompressionStream) =>
  new Uint8Array(await new Response(new Blob([bytes]).stream().pipeThrough(stream)).arrayBuffer());

export async function linkTo({ kind, levels }: LevelSet) {
  const start = kind === "mazes" ? MAZES : LEVELS;
  const base64 = btoa(toText(await through(formatLevels(levels), new CompressionStream("gzip"))));
  return new URL(start + base64.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, ""), location.href)
    .href;
}

export const isLinked = () => [LEVELS, MAZES].some((start) => location.hash.startsWith(start));

/** The levels in this page's own address. */
export async function linkedLevels(): Promise<LevelSet> {
  const { hash } = location;
  let file: Uint8Array;
  try {
    const base64 = hash
      .slice(hash.indexOf("=") + 1, LONGEST)
      .replace(/-/g, "+")
      .replace(/_/g, "/");
    file = await through(Uint8Array.from(toBytes(atob(base64))), new DecompressionStream("gzip"));
  } catch {
    throw new UserError("This link is cut short or damaged. Ask for it again, and copy all of it.");
  }
  const levels = parseLevels(file, "this link");
  const areMazes = hash.startsWith(MAZES);
  const problem = areMazes && mazesProblem(levels);
  if (problem) throw new UserError(`this link: ${problem}`);
  return { kind: kindOf(levels[0], areMazes), levels };
}

/** So that a reload does not open them again. */
export const forgetLink = () => isLinked() && history.replaceState(null, "", location.href.split("#")[0]);
