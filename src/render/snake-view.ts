import { type Display, Glass } from "../../hal/display";
import { type Field, Tile } from "../engine/field";
import { entryOf, Link } from "../engine/link";
import type { Snake } from "../engine/snake";
import { Sprite } from "./sprites";

/** Draws a snake: after a step the two ends that changed, and for a whole repaint all of it. */
export function createSnakeView(display: Display, snake: Snake, field: Field) {
  const tiles = field.tiles;
  const body = snake.body;

  /** By a segment's link, how far back the pair of it and the cell behind it starts: that is left or above. */
  const lags = new Uint8Array(Link.Wrapped).map((_, link) => Math.max(snake.follow(0, link), 0));

  const bodySprite = (link: number) => {
    "inline";
    return link & Link.Swallowed ? Sprite.Bulge : Sprite.Body + (link & Link.Bend);
  };

  /** The head faces the way it came, even while a turn that would kill it waits out its grace. */
  const headSprite = () => {
    const facing = entryOf(snake.link);
    return Sprite.Head + facing + (facing === snake.heading() && tiles[snake.ahead] === Tile.Prize ? 4 : 0);
  };

  /** A straight body is a bar two pixels thick, so a run of any length is one rectangle. */
  const drawRun = (from: number, to: number, isVertical: number) => {
    "inline";
    const first = Math.min(from, to);
    const pixels = (Math.abs(to - from) / (isVertical ? Glass.Columns : 1) + 1) * Glass.Cell;
    display.fill(
      (first & 31) * Glass.Cell + isVertical,
      (first >> 5) * Glass.Cell + Glass.BarHeight + 1 - isVertical,
      isVertical ? 2 : pixels,
      isVertical ? pixels : 2,
      true,
    );
  };

  const showHeadPair = () => {
    "inline";
    display.blitPair(
      snake.neckLink | (tiles[snake.ahead] === Tile.Prize ? Sprite.OpenHeadPair : Sprite.HeadPair),
      snake.head - snake.lag,
      snake.link & Link.CameVertically,
    );
  };

  const showSplitTail = () => {
    display.blit(Sprite.Blank, snake.freed());
    display.blit(Sprite.Tail + (snake.tailLink & Link.Out), snake.tail);
  };

  const showFace = () => display.blit(headSprite(), snake.head);

  return {
    showFace,
    /** For a head that has not just crossed an edge. */
    showHeadPair,
    showHead() {
      "warm";
      if (snake.link & Link.Wrapped) {
        display.blit(bodySprite(snake.neckLink), snake.neck());
        showFace();
      } else showHeadPair();
    },
    /** Comes before the head, which may have moved into the cell that the tail left. */
    showTail(mayWrap: boolean) {
      "inline";
      if (mayWrap && snake.tailLink & Link.Wrapped) showSplitTail();
      else {
        display.blitPair(
          Sprite.TailPair + (snake.tailLink & Link.Bend),
          snake.tail - lags[snake.tailLink],
          snake.tailLink & Link.CameVertically,
        );
      }
    },
    draw() {
      "warm";
      let cell = snake.tail;
      let position = body.oldest;
      display.sprite(Sprite.Tail + (body.at(position) & Link.Out), cell);
      while (++position < body.newest) {
        const link = body.at(position);
        cell = snake.follow(cell, link);
        if (link === (link & Link.Out) * Link.Straight && body.at(position + 1) === link) {
          const start = position;
          while (++position < body.newest && body.at(position) === link);
          const from = cell;
          cell += snake.follow(0, link) * (--position - start);
          drawRun(from, cell, link & 1);
        } else display.sprite(bodySprite(link), cell);
      }
      display.sprite(headSprite(), snake.head);
    },
  };
}
