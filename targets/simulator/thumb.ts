import type { VirtualBoard } from "../../hal/virtual/board";
import { Stick } from "../../hal/wiring";
import type { ButtonMove } from "../formats/replay";
import type { Moves } from "./moves";

const WAYS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;

export type Way = keyof typeof WAYS;

export const isWay = (button: string): button is Way => button in WAYS;

/** Long enough for the firmware to read the stick once. */
const MOVE_MS = Stick.PollMs + 1;

/** A thumb on a stick. */
export class Thumb {
  private way?: Way;
  private lastFlick?: { way: Way; at: number };

  constructor(
    private readonly board: VirtualBoard,
    private readonly moves: Moves,
  ) {}

  lift() {
    this.way = undefined;
    Object.assign(this.board.stick, { x: 0, y: 0 });
  }

  /** A press is a flick: out, and back to the centre. */
  push(kind: ButtonMove, way: Way) {
    if (kind === "release") {
      if (this.way === way) this.lean(undefined);
      return;
    }
    const { now } = this.board.timers;
    // A held key repeats faster than flicks can be made, and the stick would fall ever further behind.
    const repeats = this.moves.hasBacklog && this.lastFlick?.way === way && this.lastFlick.at < now;
    if (kind === "press" && repeats) return;
    if (this.way === way) this.lean(undefined);
    this.lean(way);
    if (kind === "press") this.lean(undefined);
    this.lastFlick = kind === "press" ? { way, at: now } : undefined;
  }

  private lean(way: Way | undefined) {
    this.way = way;
    this.moves.add(() => {
      const { stick } = this.board;
      [stick.x, stick.y] = way ? WAYS[way] : [0, 0];
      return MOVE_MS;
    });
  }
}
