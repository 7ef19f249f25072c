import { entryOf, Link } from "../../engine/link";
import { Tile } from "../../engine/tiles";
import type { SnakeView } from "../view";
import type { ColourContext } from "./context";
import { Frame } from "./frames";
import type { Lawn } from "./lawn";

export function createSnakeView({ world, layout }: ColourContext, lawn: Lawn): SnakeView {
  const { snake, field } = world;
  const { frames, bodyFrames } = lawn;

  /** For a head that has just moved. Its mouth is open at a prize. */
  const movedHead = () => {
    "inline";
    return (field.tiles[snake.ahead] === Tile.Prize ? Frame.OpenHead : Frame.Head) + snake.heading();
  };

  /** The head faces the way it came, even while a turn that would kill it waits out its grace. */
  const restingHead = () => {
    "warm";
    const facing = entryOf(snake.link);
    return facing === snake.heading() ? movedHead() : Frame.Head + facing;
  };

  const tailFrame = () => {
    "inline";
    return Frame.Tail + (snake.tailLink & Link.Out);
  };

  const showTailMove = () => {
    "inline";
    lawn.showMove(Tile.Empty, tailFrame(), snake.tail, snake.tailLink);
  };

  const showHeadMove = () => {
    "inline";
    lawn.showMove(bodyFrames[snake.neckLink], movedHead(), snake.head, snake.link);
  };

  return {
    draw() {
      const links = snake.links();
      let cell = snake.tail - snake.offsetOf(links[0]);
      for (const link of links) {
        cell += snake.offsetOf(link);
        frames[cell] = bodyFrames[link];
      }
      frames[snake.tail] = tailFrame();
      frames[snake.head] = restingHead();
    },
    showStep() {
      "inline";
      // The tail comes first, since the head may have moved into the cell that it left.
      showTailMove();
      showHeadMove();
    },
    showTail() {
      "warm";
      const link = snake.tailLink;
      if (link & Link.Wrapped) {
        lawn.showMoved(Tile.Empty, snake.tail - snake.offsetOf(link), link);
        lawn.showMoved(tailFrame(), snake.tail, link);
      } else showTailMove();
    },
    showHead() {
      "warm";
      const { link, head } = snake;
      // A prize is wider than the snake's path, where that has a margin.
      const isWider = layout.cells.margin > 0 && link & Link.Swallowed;
      if (!isWider && !(link & Link.Wrapped)) return showHeadMove();
      lawn.showMoved(bodyFrames[snake.neckLink], head - snake.offsetOf(link), link);
      if (isWider) lawn.show(movedHead(), head);
      else lawn.showMoved(movedHead(), head, link);
    },
    showFace: () => lawn.show(restingHead(), snake.head),
  };
}
