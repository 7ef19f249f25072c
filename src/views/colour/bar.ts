import { Timer } from "../../../hal/clock";
import type { Box, Shape } from "../../../hal/colour-display";
import { goalOf } from "../../levels/packed";
import { Sign } from "../signs";
import type { ColourContext } from "./context";
import { Frame } from "./frames";
import { Page, Part } from "./painter";
import { Align, rectangle, sprite } from "./kit";
import type { Lawn } from "./lawn";
import { box } from "./layout";

/** Words take longer to send than a whole step, so a step leaves them until its own picture is out. */
const AFTER_STEP_MS = 15;

/** Above the field the score, a label, a counter and a countdown; and below it, if there is room, the way to the record. */
export function createBar(
  { display, board, world, layout, theme, kit, painter }: ColourContext,
  lawn: Lawn,
  hasMeter: boolean,
) {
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
  const labelLine = box(
    labelRoom.x,
    labelRoom.y + ((labelRoom.height + 1 - type.height) >> 1),
    labelRoom.width,
    type.height,
  );
  const tallyRoom = indented(layout.bar.countdown);
  const tallyScale = tallyRoom.height > 2 * cells.size ? 2 : 1;
  const meterTop = lawn.footer.y + (lawn.footer.height >> 1) + 2;

  /** Mostly only the last digit or two differ. */
  const changedDigits = (shape: Box, digits: string, before: string) => {
    const advance = shape.width / digits.length;
    let same = 0;
    while (digits[same] === before[same]) same++;
    return box(shape.x + same * advance, shape.y, shape.width - same * advance, shape.height);
  };

  /** A label with no counter keeps to the side of the glass that its box touches. */
  let labelAlign = Align.Centre;
  if (labelRoom.x === indent) labelAlign = Align.Left;
  else if (labelRoom.x + labelRoom.width === display.width - indent) labelAlign = Align.Right;

  const paintScore = () => {
    const isAhead = score.isAheadOfRecord();
    const digits = "" + score.points;
    const before = painter.contentsOf(Part.Score);
    const contents = isAhead ? digits + Sign.Star : digits;
    if (!painter.update(Part.Score, contents)) return;
    const scale = digits.length * type.width * barScale > scoreRoom.width ? 1 : barScale;
    const shapes = kit.words(digits, scoreRoom, Align.Left, isAhead ? theme.gold : theme.text, scale);
    const { x, y, width } = shapes[0];
    if (before && before.length === contents.length && before.endsWith(Sign.Star) === isAhead) {
      display.paint(changedDigits(shapes[0], digits, before), theme.backdrop, shapes);
      return;
    }
    if (isAhead && width + type.width <= scoreRoom.width) shapes.push(kit.icon(Sign.Star, x + width, y));
    display.paint(layout.bar.score, theme.backdrop, shapes);
  };

  const paintLabel = () => {
    const counter = counterSign && counterSign + score.counter;
    const hasGround = painter.contentsOf(Part.Heading) !== undefined;
    if (!painter.update(Part.Heading, label + counter)) return;
    const align = counter ? Align.Left : labelAlign;
    let shapes = kit.words(label, labelLine, align, theme.muted, 1);
    if (counter) shapes = shapes.concat(kit.words(counter, labelLine, Align.Right, theme.text, 1));
    display.paint(hasGround ? labelLine : layout.bar.label, theme.backdrop, shapes);
  };

  const tallyShapes = () => {
    const size = tallyScale * cells.size;
    const shapes = kit.words("" + count, tallyRoom, Align.Right, theme.gold, 1);
    const y = tallyRoom.y + ((tallyRoom.height - size) >> 1);
    shapes.push(sprite(kit.cellSheet, tallyFrame, shapes[0].x - size - 1, y, tallyScale));
    return shapes;
  };

  const paintCountdown = () => {
    if (painter.update(Part.Countdown, count ? tallyFrame + " " + count : ""))
      display.paint(layout.bar.countdown, theme.backdrop, count ? tallyShapes() : []);
  };

  const paintMeter = () => {
    const { y, width, height } = lawn.footer;
    const isAhead = score.isAheadOfRecord();
    const hasPar = score.best === Infinity;
    const whole = hasPar ? goalOf(world.terrain.level) : Math.max(score.best, score.points);
    const target = (hasPar ? "PAR " : "BEST ") + whole;
    const words = isAhead ? "NEW RECORD" : target;
    const hasGround = painter.contentsOf(Part.Meter) !== undefined;
    if (painter.update(Part.Footer, words)) {
      const line = box(width >> 2, meterTop - type.line, width >> 1, type.height);
      const shapes = kit.words(words, line, Align.Centre, isAhead ? theme.gold : theme.muted, 1);
      display.paint(hasGround ? line : box(0, y, width, meterTop - y), theme.backdrop, shapes);
    }
    const length = Math.floor(((width >> 1) * score.points) / (whole || 1));
    if (!painter.update(Part.Meter, "" + length + isAhead)) return;
    const track = rectangle(width >> 2, meterTop + 2, width >> 1, type.line >> 2, theme.panel);
    const shapes = [track];
    if (length)
      shapes.push(rectangle(track.x, track.y, length, track.height, isAhead ? theme.gold : theme.accent));
    display.paint(hasGround ? track : box(0, meterTop, width, y + height - meterTop), theme.backdrop, shapes);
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
    if (hasMeter && !isCovered) paintMeter();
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
