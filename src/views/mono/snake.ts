import { CELLS } from "../../engine/grid";
import { entryOf, Link } from "../../engine/link";
import { Tile } from "../../engine/tiles";
import type { SnakeView } from "../view";
import type { MonoContext } from "./context";
import { drawRows } from "./glyphs";
import { CELL } from "./layout";
import { TILE_FONT } from "./sheet.baked";
import { Glyph, Pair, Sprite } from "./sprites";

/** A tail, a neck and a head. */
const ENDS = 3;

export function createSnakeView(context: MonoContext): SnakeView {
  const { display, cells } = context;
  const { canvas } = display;
  const { snake, field } = context.world;

  const seesPrize = () => {
    "inline";
    return field.tiles[snake.ahead] === Tile.Prize;
  };

  /** The head faces the way it came, even while a turn that would kill it waits out its grace. */
  const headSprite = () => {
    "warm";
    const facing = entryOf(snake.link);
    return (facing === snake.heading() && seesPrize() ? Sprite.OpenHead : Sprite.Head) + facing;
  };

  const neck = () => snake.head - snake.offsetOf(snake.link);

  const neckSprite = () => {
    "warm";
    return snake.neckLink & Link.Swallowed ? Sprite.Bulge : Sprite.Body + (snake.neckLink & Link.Bend);
  };

  const showFace = () => cells.show(headSprite(), snake.head);

  const showHeadAndNeck = () => {
    "inline";
    const pair = snake.neckLink | (seesPrize() ? Pair.OpenHead : Pair.Head);
    cells.showPairInline(pair, snake.head, snake.link);
  };

  /** Across an edge the two cells are not side by side. */
  const showHeadAndNeckApart = () => {
    cells.show(neckSprite(), neck());
    showFace();
  };

  const drawBody = () => {
    "cold";
    const glyphs = new Uint8Array(CELLS).fill(Glyph.Gap);
    const links = snake.links();
    let cell = snake.tail - snake.offsetOf(links[0]);
    for (const link of links) {
      cell += snake.offsetOf(link);
      glyphs[cell] = Glyph.Body | link;
    }
    canvas.setFont(TILE_FONT, Glyph.Prize, CELL, CELL);
    drawRows(context, glyphs);
  };

  return {
    draw() {
      if (snake.length() > ENDS) drawBody();
      cells.draw(Sprite.Tail + (snake.tailLink & Link.Out), snake.tail);
      cells.draw(neckSprite(), neck());
      cells.draw(headSprite(), snake.head);
    },
    showStep() {
      "inline";
      // The tail comes first, since the head may have moved into the cell that it left.
      cells.showPairInline(snake.tailLink, snake.tail, snake.tailLink);
      showHeadAndNeck();
    },
    showTail() {
      "inline";
      const link = snake.tailLink;
      if (link & Link.Wrapped) {
        cells.show(Sprite.Tile + Tile.Empty, snake.tail - snake.offsetOf(link));
        cells.show(Sprite.Tail + (link & Link.Out), snake.tail);
      } else cells.showPair(link, snake.tail, link);
    },
    showHead() {
      "inline";
      if (snake.link & Link.Wrapped) showHeadAndNeckApart();
      else showHeadAndNeck();
    },
    showFace,
  };
}
