import { LAST_FRAME, type OverlayView } from "../view";
import type { MonoContext } from "./context";
import { TROPHY, TROPHY_HEIGHT, TROPHY_WIDTH } from "./emblems.baked";
import { BAR_HEIGHT, CELL, GAME_HEIGHT } from "./layout";
import { Sprite } from "./sprites";
import { LINE } from "./text";

/** A gap and a rule above a banner's words, and the same below. */
const BANNER_EDGES = 5;

/** @param setAside keeps the field's picture, before anything covers it */
export function createOverlayView(context: MonoContext, setAside: () => void): OverlayView {
  const { display, layout, text, cells } = context;
  const { canvas, width, height } = display;
  const { left, top, xOf, yOf } = layout;

  /** The lowest place for a banner of so many lines that covers none of the cells; negative if there is none. */
  const placeBanner = (lines: number, heads: number[]) => {
    "warm";
    const bannerHeight = lines * LINE + BANNER_EDGES;
    let y = top + GAME_HEIGHT - bannerHeight;
    // Twice over, since moving off one cell may land on the other.
    for (const cell of heads.concat(heads)) {
      const headY = yOf(cell);
      if (headY < y + bannerHeight && headY + CELL > y) y = headY - bannerHeight;
    }
    // Rather all of the score bar than half of it.
    return y > top && y < top + BAR_HEIGHT ? top : y;
  };

  /** Eight sparks in a ring. */
  const drawSparks = (centreX: number, centreY: number, radius: number) => {
    "cold";
    // Round the ring, in thirds of the radius. Two places on, the same list gives the height.
    const ring = [3, 2, 0, -2, -3, -2, 0, 2, 3, 2];
    for (let spark = 0; spark < 8; spark++) {
      const x = (centreX + (ring[spark] * radius) / 3) & ~1;
      const y = (centreY + (ring[spark + 2] * radius) / 3) & ~1;
      if (x >= 0 && x < width && y >= 0 && y < height) canvas.fillRect(x, y, x + 1, y + 1);
    }
  };

  return {
    drawBanner(lines, heads) {
      "warm";
      setAside();
      let y = placeBanner(lines.length, heads);
      while (y < 0) {
        lines.shift();
        y = placeBanner(lines.length, heads);
      }
      const bottom = y + lines.length * LINE + (BANNER_EDGES - 1);
      canvas.clearRect(0, y, width - 1, bottom);
      canvas.fillRect(0, y + 1, width - 1, y + 1);
      canvas.fillRect(0, bottom, width - 1, bottom);
      for (const line of lines) {
        text.drawCentred(line, y + 4);
        y += LINE;
      }
      text.drawStatusSigns();
    },
    drawCrash(cell, frame) {
      setAside();
      cells.draw(Sprite.Crash, cell);
      if (frame < LAST_FRAME) drawSparks(xOf(cell) + 1, yOf(cell) + 1, 6 + 3 * frame);
    },
    drawBriefing(words) {
      canvas.clear();
      canvas.drawText(words, left + 4, top + 8);
    },
    drawTrophy(message, frame) {
      setAside();
      canvas.clear();
      text.drawEmblem(TROPHY, TROPHY_WIDTH, TROPHY_HEIGHT, width / 2 - TROPHY_WIDTH, top + 1);
      text.drawCentred(message, top + 24);
      drawSparks(width / 6, top + 15, 3 + 2 * frame);
      drawSparks((width * 5) / 6, top + 15, 3 + 2 * ((frame + 3) % LAST_FRAME));
    },
  };
}
