// `espruino-snake/simulator`, as its users see it. targets/node/library.ts is held to this.

export type Button = "up" | "down" | "left" | "right" | "action" | "rival-left" | "rival-right";

/** As the flags of `espruino-snake run`. Numbers count from 1, as on the screen. */
export interface Options {
  /** "esp32" (the default), "pixl", or another that `--board` takes. */
  board?: string;
  /** As `--controls`, in place of the board's own. */
  controls?: "pad" | "corners" | "joystick" | "two-buttons" | "touch";
  /** Places the food. Without one, the virtual time of the press does. */
  seed?: number;
  /** The modes to build in. Without a list it has as many as fit the board. */
  modes?: string[];
  /** The one to start in: "classic", "campaign", "blockade-1p", "blockade-2p", "demo", "adventure", "rush", or one that you have added. */
  mode?: string;
  maze?: number;
  level?: number;
  speed?: number;
  skill?: "easy" | "normal" | "hard" | 1 | 2 | 3;
  arena?: number;
  /** The second player has buttons of their own. */
  rival?: boolean;
  /** A path: a file or folder of levels, in place of Campaign's or Adventure's. */
  levels?: string;
  /** A path: a file or folder of mazes, which follow the built-in ones. */
  mazes?: string;
}

export interface Status {
  screen:
    "title" | "menu" | "records" | "map" | "ready" | "play" | "demo" | "pause" | "between" | "over" | "won";
  steps: number;
  score: number;
  length: number;
  /** `[-1, -1]` where there is none. */
  head: [x: number, y: number];
  food: [x: number, y: number];
}

/** As a canvas's `ImageData`: red, green, blue and alpha for each pixel, row by row. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

/** The firmware on a virtual board. Its clock moves only when it is told to. */
export interface Handheld {
  /** Milliseconds since it was switched on. */
  readonly now: number;
  /** Two buttons and a touch screen are given the tap or the hold that does what this button does on a pad. */
  press(button: Button): void;
  /** Taps a touch screen, at a pixel counted from the top left. */
  tap(x: number, y: number): void;
  /** Lets a whole number of milliseconds pass. */
  advance(ms: number): void;
  /** Lets time pass until the snake has moved, or play has stopped. */
  step(): Status;
  status(): Status;
  /** The field as `[y][x]`: 0 empty, 1 wall, 2 prize, 3 snake; and from 4 up Adventure's tiles, as in a level file. */
  map(): number[][];
  /** The display as a line of `#` and `.` for each row. On a colour panel, `#` is a bright pixel. */
  screen(): string;
  /** The display in its own size and colours. */
  picture(): Picture;
  /** All that was pressed so far, as a file for `espruino-snake run`. */
  replay(): string;
}

/** Builds the game, and switches on a handheld with an empty save. It shows the title. */
export function createHandheld(options?: Options): Promise<Handheld>;
