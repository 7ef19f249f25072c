import { Link } from "../../engine/link";
import type { TrailsView } from "../view";
import type { MonoContext } from "./context";
import { Sprite } from "./sprites";

/** Each step of a rider is one sprite: its neck and its head. */
export function createTrailsView({ world, cells }: MonoContext): TrailsView {
  const { trails } = world;
  const { one, two } = trails;

  return {
    showStep() {
      "inline";
      cells.showPair(Sprite.HeadPair + one.neckLink, one.head, one.link);
      cells.showPair(Sprite.RivalPair + two.neckLink, two.head, two.link);
    },
    draw() {
      const heads = [trails.startOne, trails.startTwo];
      let rider = 0;
      for (const link of trails.links()) {
        const neck = heads[rider];
        heads[rider] += trails.strides[link & Link.Out];
        cells.draw((rider ? Sprite.RivalPair : Sprite.HeadPair) + link, Math.min(neck, heads[rider]));
        rider ^= 1;
      }
    },
  };
}
