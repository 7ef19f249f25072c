import type { Canvas } from "../display";
import type { MonoDisplay } from "../mono-display";

// Espruino searches three prototypes before it finds a built-in method. Binding does that once.

/** A font's scale is the second byte of its height. */
const ONE_ROW_DOUBLED = 1 | (2 << 8);
/** A line for each row, and the code of the first. */
const ROW_LETTERS = "a\nb\nc\nd\ne\nf\ng\nh\ni\nj\nk\nl\nm\nn\no\np\nq\nr\ns\nt\nu\nv\nw\nx\ny\nz\n{\n|";
const FIRST_ROW = 97;

/** A canvas on one of Espruino's Graphics. */
export function createCanvas(graphics: Graphics): Canvas {
  const drawImage = graphics.drawImage.bind(graphics);
  return {
    clear: () => graphics.clear(),
    setFont: graphics.setFontCustom.bind(graphics),
    drawText: graphics.drawString.bind(graphics),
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

export function createDrawTextBefore(graphics: Graphics): MonoDisplay["drawTextBefore"] {
  return (text, right, y) => {
    "warm";
    graphics.setFontAlign(1, -1).drawString(text, right, y).setFontAlign(-1, -1);
  };
}

/** Each row of the picture is a letter of a font that is one pixel high. A font skips its clear pixels, and scales well. */
export function createDrawDoubled(canvas: Canvas): MonoDisplay["drawDoubled"] {
  return (bits, width, height, x, y) => {
    "inline";
    canvas.setFont(bits, FIRST_ROW, width, ONE_ROW_DOUBLED);
    canvas.drawText(ROW_LETTERS.substr(0, 2 * height), x, y);
  };
}
