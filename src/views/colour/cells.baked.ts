import { Direction, entryOf, Link } from "../../engine/link";
import { Thing } from "../../engine/things";
import { Tile } from "../../engine/tiles";
import { times } from "../picture";
import { CELLS_5, CELLS_7, CELLS_10 } from "./art/cells";
import { bent, type Drawing, mirrored, plot, sheetOf, transposed, turned } from "./art/drawing";
import { pieceOf } from "./art/pieces";
import { WATCH_CELLS } from "./art/watch";
import { Frame } from "./frames";

const facings = (right: Drawing) => times(4, (direction) => turned(right, direction));

/** In the order of `Piece`. */
const pieces = (across: Drawing) => [across, transposed(across), ...facings(bent(across))];

function bake({ snakes, items, things }: typeof CELLS_5) {
  const [body, meal, head, openHead, dazedHead, tail, rivalBody, rivalHead, rivalTail] = snakes.map(mirrored);
  const [wall, prize, mouse, fish, snail, crash, crashAgain, spark] = items;
  const [portalA, portalB, key, door, feast, shrinker, poison, hazard] = things;

  const tiles: Record<Tile | Thing, Drawing> = {
    [Tile.Empty]: plot(wall.length, wall.length, () => "."),
    [Tile.Wall]: wall,
    [Tile.Prize]: prize,
    // A snake's cells are drawn from its links, and not from here.
    [Tile.Snake]: meal,
    [Thing.PortalA]: portalA,
    [Thing.PortalB]: portalB,
    [Thing.Key]: key,
    [Thing.Door]: door,
    [Thing.Feast]: feast,
    [Thing.Shrinker]: shrinker,
    [Thing.Poison]: poison,
    [Thing.HazardAcross]: hazard,
    [Thing.HazardDown]: transposed(hazard),
  };

  const frames: Drawing[] = [];
  const put = (first: number, drawings: Drawing[]) => {
    if (first !== frames.length)
      throw new Error(`a family starts at frame ${first}, after ${frames.length} frames`);
    frames.push(...drawings);
  };
  put(0, Object.values(tiles));
  put(Frame.Creature, [mouse, fish, snail]);
  put(Frame.Crash, [crash, crashAgain]);
  put(Frame.Spark, [spark]);
  put(Frame.Head, facings(head));
  put(Frame.OpenHead, facings(openHead));
  put(Frame.DazedHead, facings(dazedHead));
  put(Frame.Tail, facings(tail));
  put(Frame.RivalHead, facings(rivalHead));
  put(Frame.RivalTail, [turned(rivalTail, Direction.Left)]);
  put(Frame.Body, pieces(body));
  put(Frame.Meal, pieces(meal));
  put(Frame.RivalBody, pieces(rivalBody));
  return sheetOf(frames);
}

export const SHEET_5 = bake(CELLS_5);
export const WATCH_SHEET = bake(WATCH_CELLS);
export const SHEET_7 = bake(CELLS_7);
export const SHEET_10 = bake(CELLS_10);

/** By a segment's link, its frame. */
export const BODY_FRAMES = String.fromCharCode(
  ...times(
    Link.Count,
    (link) => (link & Link.Swallowed ? Frame.Meal : Frame.Body) + pieceOf(entryOf(link), link & Link.Out),
  ),
);
