import { rgb565 } from "../../../hal/colour-display";

/** Every colour of the look, in RGB565. */
export interface Theme {
  /** Behind everything. */
  backdrop: number;
  /** What stands out from it: a heading, a button, a banner over the field. */
  panel: number;
  /** Rules, and the field's edge. */
  edge: number;
  /** The field's squares. */
  floor: number[];
  text: number;
  /** Words that matter less. */
  muted: number;
  /** What is chosen, and the words on it. */
  accent: number;
  onAccent: number;
  /** Behind a picture that is chosen. */
  chosen: number;
  /** Records and headlines. */
  gold: number;
  /** The colour, as 0xRRGGBB, of each letter in the art. It is a function so that on a board it stays in flash. */
  paints(): Record<string, number>;
}

export const NIGHT: Theme = {
  backdrop: rgb565(0x081020),
  panel: rgb565(0x182848),
  edge: rgb565(0x385080),
  floor: [rgb565(0x182438), rgb565(0x202c48)],
  text: rgb565(0xf0f4f8),
  muted: rgb565(0x90a8d0),
  accent: rgb565(0x70dc48),
  onAccent: rgb565(0x082010),
  chosen: rgb565(0x288830),
  gold: rgb565(0xf8c830),
  // prettier-ignore
  paints: () => ({
    k: 0x080c18, w: 0xf8fcf8,
    // Ramps, from dark to light. The snake and its rival:
    d: 0x207434, m: 0x40a838, g: 0x70dc48, l: 0xb8f470,
    D: 0x884010, M: 0xd87418, G: 0xf8a030, L: 0xf8d080,
    // Walls, food and gold:
    n: 0x102060, b: 0x2844a8, B: 0x3868e0, c: 0x78a4f8,
    x: 0xa81828, r: 0xf03838, p: 0xf8a0a0,
    o: 0xc08410, y: 0xf8c830, Y: 0xf8f0a0,
    // Silver, wood, turquoise, violet and a hazard's pink:
    u: 0x405480, s: 0x788498, S: 0xc0c8d8,
    t: 0x784420, T: 0xc07c40,
    q: 0x1890a8, Q: 0x48e0e8,
    v: 0x502888, V: 0xc078f8,
    P: 0xf838a8,
  }),
};
