import { Light } from "../../display";
import { Mono, type MonoDisplay } from "../../mono-display";
import { isBusError } from "./bus";
import type { Controller } from "./controller";
import { createFrameBuffer } from "./frame-buffer";

const enum Mend {
  /** The picture goes out in four parts, so all of it is back in 1.6 s. */
  Ms = 400,
  Rows = 16,
}

const enum Retry {
  /** On a bus that is held low each try blocks for seconds. The wait for the next is so many times as long. */
  Patience = 8,
}

/** An OLED module on wires that may come loose. */
export function createOled(controller: Controller): MonoDisplay {
  const frame = createFrameBuffer(controller);
  let level = Light.Off;
  /** It has been set up, and has answered since. */
  let isReady = false;
  let isMissed = false;
  let retryAt = 0;
  let tellLost = () => {};
  /** Its status register has been seen to tell off from on. */
  let tellsResets = false;
  let mender = 0;
  let mendedTo = 0;

  const lose = (error: unknown) => {
    if (!isBusError(error)) throw error;
    isReady = false;
    controller.drop();
    if (!isMissed) {
      isMissed = true;
      print("snake: the display does not answer; check its wires");
      tellLost();
    }
  };

  const sendRows = (y: number, height: number) => {
    controller.configure();
    frame.sendRows(y, height);
    // Last, because the controller's memory holds noise at power-up.
    controller.light(level);
  };

  const connect = () => {
    const started = getTime();
    try {
      controller.reset();
      controller.light(Light.Off);
      const saidOff = controller.saysItIsOff();
      sendRows(0, Mono.Height);
      tellsResets = saidOff && !controller.saysItIsOff();
      isReady = true;
      isMissed = false;
    } catch (error) {
      retryAt = started + (getTime() - started) * Retry.Patience;
      lose(error);
    }
  };

  /**
   * A wire that is loose for a moment, between two writes, throws nothing and leaves the controller reset.
   * One that can be asked is asked. Any other is sent its set-up and the picture over and over.
   */
  const mend = () => {
    try {
      if (isReady && !tellsResets) {
        mendedTo = (mendedTo + Mend.Rows) % Mono.Height;
        sendRows(mendedTo, Mend.Rows);
      } else if (isReady && controller.saysItIsOff()) connect();
    } catch (error) {
      // If the wire stays loose, the next `show` or `poll` reports it.
      if (!isBusError(error)) throw error;
    }
  };

  const poll = () => {
    try {
      if (isReady) controller.light(level);
      else if (level !== Light.Off && getTime() >= retryAt) connect();
    } catch (error) {
      lose(error);
    }
    return !isMissed;
  };

  return {
    width: Mono.Width,
    height: Mono.Height,
    depth: 1,
    canvas: frame.canvas,
    createBackBuffer: frame.createBackBuffer,
    show(_x, y, _width, height) {
      "warm";
      try {
        if (isReady) frame.sendRows(y, height);
      } catch (error) {
        lose(error);
      }
    },
    showPatch(x, y, width, height) {
      "inline";
      try {
        frame.sendPatch(x, y, width, height);
      } catch (error) {
        lose(error);
      }
    },
    setLight(to) {
      level = to;
      poll();
      // While it is off nothing watches it, so it is set up anew when it comes on.
      if (to === Light.Off) isReady = false;
      if (mender) clearTimeout(mender);
      mender = to === Light.Off ? 0 : setInterval(mend, Mend.Ms);
    },
    isWired: true,
    onLost(listener) {
      tellLost = listener;
    },
    poll,
  };
}
