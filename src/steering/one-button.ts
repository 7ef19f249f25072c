import { COLUMNS } from "../engine/grid";
import type { Rider, Trails } from "../engine/trails";
import { headingAfter } from "./turn-queue";

/** When two players have a button each, a press turns toward the side with the longer clear run. */
export function hasMoreRoomLeft(trails: Trails, rider: Rider, turns: number) {
  const heading = headingAfter(turns, rider.link);
  const toLeft = trails.strides[(heading + 3) & 3];
  // A turn that waits behind another is taken a cell further on.
  const cell = turns ? rider.head + trails.strides[heading] : rider.head;
  return trails.roomFrom(cell, toLeft, COLUMNS) > trails.roomFrom(cell, -toLeft, COLUMNS);
}
