import { CELLS } from "../../formats/level";
import { TILE_KINDS } from "../../formats/tiles";
import { KINDS } from "../level-kinds";
import type { Sheet } from "./sheet";

// A draft may not be playable yet, so it is kept as JSON and not as a level file.

/** Version 2 adds each level's kind, and Adventure's tiles and numbers. */
const VERSION = 2;

export const textOf = (sheets: Sheet[]) =>
  JSON.stringify({
    version: VERSION,
    levels: sheets.map((sheet) => ({ ...sheet, tiles: [...sheet.tiles] })),
  });

const isWhole = ({ kind, tiles, head }: Sheet) =>
  kind in KINDS &&
  tiles.length === CELLS &&
  head in tiles &&
  tiles.every((tile) => TILE_KINDS.some((known) => known.tile === tile));

/** Undefined if the text is damaged, or from a newer version. */
export function sheetsOf(text: string): Sheet[] | undefined {
  try {
    const draft = JSON.parse(text) as Sheet & { version: number; levels?: Sheet[] };
    const sheets = (draft.levels ?? [draft]).map(
      ({ id = 0, kind = "campaign", name, goal, tiles, head, heading, length, speed, par }) => ({
        id,
        kind,
        name: name.trim(),
        goal: Number(goal),
        tiles: Uint8Array.from(tiles),
        head,
        heading: heading & 3,
        length,
        speed,
        par,
      }),
    );
    return draft.version <= VERSION && sheets.length > 0 && sheets.every(isWhole) ? sheets : undefined;
  } catch {
    return undefined;
  }
}
