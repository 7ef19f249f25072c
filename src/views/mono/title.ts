import { COLUMNS } from "../../engine/grid";
import { Link } from "../../engine/link";
import type { TitleView } from "../view";
import type { MonoContext } from "./context";
import { LOGO, LOGO_HEIGHT, LOGO_WIDTH } from "./emblems.baked";
import { Font } from "./font";
import { LAP, LAP_STEPS } from "./lap.baked";
import { Pair } from "./sprites";

/** Where the snake that crawls round the logo starts, and how long it grows. */
const FIRST_CORNER = COLUMNS + 1;
const LENGTH = 18;

const linkAt = (step: number) => {
  "inline";
  return LAP.charCodeAt(step % LAP_STEPS) & Link.Bend;
};

export function createTitleView({ display, world, layout, text, cells }: MonoContext): TitleView {
  const { canvas, width } = display;
  const { left, top } = layout;
  const { offsetOf } = world.snake;
  let head = 0;
  let tail = 0;

  return {
    draw(game, status, hint) {
      head = FIRST_CORNER;
      tail = FIRST_CORNER;
      canvas.clear();
      text.drawCentred(game.substr(0, Math.floor(width / Font.Width)), top + 1);
      text.drawEmblem(LOGO, LOGO_WIDTH, LOGO_HEIGHT, left + 20, top + 18);
      text.drawCentred(status, top + 44);
      text.drawCentred(hint, top + 56);
      text.drawStatusSigns();
    },
    showFrame(step) {
      "warm";
      const neckLink = linkAt(step);
      const link = (neckLink & Link.Out) * Link.Straight;
      head += offsetOf(link);
      cells.showPair(Pair.Head + neckLink, head, link);
      if (step < LENGTH) return;
      const tailLink = linkAt(step - (LENGTH - 1));
      tail += offsetOf(tailLink);
      cells.showPair(tailLink, tail, tailLink);
    },
  };
}
