import { type Display, Glass, Reach } from "../../hal/display";
import { type Field, Tile } from "../engine/field";
import { entryOf, Link } from "../engine/link";
import type { Snake } from "../engine/snake";
import { Sprite } from "./sprites";

/** Draws a snake: after a step the two ends that changed, and for a whole repaint all of it. */
export function createSnakeView(display: Display, snake: Snake, field: Field) {
  const tiles = field.tiles;
  const body = snake.body;

  const bodySprite = (link: number) =>
    link & Link.Swallowed ? Sprite.Bulge : Sprite.Body + (link & Link.Bend);

  /** The head faces the way it came, even while a turn that would kill it waits out its grace. */
  const headSprite = () => {
    const facing = entryOf(snake.link);
    return Sprite.Head + facing + (facing === snake.heading && tiles[snake.ahead] === Tile.Prize ? 4 : 0);
  };

  const blitCell = (sprite: number, cell: number) => display.blit(sprite, cell, Reach.Single);

  /** A straight body is a bar two pixels thick, so a run of any length is one rectangle. */
  const drawRun = (from: number, to: number, isVertical: number) => {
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
    display.blit(
      (snake.neckLink & ~Link.Wrapped) +
        (tiles[snake.ahead] === Tile.Prize ? Sprite.OpenHeadPair : Sprite.HeadPair),
      snake.head - snake.lag,
      snake.reach,
    );
  };

  const showSplitTail = () => {
    blitCell(Sprite.Blank, snake.freed);
    blitCell(Sprite.Tail + (snake.tailLink & Link.Out), snake.tail);
  };

  const showFace = () => blitCell(headSprite(), snake.head);

  return {
    blitCell,
    showFace,
    /** For a head that has not just crossed an edge. */
    showHeadPair,
    showHead() {
      if (snake.link & Link.Wrapped) {
        blitCell(bodySprite(snake.neckLink), snake.neck());
        showFace();
      } else showHeadPair();
    },
    /** Comes before the head, which may have moved into the cell that the tail left. */
    showTail() {
      "inline";
      if (snake.tailLink & Link.Wrapped) showSplitTail();
      else {
        display.blit(
          Sprite.TailPair + (snake.tailLink & Link.Bend),
          snake.freed < snake.tail ? snake.freed : snake.tail,
          snake.tailLink & Link.CameVertically ? Reach.Tall : Reach.Wide,
        );
      }
    },
    draw() {
      let cell = snake.tail;
      let position = body.oldest;
      display.sprite(Sprite.Tail + (body.at(position) & Link.Out), cell);
      while (++position < body.newest) {
        const link = body.at(position);
        cell = snake.follow(cell, link);
        if (link === (link & Link.Out) * Link.Straight) {
          const from = cell;
          const start = position;
          while (body.at(position + 1) === link && position + 1 < body.newest) position++;
          cell += snake.follow(0, link) * (position - start);
          drawRun(from, cell, link & 1);
        } else display.sprite(bodySprite(link), cell);
      }
      display.sprite(headSprite(), snake.head);
    },
  };
}
