import { Direction, entryOf, Link } from "../../engine/link";
import type { TrailsView } from "../view";
import type { ColourContext } from "./context";
import { Frame } from "./frames";
import type { Lawn } from "./lawn";

/** From a piece of the first snake's body to the same piece of its rival's. */
const RIVAL = Frame.RivalBody - Frame.Body;

export function createTrailsView({ world }: ColourContext, lawn: Lawn): TrailsView {
  const { trails } = world;
  const { one, two } = trails;
  const { frames, bodyFrames } = lawn;

  return {
    showStep() {
      "inline";
      lawn.showMove(bodyFrames[one.neckLink], Frame.Head + entryOf(one.link), one.head, one.link);
      lawn.showMove(
        bodyFrames[two.neckLink] + RIVAL,
        Frame.RivalHead + entryOf(two.link),
        two.head,
        two.link,
      );
    },
    draw() {
      const cells = [trails.startOne, trails.startTwo];
      let rider = 0;
      for (const link of trails.links()) {
        frames[cells[rider]] = bodyFrames[link] + rider * RIVAL;
        cells[rider] += trails.strides[link & Link.Out];
        rider ^= 1;
      }
      frames[trails.startOne] = Frame.Tail + Direction.Right;
      frames[trails.startTwo] = Frame.RivalTail;
      frames[one.head] = Frame.Head + entryOf(one.link);
      frames[two.head] = Frame.RivalHead + entryOf(two.link);
    },
  };
}
