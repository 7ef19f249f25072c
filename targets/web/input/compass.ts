import type { Wiring } from "../../../hal/wiring";
import { Tile } from "../../../src/engine/tiles";
import { Arena, neighbour } from "../../formats/level";
import { type ButtonName } from "../../formats/replay";
import type { Handheld } from "../../simulator/handheld";
import { isDuel } from "../../simulator/stand-ins";
import { type Way, WAYS } from "./way";

const ON_CORNERS: Record<Way, ButtonName> = { up: "up", down: "down", left: "right", right: "action" };
/** As many as the game remembers. */
const MOST_TURNS = 3;
const DIRECTIONS = [...WAYS.keys()];

/**
 * Corner buttons and a pair of buttons only turn the snake left or right, and a swipe points a way. This follows the snake's
 * heading from outside, to know which turn that is.
 */
export class Compass {
  private head = -1;
  private isPlaying = false;
  private heading?: number;
  /** The headings that turns not yet taken will give. */
  private turns: number[] = [];
  /** Was pointed before the heading could be told, and waits for a step to show it. */
  private waiting?: Way;

  constructor(
    private readonly handheld: Handheld,
    private readonly press: (button: ButtonName) => void,
  ) {}

  static serves({ controls }: Wiring) {
    return controls === "corners" || controls === "two-buttons";
  }

  point(way: Way) {
    const from = this.turns.at(-1) ?? this.heading;
    if (!this.isPlaying) this.press(this.hasCorners ? ON_CORNERS[way] : way);
    // Each of two players has one button.
    else if (this.isDuel && !this.hasCorners) this.press("left");
    else if (from === undefined) this.waiting = way;
    else if (WAYS[(from + 1) & 3] === way) this.press(this.rightTurn);
    else if (WAYS[(from + 3) & 3] === way) this.press(this.hasCorners ? "up" : "left");
  }

  /** To be told of each press, whatever made it, before the game is. */
  notePress(button: ButtonName) {
    const from = this.turns.at(-1) ?? this.heading;
    const isNotOurs = button === "action" || (button === "right" && this.isDuel);
    if (this.isPlaying && !isNotOurs && from !== undefined && this.turns.length < MOST_TURNS)
      this.turns.push((from + (button === this.rightTurn ? 1 : 3)) & 3);
  }

  /** To be called whenever the game has drawn something. */
  look() {
    const { snake } = this.handheld;
    if (!snake) return;
    const { screen, head } = snake.status();
    const [before, wasPlaying] = [this.head, this.isPlaying];
    this.head = head[1] * Arena.Width + head[0];
    this.isPlaying = screen === "play";
    if (!this.isPlaying) [this.turns, this.waiting] = [[], undefined];
    if (this.head === before) return;

    const ways = DIRECTIONS.filter((way) => {
      const behind = neighbour(this.head, way ^ 2);
      return wasPlaying && this.isPlaying ? behind === before : snake.map[behind] === Tile.Snake;
    });
    this.heading = ways.length === 1 ? ways[0] : undefined;
    this.turns.splice(0, this.turns.indexOf(ways[0]) + 1 || MOST_TURNS);
    const { waiting } = this;
    this.waiting = undefined;
    if (waiting) this.point(waiting);
  }

  private get isDuel() {
    return isDuel(this.handheld);
  }

  private get hasCorners() {
    return this.handheld.config.wiring.controls === "corners";
  }

  /** Two players face each other, and the first has the two buttons on the left. */
  private get rightTurn(): ButtonName {
    return this.isDuel ? "down" : "right";
  }
}
