import type { ColourContext } from "./context";
import { Part } from "./painter";
import { Align } from "./kit";
import { box } from "./layout";

/** Lines whose letters stand in columns, as a block in the middle of the glass above `bottom`. The first is a heading. */
export function paintBriefing(
  { display, layout, theme, kit, painter }: ColourContext,
  text: string,
  bottom: number,
) {
  if (!painter.update(Part.Picture, text)) return;
  const { type } = layout;
  const lines = text.split("\n");
  const letters = lines.reduce((most, line) => Math.max(most, line.length), 0);
  const left = (display.width - letters * type.width) >> 1;
  const pitch = Math.min(Math.floor(bottom / lines.length), 2 * type.line);
  const spare = (bottom - pitch * lines.length) >> 1;
  lines.forEach((line, index) => {
    const y = spare + index * pitch;
    const top = index ? y : 0;
    const end = index < lines.length - 1 ? y + pitch : bottom;
    const shapes = kit.words(line, box(left, y, 0, pitch), Align.Left, index ? theme.text : theme.gold, 1);
    display.paint(box(0, top, display.width, end - top), theme.backdrop, shapes);
  });
}
