import { Light } from "../../display";
import { Mono, type MonoDisplay } from "../../mono-display";
import { isBusError } from "./bus";
import type { Controller } from "./controller";
import { createFrameBuffer } from "./frame-buffer";

/** How often a controller that can be read is asked whether it has been reset. */
const ASK_MS = 400;
/** One that cannot is sent the picture again, so many rows at a time. */
const RESEND_ROWS = Mono.Height / 4;
/** On a bus that is held low each try blocks for seconds. The wait for the next is so many times as long. */
const RETRY_FACTOR = 8;

/** An OLED module on wires that may come loose. */
export function createOled(controller: Controller): MonoDisplay {
  const frame = createFrameBuffer(controller);
  let level = Light.Off;
  /** It has been set up, and has answered since. */
  let isReady = false;
  let isLost = false;
  let retryAt = 0;
  let lostListener = () => {};
  /** Its status register has been seen to tell off from on. */
  let isReadable = false;
  let resetTimer = 0;
  let resentRow = 0;

  const disconnect = () => {
    isReady = false;
    if (resetTimer) clearTimeout(resetTimer);
    resetTimer = 0;
  };

  const handleError = (error: unknown) => {
    if (!isBusError(error)) throw error;
    disconnect();
    controller.drop();
    if (!isLost) {
      isLost = true;
      print("snake: the display does not answer; check its wires");
      lostListener();
    }
  };

  const setUpAndSend = (y: number, height: number) => {
    "inline";
    controller.configure();
    frame.sendRows(y, height);
    // Last, because the controller's memory holds noise at power-up.
    controller.light(level);
  };

  const resendNextRows = () => {
    "warm";
    resentRow = (resentRow + RESEND_ROWS) % Mono.Height;
    setUpAndSend(resentRow, RESEND_ROWS);
  };

  const connect = () => {
    const started = getTime();
    disconnect();
    try {
      controller.reset();
      controller.light(Light.Off);
      const reportedOff = controller.reportsOff();
      setUpAndSend(0, Mono.Height);
      isReadable = reportedOff && !controller.reportsOff();
      isReady = true;
      isLost = false;
      resetTimer = setInterval(recoverFromReset, isReadable ? ASK_MS : controller.resendMs);
    } catch (error) {
      retryAt = started + (getTime() - started) * RETRY_FACTOR;
      handleError(error);
    }
  };

  /** A wire that is loose for a moment, between two writes, throws nothing and leaves the controller reset. */
  const recoverFromReset = () => {
    "warm";
    try {
      if (!isReadable) resendNextRows();
      else if (controller.reportsOff()) connect();
    } catch (error) {
      // If the wire stays loose, the next `show` or `poll` reports it.
      if (!isBusError(error)) throw error;
    }
  };

  const poll = () => {
    try {
      if (!isReady) {
        if (level !== Light.Off && getTime() >= retryAt) connect();
      } else if (isReadable) controller.light(level);
      // A program polls when it has time to spare, so a reset is over sooner then.
      else resendNextRows();
    } catch (error) {
      handleError(error);
    }
    return !isLost;
  };

  return {
    width: Mono.Width,
    height: Mono.Height,
    depth: 1,
    canvas: frame.canvas,
    drawFrame: frame.drawFrame,
    drawTextBefore: frame.drawTextBefore,
    drawDoubled: frame.drawDoubled,
    createBackBuffer: frame.createBackBuffer,
    show(_x, y, _width, height) {
      "warm";
      try {
        if (isReady) frame.sendRows(y, height);
      } catch (error) {
        handleError(error);
      }
    },
    showPatch(x, y, width, height) {
      "inline";
      try {
        frame.sendPatch(x, y, width, height);
      } catch (error) {
        handleError(error);
      }
    },
    setLight(to) {
      level = to;
      poll();
      // While it is off nothing watches it, so it is set up anew when it comes on.
      if (to === Light.Off) disconnect();
    },
    isWired: true,
    onLost(listener) {
      lostListener = listener;
    },
    poll,
  };
}
