import { UserError } from "../formats/user-error";

/** What a bundle would hold. */
export interface Contents {
  modes: readonly string[];
  /** The modes that have the user's own levels. */
  ownModes: readonly string[];
}

export const leftOutNote = (board: string, modes: string[]) =>
  `a ${board} has no room for ${modes.join(" and ")} as well, so this game is built without`;

/** Blockade's two modes share nearly all of their code, so only leaving out both helps. */
const partOf = (mode: string) => mode.replace(/^blockade-.*/, "blockade");

const partsOf = (modes: readonly string[]) => [...new Set(modes.map(partOf))];

/**
 * The error for a bundle that is larger than `limit`. It says what each part takes, by building without that part,
 * and which to leave out.
 */
export async function tooLarge(
  board: string,
  limit: number,
  contents: Contents,
  sizeOf: (contents: Contents) => Promise<number>,
) {
  const size = await sizeOf(contents);
  const savings: { mode: string; bytes: number }[] = [];
  for (const mode of partsOf(contents.modes)) {
    const others = contents.modes.filter((other) => partOf(other) !== mode);
    if (others.length > 0)
      savings.push({ mode, bytes: size - (await sizeOf({ ...contents, modes: others })) });
  }
  const rows = savings.map(({ mode, bytes }) => [mode, bytes]);
  if (contents.ownModes.length > 0)
    rows.push([
      "your levels, beyond the built-in ones",
      size - (await sizeOf({ ...contents, ownModes: [] })),
    ]);

  return new UserError(
    [
      `the game takes ${size} bytes, and a ${board} has room for ${limit} beside the save. Each part, with its levels, takes:`,
      ...rows.map(([part, bytes]) => `${String(bytes).padStart(8)}  ${part}`),
      advice(savings, size - limit, contents),
    ].join("\n"),
  );
}

function advice(savings: { mode: string; bytes: number }[], excess: number, { modes, ownModes }: Contents) {
  const leftOut: string[] = [];
  // Never the first mode, nor one that own levels are for.
  for (const { mode, bytes } of savings.slice(1).toReversed()) {
    if (excess <= 0 || ownModes.includes(mode)) continue;
    leftOut.push(mode);
    excess -= bytes;
  }
  const fewerLevels =
    ownModes.length > 0 ? "use fewer levels, or fewer prizes in them" : "make a mode smaller";
  if (excess > 0) return `Leaving out modes is not enough: ${fewerLevels}.`;
  const kept = modes.filter((mode) => !leftOut.includes(partOf(mode)));
  return `Leave out ${leftOut.join(" and ")}, with --modes ${kept.join(",")}; or ${fewerLevels}.`;
}
