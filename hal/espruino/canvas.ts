import type { Canvas } from "../display";
import type { BackBuffer, MonoDisplay, TextCanvas } from "../mono-display";

// Espruino searches three prototypes before it finds a built-in method. Binding does that once.

function createTextCanvas(graphics: Graphics): TextCanvas {
  "inline";
  return {
    clear: () => graphics.clear(),
    setFont: graphics.setFontCustom.bind(graphics),
    drawText: graphics.drawString.bind(graphics),
  };
}

/** A canvas on one of Espruino's Graphics. */
export function createCanvas(graphics: Graphics): Canvas {
  const { clear, setFont, drawText } = createTextCanvas(graphics);
  const drawImage = graphics.drawImage.bind(graphics);
  return {
    clear,
    setFont,
    drawText,
    setColour: graphics.setColor.bind(graphics),
    fillRect: graphics.fillRect.bind(graphics),
    clearRect: graphics.clearRect.bind(graphics),
    drawImage,
    // With a scale of 2 a Pixl.js rounds so that the second half of the image slips by a pixel.
    drawImageDoubled: (image, x, y) => drawImage(image, x, y, { scale: 1.999 }),
  };
}

/** A sheet may stay in flash, where an array of images would take two blocks of memory for each. */
export function createDrawFrame(graphics: Graphics): MonoDisplay["drawFrame"] {
  const drawImage = graphics.drawImage.bind(graphics);
  const options = { frame: 0 };
  return (sheet, frame, x, y) => {
    "inline";
    options.frame = frame;
    drawImage(sheet, x, y, options);
  };
}

/** The buffers of the two must have the same layout. */
export function createBackBuffer(front: Graphics, back: Graphics): BackBuffer {
  const copy = (from: Graphics, to: Graphics) => new Int32Array(to.buffer).set(new Int32Array(from.buffer));
  return {
    canvas: createTextCanvas(back),
    save: () => copy(front, back),
    // Graphics does not see a write to its buffer. Clearing tells it that every pixel has changed.
    restore: () => copy(back, front.clear()),
  };
}
