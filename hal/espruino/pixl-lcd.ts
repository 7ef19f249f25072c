import { Light } from "../display";
import { Mono, type MonoDisplay } from "../mono-display";
import { createBackBuffer } from "./back-buffer";
import { createCanvas, createDrawDoubled, createDrawFrame, createDrawTextBefore } from "./canvas";

const enum Fade {
  /** An LCD has no light to dim: its contrast drops to this many percent. */
  Percent = 80,
}

/** The Pixl.js's own ST7567. */
export function createPixlLcd(contrast: number): MonoDisplay {
  // The build would keep a variable for each mention of a global that is handed on.
  const graphics = g;
  const canvas = createCanvas(graphics);
  const flip = graphics.flip.bind(graphics);

  /** `flip` needs no region: it sends the box around all that was drawn since the last one. */
  const show = (_x: number, _y: number, _width: number, _height: number) => {
    "inline";
    flip();
  };

  return {
    width: Mono.Width,
    height: Mono.Height,
    depth: 1,
    canvas,
    drawDoubled: createDrawDoubled(canvas),
    drawFrame: createDrawFrame(graphics),
    drawTextBefore: createDrawTextBefore(graphics),
    createBackBuffer: () => createBackBuffer(graphics, true),
    show,
    showPatch: show,
    setLight(level) {
      Pixl.setLCDPower(level !== Light.Off);
      Pixl.setContrast((contrast * (level === Light.On ? 100 : Fade.Percent)) / 25500);
    },
    isWired: false,
    onLost() {},
    poll: () => true,
  };
}
