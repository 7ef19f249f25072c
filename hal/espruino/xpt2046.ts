import { Button, type ButtonListener, type Finger } from "../buttons";
import type { Wiring } from "../wiring";
import type { Holds } from "./holds";

/** Each starts a 12-bit conversion. The chip's Y runs along the long side of the glass. */
const enum Measure {
  Y = 0x91,
  X = 0xd1,
  Z1 = 0xb1,
  Z2 = 0xc1,
  /** Afterwards the chip powers down, and only then does its IRQ pin tell of a touch. */
  XAndRest = 0xd0,
}

/** What the edges of a usual panel read. Panels differ by about 3% of this range, so nothing is calibrated. */
const enum Edge {
  Left = 230,
  Right = 3800,
  Top = 290,
  Bottom = 3840,
}

const FULL_SCALE = 4095;
/** A lighter touch, such as one that is landing or lifting, reads far from where it is. */
const LEAST_PRESSURE = 400;
/** Two readings of an axis that differ by more are not believed. */
const MOST_SCATTER = 100;
const POLL_MS = 10;
/** A finger has lifted when so many polls in a row have not found it. */
const POLLS_TO_LIFT = 3;

const toPixel = (share: number, pixels: number) =>
  Math.max(0, Math.min(Math.floor(share * pixels), pixels - 1));

/** A resistive touch screen on pins of its own. It is polled only while it is touched. */
export function createXpt2046(wiring: Wiring) {
  const spi = new SPI();
  const { touchCs: cs, touchIrq: irq } = wiring;
  // Each answer is the two bytes after its command. The first Y is there only to let the panel settle.
  const request = [Measure.Z1, Measure.Z2, Measure.Y, Measure.Y, Measure.X, Measure.Y, Measure.XAndRest];
  const frame = new Uint8Array(2 * request.length + 1);
  for (let index = 0; index < request.length; index++) frame[2 * index] = request[index];
  let moveListener: (() => void) | undefined;

  const finger = {
    x: 0,
    y: 0,
    onMove(listener: () => void) {
      moveListener = listener;
    },
  } satisfies Finger;

  /** Both arguments go from 0 to 1, across the glass as it is usually mounted. */
  const place = (along: number, across: number) => {
    const isOnSide = wiring.swapAxes !== wiring.rotation % 180 > 0;
    const x = isOnSide ? across : along;
    const y = isOnSide ? along : across;
    const isXReversed = wiring.rotation >= 180;
    const isYReversed = wiring.rotation === 90 || wiring.rotation === 180;
    finger.x = toPixel(wiring.invertX !== isXReversed ? 1 - x : x, wiring.width);
    finger.y = toPixel(wiring.invertY !== isYReversed ? 1 - y : y, wiring.height);
  };

  /** False if the touch is too light or too unsteady to have a place. */
  const locate = () => {
    const reply = spi.send(frame, cs);
    const answer = (index: number) => ((reply[2 * index + 1] << 8) | reply[2 * index + 2]) >> 3;
    const pressure = answer(0) + FULL_SCALE - answer(1);
    const scatter = Math.max(Math.abs(answer(3) - answer(5)), Math.abs(answer(4) - answer(6)));
    // Z1 is 0 with no touch, and with no chip on MISO.
    if (!answer(0) || pressure < LEAST_PRESSURE || scatter > MOST_SCATTER) return false;
    place(
      ((answer(3) + answer(5)) / 2 - Edge.Left) / (Edge.Right - Edge.Left),
      ((answer(4) + answer(6)) / 2 - Edge.Top) / (Edge.Bottom - Edge.Top),
    );
    return true;
  };

  const watch = (onPress: ButtonListener, holds?: Holds) => {
    let poller = 0;
    let misses = 0;
    let isDown = false;

    const lift = () => {
      clearTimeout(poller);
      poller = 0;
      isDown = false;
      if (holds) holds.release(Button.Finger);
    };

    const poll = () => {
      const { x, y } = finger;
      misses = digitalRead(irq) ? misses + 1 : 0;
      if (misses === POLLS_TO_LIFT) lift();
      if (misses || !locate()) return;
      if (!isDown) {
        isDown = true;
        if (holds) holds.press(Button.Finger);
        onPress(Button.Finger);
      } else if (moveListener && (finger.x !== x || finger.y !== y)) moveListener();
    };

    // Conversions make edges too, and so does an ESP32's radio on D36 and D39. Only the level counts.
    const onEdge = () => {
      if (poller || digitalRead(irq)) return;
      poller = setInterval(poll, POLL_MS);
      poll();
    };

    spi.setup({ sck: wiring.touchSck, mosi: wiring.touchMosi, miso: wiring.touchMiso });
    spi.send(frame, cs);
    pinMode(irq, "input_pullup");
    setWatch(onEdge, irq, { repeat: true, edge: "both", debounce: 0 });
  };

  return { finger, watch };
}
