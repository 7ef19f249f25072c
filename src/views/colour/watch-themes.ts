import { rgb565 } from "../../../hal/colour-display";
import type { Theme } from "./theme";

// A watch shows these eight colours, and dithers any other.
const BLACK = 0x000000;
const WHITE = 0xffffff;
const RED = 0xff0000;
const GREEN = 0x00ff00;
const BLUE = 0x0000ff;
const CYAN = 0x00ffff;
const MAGENTA = 0xff00ff;
const YELLOW = 0xffff00;

export const DARK_WATCH: Theme = {
  backdrop: rgb565(BLACK),
  panel: rgb565(BLUE),
  edge: rgb565(WHITE),
  floor: [rgb565(BLACK), rgb565(BLACK)],
  text: rgb565(WHITE),
  muted: rgb565(CYAN),
  accent: rgb565(GREEN),
  onAccent: rgb565(BLACK),
  chosen: rgb565(RED),
  gold: rgb565(YELLOW),
  // prettier-ignore
  paints: () => ({
    d: BLACK, E: WHITE, k: BLACK, w: WHITE, K: YELLOW,
    g: GREEN, l: YELLOW, G: MAGENTA,
    n: BLACK, B: BLUE, c: CYAN,
    r: RED, p: MAGENTA,
    o: RED, y: YELLOW, Y: YELLOW,
    u: BLUE, s: BLUE, S: WHITE,
    t: RED, T: RED,
    q: BLUE, Q: CYAN, V: MAGENTA, P: MAGENTA,
  }),
};

export const LIGHT_WATCH: Theme = {
  backdrop: rgb565(WHITE),
  panel: rgb565(CYAN),
  edge: rgb565(BLACK),
  floor: [rgb565(WHITE), rgb565(WHITE)],
  text: rgb565(BLACK),
  muted: rgb565(BLUE),
  accent: rgb565(GREEN),
  onAccent: rgb565(BLACK),
  chosen: rgb565(YELLOW),
  gold: rgb565(RED),
  // prettier-ignore
  paints: () => ({
    d: BLACK, E: WHITE, k: WHITE, w: BLACK, K: BLACK,
    g: GREEN, l: YELLOW, G: MAGENTA,
    n: BLACK, B: BLUE, c: BLUE,
    r: RED, p: MAGENTA,
    o: BLACK, y: RED, Y: YELLOW,
    u: BLACK, s: CYAN, S: BLACK,
    t: BLACK, T: BLUE,
    q: BLACK, Q: BLUE, V: MAGENTA, P: MAGENTA,
  }),
};
