import { CLEAR, type ColourDisplay } from "../../colour-display";
import type { Wiring } from "../../wiring";
import { createTftCanvas } from "./canvas";
import { createTftController } from "./controller";
import { createPainter } from "./painter";
import { createTileMap } from "./tile-map";

/** A colour panel on SPI. The only whole picture is the one in its controller, which cannot be read back. */
export function createTft(wiring: Wiring): ColourDisplay {
  const { width, height } = wiring;
  const controller = createTftController(wiring);
  const painter = createPainter(controller, width);

  return {
    width,
    height,
    depth: 16,
    canvas: createTftCanvas(painter, width, height),
    paint: painter.paint,
    createSheet: (pixels, frameWidth, frameHeight, palette): ImageObject => ({
      width: frameWidth,
      height: frameHeight,
      bpp: 8,
      buffer: E.toArrayBuffer(pixels),
      palette,
      transparent: CLEAR,
    }),
    createTileMap: (grid) => createTileMap(controller, painter, grid),
    // All that was drawn has been sent already.
    show() {},
    setLight: controller.light,
    // Nothing answers on this bus, so a missing panel goes unnoticed.
    isWired: false,
    onLost() {},
    poll: () => true,
  };
}
