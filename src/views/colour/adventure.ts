import type { Shape } from "../../../hal/colour-display";
import { columnOf, rowOf, STRIDES } from "../../engine/grid";
import { Link } from "../../engine/link";
import { Thing } from "../../engine/things";
import type { AdventureView } from "../view";
import { LOOK_FRAMES } from "./adventure.baked";
import type { Bar } from "./bar";
import type { ColourContext } from "./context";
import { Align, sprite } from "./kit";
import type { Lawn } from "./lawn";
import { box } from "./layout";
import { createLevelMap } from "./level-map";

export function createAdventureView(context: ColourContext, lawn: Lawn, bar: Bar): AdventureView {
  const { board, world, layout, theme, kit } = context;
  const { looks } = world;
  const { cells, padding } = layout;
  const { header } = lawn;
  const frames = board.bulk.bytesOf(LOOK_FRAMES);
  const map = createLevelMap(context);

  const captionLine = () => box(padding, header.y, header.width - 2 * padding, header.height);

  const showCell = (cell: number) => {
    "inline";
    lawn.show(frames[looks[cell]], cell);
  };

  return {
    draw(keys) {
      board.bulk.translate(looks, lawn.frames, frames, 8);
      bar.drawTally(Thing.Key, keys);
    },
    showMove(from, to) {
      "warm";
      // A move is quicker than two cells, but what lies about in Adventure reaches into a margin.
      const way = cells.margin ? -1 : STRIDES.indexOf(to - from);
      // A portal may lead from the end of one row to the start of the next, which are no neighbours.
      const isInLine = columnOf(from) === columnOf(to) || rowOf(from) === rowOf(to);
      if (way >= 0 && isInLine)
        lawn.showMove(frames[looks[from]], frames[looks[to]], to, way * Link.Straight);
      else {
        showCell(from);
        showCell(to);
      }
    },
    showPoints: bar.showScore,
    showSupplies(keys) {
      bar.drawTally(Thing.Key, keys);
      bar.showScore();
    },
    drawCaption(words, hint) {
      const line = captionLine();
      const shapes = kit.words(words, line, Align.Left, theme.gold, 1);
      bar.drawCaption(shapes.concat(kit.words(hint, line, Align.Right, theme.muted, 1)));
    },
    drawHelp(tile, words) {
      const line = captionLine();
      const scale = line.height > 2 * cells.size ? 2 : 1;
      const size = scale * cells.size;
      const shapes: Shape[] = [sprite(kit.cellSheet, tile, line.x, (line.height - size) >> 1, scale)];
      line.x += size + padding;
      bar.drawCaption(shapes.concat(kit.words(words, line, Align.Left, theme.gold, 1)));
    },
    drawMap: map.draw,
    levelAt: map.levelAt,
  };
}
