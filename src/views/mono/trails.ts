import { Link } from "../../engine/link";
import type { TrailsView } from "../view";
import type { MonoContext } from "./context";
import { Pair } from "./sprites";

/** Each step of a rider is one sprite: its neck and its head. */
export function createTrailsView({ world, cells }: MonoContext): TrailsView {
  const { trails } = world;
  const { one, two } = trails;

  return {
    showStep() {
      "inline";
      cells.showPair(Pair.Head + one.neckLink, one.head, one.link);
      cells.showPair(Pair.Rival + two.neckLink, two.head, two.link);
    },
    draw() {
      const heads = [trails.startOne, trails.startTwo];
      let rider = 0;
      for (const link of trails.links()) {
        const neck = heads[rider];
        heads[rider] += trails.strides[link & Link.Out];
        const pair = (rider ? Pair.Rival : Pair.Head) + link;
        cells.drawPair(pair, Math.min(neck, heads[rider]), (link & Link.Out) * Link.Straight);
        rider ^= 1;
      }
    },
  };
}
