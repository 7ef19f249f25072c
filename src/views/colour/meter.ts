import type { Box } from "../../../hal/colour-display";
import { goalOf } from "../../levels/packed";
import type { ColourContext } from "./context";
import { Align, rectangle } from "./kit";
import { box } from "./layout";
import { Part } from "./painter";

/** Below the field: the record or the level's par, and a track that is filled as far as the points reach towards it. */
export function createMeter({ display, world, layout, theme, kit, painter }: ColourContext, footer: Box) {
  const { score } = world;
  const { type } = layout;
  const { y, width, height } = footer;
  const middle = y + (height >> 1) + 2;
  /** How much of the track is filled on the glass. */
  let filled = 0;

  const caption = (goal: number) => {
    if (score.best === Infinity) return "PAR " + goal;
    if (score.points <= goal) return "BEST " + goal;
    return goal ? "NEW RECORD" : "BEST SO FAR";
  };

  const paintCaption = (goal: number, isAhead: boolean, hasGround: boolean) => {
    const words = caption(goal);
    if (!painter.update(Part.Footer, words)) return;
    const line = box(width >> 2, middle - type.line, width >> 1, type.height);
    const shapes = kit.words(words, line, Align.Centre, isAhead ? theme.gold : theme.muted, 1);
    display.paint(hasGround ? line : box(0, y, width, middle - y), theme.backdrop, shapes);
  };

  const paintTrack = (goal: number, isAhead: boolean, hasGround: boolean) => {
    const track = rectangle(width >> 2, middle + 2, width >> 1, type.line >> 2, theme.panel);
    const length = ((track.width * score.points) / (Math.max(goal, score.points) || 1)) | 0;
    const colour = isAhead ? theme.gold : theme.accent;
    if (painter.update(Part.Meter, "" + colour)) {
      const shapes = [track];
      if (length) shapes.push(rectangle(track.x, track.y, length, track.height, colour));
      display.paint(hasGround ? track : box(0, middle, width, y + height - middle), theme.backdrop, shapes);
    } else if (length !== filled) {
      const change = box(
        track.x + Math.min(length, filled),
        track.y,
        Math.abs(length - filled),
        track.height,
      );
      display.paint(change, length > filled ? colour : theme.panel, []);
    }
    filled = length;
  };

  return {
    /** Whatever has changed. */
    paint() {
      const goal = score.best === Infinity ? goalOf(world.terrain.level) : score.best;
      const isAhead = score.isAheadOfRecord();
      const hasGround = painter.contentsOf(Part.Meter) !== undefined;
      paintCaption(goal, isAhead, hasGround);
      paintTrack(goal, isAhead, hasGround);
    },
  };
}
