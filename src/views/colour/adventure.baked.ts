import { Look } from "../../engine/things";
import { times } from "../picture";
import { BODY_FRAMES } from "./cells.baked";
import { Frame } from "./frames";

function frameOf(look: number) {
  if (look >= Look.Tail) return Frame.Tail + look - Look.Tail;
  if (look >= Look.DazedHead) return Frame.DazedHead + look - Look.DazedHead;
  if (look >= Look.Head) return Frame.Head + look - Look.Head;
  if (look >= Look.Body) return BODY_FRAMES.charCodeAt(look - Look.Body);
  return Math.max(look - Look.Tile, 0);
}

/** By look, its frame. */
export const LOOK_FRAMES = String.fromCharCode(...times(Look.End, frameOf));
