// `espruino-snake/hal`: the contracts, and the board that a program of one's own is built for.
import { createBoard } from "#board";
import type { Board as GameBoard } from "../../hal/board";
import { Light } from "../../hal/display";
import type { Store as GameStore } from "../../hal/store";
import { Font } from "../../src/views/mono/font";
import { ASCII_FONT } from "./font.baked";
import { createOwnStore } from "./store";

export type { Bulk } from "../../hal/bulk";
export { Button, type ButtonListener, type Buttons, type Finger, HOLD_MS, Layout } from "../../hal/buttons";
export { type Clock, type Paced, Timer } from "../../hal/clock";
export {
  type Box,
  type ColourDisplay,
  type Grid,
  rgb565,
  type Shape,
  type Sheet,
  type TileMap,
} from "../../hal/colour-display";
export { type Canvas, Colour, type Display, type Image, Light } from "../../hal/display";
export type { BackBuffer, MonoDisplay } from "../../hal/mono-display";
export type { Power } from "../../hal/power";
export type { Radio } from "../../hal/radio";
export { Note, type Sound } from "../../hal/sound";
export type { Loaded } from "../../hal/store";

/** It opens itself at its first use. */
export type Store = Omit<GameStore, "open">;

export interface Board extends Omit<GameBoard, "store"> {
  store: Store;
}

/** How often a display whose wires have come loose is looked for. */
const POLL_MS = 1000;

let isOpen = false;

/**
 * This board, wired as the config says, with its radios closed. The display is blank and lit, and has a font of
 * 6 x 8 pixels. The store is this program's own. Call it once, when the program starts.
 */
export function openBoard(): Board {
  if (isOpen) throw new Error("openBoard() was called twice; call it once, and pass the board on");
  isOpen = true;
  const { display, buttons, clock, sound, power, bulk, radio } = createBoard();
  display.canvas.setFont(ASCII_FONT, Font.FirstCode, Font.Width, Font.Height);
  display.canvas.clear();
  display.show(0, 0, display.width, display.height);
  display.setLight(Light.On);
  if (display.isWired) setInterval(() => display.poll(), POLL_MS);
  return { display, buttons, clock, sound, power, bulk, radio, store: createOwnStore(display) };
}
