import { type BackBuffer, Mono } from "../mono-display";

// A Graphics looks up its `buffer` at each call, so another one can take its place.

const BYTES = (Mono.Width * Mono.Height) / 8;

const copy = (from: ArrayBuffer, to: ArrayBuffer) => new Int32Array(to).set(new Int32Array(from));

/** @param mayTrade nothing else refers to the Graphics' own buffer, so the two can change places in place of a copy */
export function createBackBuffer(graphics: Graphics, mayTrade: boolean): BackBuffer {
  let spare = new Uint8Array(BYTES).buffer;

  const trade = () => {
    "warm";
    const front = graphics.buffer;
    graphics.buffer = spare;
    spare = front;
  };

  return {
    draw(task) {
      trade();
      task();
      trade();
      // None of that is a change to send.
      graphics.getModified(true);
    },
    save: () => copy(graphics.buffer, spare),
    restore() {
      "inline";
      // Graphics sees no change of its buffer. Clearing tells it that every pixel has changed.
      graphics.clear();
      if (mayTrade) trade();
      else copy(spare, graphics.buffer);
    },
  };
}
