import { Timer } from "../../../hal/clock";
import type { Box, Shape, Text } from "../../../hal/colour-display";
import { Sign } from "../signs";
import type { ColourContext } from "./context";
import { Frame } from "./frames";
import { Page, Part } from "./painter";
import { Align, sprite } from "./kit";
import type { Lawn } from "./lawn";
import { box } from "./layout";
import { createMeter } from "./meter";

/** Words take longer to send than a whole step, so a step leaves them until its own picture is out. */
const AFTER_STEP_MS = 15;

/** The rows that hold whatever is at most so high, and lies half way down a box. */
function middleOf({ x, y, width, height }: Box, rows: number) {
  const spare = Math.max(height - rows, 0) >> 1;
  return box(x, y + spare, width, height - 2 * spare);
}

/**
 * Mostly only a number's last digit or two change. This gives their box, or nothing if more of the part has changed.
 * @param contents what the part shows now, which ends with the letters of `line`
 */
function changedEnd(line: Shape, contents: string, before: string | undefined) {
  if (!before || before.length !== contents.length) return undefined;
  const { font, x, y, width, height } = line as Text;
  let same = 0;
  while (contents[same] === before[same]) same++;
  // A letter's first column is blank.
  const changed = ((contents.length - same) * font.width - 1) * font.scale;
  return changed < width ? box(x + width - changed, y, changed, height) : undefined;
}

/** Above the field the score, a label, a counter and a countdown; and below it, if there is room, the way to the record. */
export function createBar(context: ColourContext, lawn: Lawn, hasMeter: boolean) {
  const { display, board, world, layout, theme, kit, painter } = context;
  const meter = createMeter(context, lawn.footer);
  const { score } = world;
  const { type, cells, barScale, padding } = layout;
  /** Its words line up with the field's sides. */
  const indent = Math.max(padding, layout.field.left);
  let label = "";
  let counterSign = "";
  /** At the right end: a creature and its countdown, or the keys. There is nothing while the count is 0. */
  let tallyFrame = 0;
  let count = 0;
  /** In place of all above the field, if there is one. */
  let caption: Shape[] | undefined;
  /** A banner has the footer. */
  let isCovered = false;

  /** Without what lies within the indent of either side of the glass. */
  const indented = ({ x, y, width, height }: Box) => {
    "inline";
    const left = Math.max(x, indent);
    return box(left, y, Math.min(x + width, display.width - indent) - left, height);
  };
  const scoreRoom = indented(layout.bar.score);
  const labelRoom = indented(layout.bar.label);
  const labelLine = middleOf(labelRoom, type.height);
  const tallyRoom = indented(layout.bar.countdown);
  const tallyScale = tallyRoom.height > 2 * cells.size ? 2 : 1;

  /** A label with no counter keeps to the side of the glass that its box touches. */
  let labelAlign = Align.Centre;
  if (labelRoom.x === indent) labelAlign = Align.Left;
  else if (labelRoom.x + labelRoom.width === display.width - indent) labelAlign = Align.Right;

  const paintScore = () => {
    const isAhead = score.isAheadOfRecord();
    const digits = "" + score.points;
    const before = painter.contentsOf(Part.Score);
    const contents = isAhead ? Sign.Star + digits : digits;
    if (!painter.update(Part.Score, contents)) return;
    const scale = digits.length * type.width * barScale > scoreRoom.width ? 1 : barScale;
    const shapes = kit.words(digits, scoreRoom, Align.Left, isAhead ? theme.gold : theme.text, scale);
    const { x, y, width, height } = shapes[0];
    if (isAhead && width + type.width <= scoreRoom.width) shapes.push(kit.icon(Sign.Star, x + width, y));
    let changed = changedEnd(shapes[0], contents, before);
    if (!changed && before && scale === barScale) {
      const letters = Math.max(contents.length, before.length);
      changed = box(x, y, Math.min(letters * type.width * scale, scoreRoom.width), height);
    }
    display.paint(changed || layout.bar.score, theme.backdrop, shapes);
  };

  const paintLabel = () => {
    const counter = counterSign && counterSign + score.counter;
    const before = painter.contentsOf(Part.Heading);
    const contents = label + "|" + counter;
    if (!painter.update(Part.Heading, contents)) return;
    const shapes = kit.words(counter, labelLine, Align.Right, theme.text, 1);
    const end = counter && changedEnd(shapes[0], contents, before);
    if (end) display.paint(end, theme.backdrop, shapes);
    else {
      const words = kit.words(label, labelLine, counter ? Align.Left : labelAlign, theme.muted, 1);
      display.paint(before ? labelLine : layout.bar.label, theme.backdrop, words.concat(shapes));
    }
  };

  const tallyShapes = () => {
    const size = tallyScale * cells.size;
    const shapes = kit.words("" + count, tallyRoom, Align.Right, theme.gold, 1);
    const y = tallyRoom.y + ((tallyRoom.height - size) >> 1);
    shapes.push(sprite(kit.cellSheet, tallyFrame, shapes[0].x - size - 1, y, tallyScale));
    return shapes;
  };

  const paintCountdown = () => {
    const before = painter.contentsOf(Part.Countdown);
    const contents = count ? tallyFrame + " " + count : "";
    if (!painter.update(Part.Countdown, contents)) return;
    const shapes = count ? tallyShapes() : [];
    let changed = changedEnd(shapes[0], contents, before);
    if (!changed && before !== undefined)
      changed = middleOf(layout.bar.countdown, Math.max(tallyScale * cells.size, type.height));
    display.paint(changed || layout.bar.countdown, theme.backdrop, shapes);
  };

  const paintCaption = (shapes: Shape[]) => {
    display.paint(lawn.header, theme.backdrop, shapes);
    for (const part of [Part.Score, Part.Heading, Part.Countdown]) painter.forget(part);
  };

  const paint = () => {
    if (painter.page !== Page.Scene) return;
    if (caption) paintCaption(caption);
    else {
      paintScore();
      paintLabel();
      paintCountdown();
    }
    if (hasMeter && !isCovered) meter.paint();
  };

  const paintSoon = () => {
    "warm";
    board.clock.after(Timer.Repaint, AFTER_STEP_MS, paint);
  };

  const drawCountdown = (kind: number, counts: number) => {
    "warm";
    tallyFrame = Frame.Creature + kind;
    count = counts;
  };

  return {
    /** Whatever has changed. */
    paint(hasBanner: boolean) {
      isCovered = hasBanner;
      paint();
    },
    draw(words: string, sign: string) {
      label = words;
      counterSign = sign;
      caption = undefined;
    },
    /** Until the next `draw`. */
    drawCaption(shapes: Shape[]) {
      caption = shapes;
    },
    drawTally(frame: number, number: number) {
      tallyFrame = frame;
      count = number;
    },
    showLabel(words: string) {
      label = words;
      paintSoon();
    },
    showScore: paintSoon,
    drawCountdown,
    showCountdown(kind: number, counts: number) {
      drawCountdown(kind, counts);
      paintSoon();
    },
    showCount(counts: number) {
      count = counts;
      paintSoon();
    },
    hideCountdown() {
      count = 0;
      paintSoon();
    },
  };
}

export type Bar = ReturnType<typeof createBar>;
