import type { Button } from "../../hal/buttons";
import type { Clock } from "../../hal/clock";
import type { Display } from "../../hal/display";

/** Places in the list in `screens/index.ts`. */
export const enum ScreenId {
  Title,
  Menu,
  Records,
  Play,
  Pause,
  Result,
}

export interface Screen {
  /** What `snake.status()` calls it. */
  name: string;
  /** Draws all of it, on a cleared display, from the game's state alone. */
  draw(): void;
  press(button: Button): void;
}

/** Which screen is on show. */
export function createRouter(display: Display, clock: Clock) {
  const router = {
    /** Each makes its screen, as it comes on show. Only that one exists, which spares memory. */
    screens: [] as (() => Screen)[],
    id: ScreenId.Title,
    screen: undefined as unknown as Screen,
    repaint: (afresh?: boolean) => display.frame(router.screen.draw, !!afresh),
    show(id: ScreenId) {
      clock.cancel();
      router.screen = router.screens[(router.id = id)]();
      // Afresh, so that any change of screen also revives a display that a loose wire has reset.
      router.repaint(true);
    },
  };
  return router;
}
