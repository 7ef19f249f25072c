import type { Box, Font, Sheet } from "../../colour-display";
import { type Canvas, Colour, type Image } from "../../display";
import type { Painter } from "./painter";

/** A box that has been drawn in. It has a colour if all of it was filled with that. */
interface Mark extends Box {
  colour?: number;
}

/** With more than these, the canvas takes all of the panel to be drawn in. */
const MOST_MARKS = 16;

const overlaps = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const contains = (a: Box, b: Box) =>
  a.x <= b.x && a.y <= b.y && a.x + a.width >= b.x + b.width && a.y + a.height >= b.y + b.height;

/**
 * Draws straight on the panel. It keeps a list of the boxes drawn in since the last `clear`, which then need erase only
 * those. The list also tells the colour behind most text; any other is drawn a pixel at a time.
 */
export function createTftCanvas(painter: Painter, width: number, height: number): Canvas {
  /** The newest first. Until the first call the panel holds noise. */
  let marks: Mark[] | undefined;
  let colour: number = Colour.Foreground;
  let font: Font = { glyphs: "", firstCode: 0, width: 0, height: 0, scale: 1 };

  /** The part that lies on the panel. */
  const clip = (x: number, y: number, across: number, down: number): Mark => {
    const left = Math.max(x, 0);
    const top = Math.max(y, 0);
    return {
      x: left,
      y: top,
      width: Math.min(x + across, width) - left,
      height: Math.min(y + down, height) - top,
    };
  };

  const clear = () => {
    for (const box of marks || [clip(0, 0, width, height)]) painter.paint(box, Colour.Background, []);
    marks = [];
  };

  /** Returns the colour that all of the box had before, if that is known. */
  const claim = (box: Mark) => {
    if (!marks) clear();
    if (box.width <= 0 || box.height <= 0) return Colour.Background;
    const under = marks!.find((mark) => overlaps(mark, box));
    const others = marks!.filter((mark) => !contains(box, mark));
    const isBlank = box.colour === Colour.Background && !others.some((mark) => overlaps(mark, box));
    marks = isBlank ? others : [box].concat(others);
    if (marks.length > MOST_MARKS) marks = [clip(0, 0, width, height)];
    if (!under) return Colour.Background;
    return contains(under, box) ? under.colour : undefined;
  };

  const fill = (left: number, top: number, right: number, bottom: number, ink: number) => {
    const [x1, y1, x2, y2] = [left | 0, top | 0, right | 0, bottom | 0];
    const box = clip(Math.min(x1, x2), Math.min(y1, y2), Math.abs(x2 - x1) + 1, Math.abs(y2 - y1) + 1);
    box.colour = ink;
    claim(box);
    painter.paint(box, ink, []);
  };

  const drawImage = (image: Image, x: number, y: number, scale: number) => {
    // Espruino takes an image in this form wherever it takes a sheet.
    const sheet = image as unknown as Sheet;
    const sprite = {
      x,
      y,
      width: image.charCodeAt(0) * scale,
      height: image.charCodeAt(1) * scale,
      sheet,
      frame: 0,
      scale,
    };
    const box = clip(x, y, sprite.width, sprite.height);
    claim(box);
    painter.paint(box, Colour.Background, [sprite]);
  };

  const drawPixelByPixel = (text: string, x: number, y: number) => {
    Graphics.createCallback(width, height, 16, (column, row) =>
      painter.paint({ x: column, y: row, width: 1, height: 1 }, colour, []),
    )
      .setFontCustom(font.glyphs, font.firstCode, font.width, font.height)
      .drawString(text, x, y);
  };

  const drawLine = (text: string, x: number, y: number) => {
    const shape = { x, y, width: text.length * font.width, height: font.height, colour, font, text };
    const box = clip(x, y, shape.width, shape.height);
    const ground = claim(box);
    if (ground === undefined) drawPixelByPixel(text, x, y);
    else painter.paint(box, ground, [shape]);
  };

  return {
    clear,
    setColour(to) {
      colour = to;
    },
    fillRect: (left, top, right, bottom) => fill(left, top, right, bottom, colour),
    clearRect: (left, top, right, bottom) => fill(left, top, right, bottom, Colour.Background),
    drawImage: (image, x, y) => drawImage(image, x | 0, y | 0, 1),
    drawImageDoubled: (image, x, y) => drawImage(image, x | 0, y | 0, 2),
    setFont(glyphs, firstCode, glyphWidth, glyphHeight) {
      font = { glyphs, firstCode, width: glyphWidth, height: glyphHeight, scale: 1 };
    },
    drawText: (text, x, y) =>
      String(text)
        .split("\n")
        .forEach((line, row) => drawLine(line, x | 0, (y | 0) + row * font.height)),
  };
}
