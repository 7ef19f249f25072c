import type { Box } from "../../../hal/colour-display";
import type { ColourContext } from "./context";
import { Frame } from "./frames";
import { Part } from "./painter";
import { sprite } from "./kit";
import { box } from "./layout";
import { TROPHY, TROPHY_SIZE } from "./type.baked";

const SPARKS = 6;

/** Sparks in a ring that grows with each frame. */
function paintFirework({ display, layout, theme, kit }: ColourContext, sky: Box, frame: number) {
  const { size } = layout.cells;
  const radius = ((Math.min(sky.width, sky.height) / 2 - size) * (frame + 2)) / 8;
  const shapes = [];
  for (let spark = 0; spark < SPARKS; spark++) {
    // Round a hexagon, in halves of the radius across and in sevenths of it down.
    const x = sky.x + ((sky.width - size) >> 1) + Math.round(([2, 1, -1, -2, -1, 1][spark] * radius) / 2);
    const y = sky.y + ((sky.height - size) >> 1) + Math.round(([0, 6, 6, 0, -6, -6][spark] * radius) / 7);
    shapes.push(sprite(kit.cellSheet, (spark + frame) & 1 ? Frame.Spark : Frame.Crash + 1, x, y, 1));
  }
  display.paint(sky, theme.backdrop, shapes);
}

/** A message and a cup between two fireworks, from the top of the glass down to `bottom`. */
export function paintTrophy(context: ColourContext, message: string, frame: number, bottom: number) {
  const { display, layout, theme, kit, painter } = context;
  const { width } = display;
  const scale = bottom > 2 * (TROPHY_SIZE + 2 * layout.type.line) ? 2 : 1;
  const size = scale * TROPHY_SIZE;
  const top = Math.max((bottom - size) >> 1, layout.type.line);
  const side = (width - size) >> 1;

  if (painter.update(Part.Heading, message)) {
    const fitsLarge = 2 * message.length * layout.type.width <= width && top >= 2 * layout.type.line;
    kit.paintLine(message, box(0, 0, width, top), theme.backdrop, theme.gold, fitsLarge ? 2 : 1);
    const cup = sprite(kit.createSheet(TROPHY, TROPHY_SIZE, TROPHY_SIZE), 0, side, top, scale);
    display.paint(box(side, top, size, size), theme.backdrop, [cup]);
    display.paint(box(0, top + size, width, bottom - top - size), theme.backdrop, []);
  }
  if (!painter.update(Part.Picture, "" + frame)) return;
  paintFirework(context, box(0, top, side, size), frame);
  paintFirework(context, box(side + size, top, side, size), frame);
}
