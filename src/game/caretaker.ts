import type { Button } from "../../hal/buttons";
import { Contact, Light } from "../../hal/display";
import type { Kit } from "./kit";
import { ScreenId } from "./router";

/** Seconds without a press. */
const enum Idle {
  Dim = 60,
  Off = 90,
}

/** Looks after the display: rests it when nobody plays, and waits for it when it is unplugged. */
export function createCaretaker({ display, clock, router, match, flow }: Kit) {
  let idle = 0;
  let blind = false;

  /** Nobody can see the game, or nobody is looking: it must not go on. */
  const holdPlay = () => {
    if (router.id === ScreenId.Play) flow.interrupt();
  };

  const checkDisplay = () => {
    const contact = display.poll();
    blind = contact === Contact.Lost;
    if (contact === Contact.Back) router.repaint(true);
  };

  const eachSecond = () => {
    const playing = router.id === ScreenId.Play;
    // In play every step is a check already.
    if (blind) holdPlay();
    if (blind || !playing) checkDisplay();
    // A demo that somebody asked for runs to its end.
    if (playing && match.mode.unattended && !flow.attracting) return;
    if (++idle === Idle.Dim) {
      if (playing && !match.mode.unattended) holdPlay();
      display.light(Light.Dim);
    } else if (idle === Idle.Off) {
      holdPlay();
      display.light(Light.Off);
      clock.cancel();
      clock.heartbeat();
    }
  };

  return {
    start: () => clock.heartbeat(eachSecond),
    /** The display says this in the middle of a step, which must finish first. */
    displayLost() {
      blind = true;
      if (router.id === ScreenId.Play) clock.after(0, holdPlay);
    },
    /** Passes a press on to the screen, unless the player could not see what it would do. */
    press(button: Button) {
      const wasResting = idle >= Idle.Dim;
      idle = 0;
      if (wasResting) {
        clock.heartbeat(eachSecond);
        display.light(Light.On);
        if (router.id === ScreenId.Title) router.show(ScreenId.Title);
        else router.repaint(true);
      } else if (!blind) router.screen.press(button);
    },
  };
}
