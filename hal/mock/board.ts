import type { Board } from "../board";
import { Layout } from "../buttons";
import { mockBulk } from "./bulk";
import { MockButtons } from "./buttons";
import { MockClock } from "./clock";
import { MockDisplay } from "./display";
import { MockPower } from "./power";
import { MockStore } from "./store";

/** A board just switched on. Pass the store of an earlier one for a power cut. */
export function createMockBoard(
  layout = Layout.Pad,
  store = new MockStore(),
  display: Board["display"] = new MockDisplay(),
) {
  const played: string[] = [];
  const sound = { played, play: (tune: string) => void played.push(tune) };
  const clock = new MockClock();
  return {
    display,
    buttons: new MockButtons(layout, clock.timers),
    clock,
    store,
    sound,
    bulk: mockBulk,
    power: new MockPower(layout === Layout.Corners),
  } satisfies Board;
}
