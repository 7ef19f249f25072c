import { Contact, type Display, Light } from "../display";
import { createCanvas } from "./canvas";

const enum Fade {
  /** An LCD has no light to dim: its contrast drops to this many percent. */
  Percent = 80,
}

/** The Pixl.js's own ST7567. Its `flip` sends the box around all that was drawn since the last one. */
export function createPixlLcd(contrast: number): Display {
  const canvas = createCanvas(g);
  const flip = g.flip.bind(g);

  const show = (sprite: number, cell: number) => {
    "inline";
    canvas.sprite(sprite, cell);
    flip();
  };

  return {
    start(art) {
      // With no serial adapter the console falls back to the LCD, and would write over the game.
      if (E.getConsole() !== "Serial1") Bluetooth.setConsole(true);
      canvas.load(art);
    },
    frame(paint) {
      g.clear();
      paint();
      flip();
    },
    fill: canvas.fill,
    text: canvas.text,
    sprite: canvas.sprite,
    blit(sprite, cell) {
      "warm";
      show(sprite, cell);
    },
    blitPair(sprite, cell) {
      "inline";
      show(sprite, cell);
    },
    light(level) {
      Pixl.setLCDPower(level !== Light.Off);
      Pixl.setContrast((contrast * (level === Light.On ? 100 : Fade.Percent)) / 25500);
    },
    // It is soldered on.
    poll: () => Contact.Steady,
  };
}
