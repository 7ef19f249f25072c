import { APP_CODE, APP_ICON, APP_ID, APP_INFO, APP_SAVES } from "../../hal/espruino/bangle/files";
import { rgb565 } from "../../hal/colour-display";
import { toText } from "../../hal/virtual/bytes";
import type { Picture } from "../../hal/virtual/picture";
import { doubled, sideBySide } from "../../src/views/colour/art/drawing";
import { SIGNATURE } from "./firmware";

// The game as a watch's app: what stands beside its bundle. This also runs in a browser.

export const APP_NAME = "Snake";
export const APP_TAGS = "game";

const [ICON] = sideBySide(`
  ..kkkkkkkkkkkkkkkkkkkk..
  .kkkkkkkkkkkkkkkkkkkkkk.
  kkkkkkkkkkkkkgggggkkkkkk
  kkkkkgggggggggwwgggkkrkk
  kkkkggggggggggwkgggkrkkk
  kkkggggggggggggggggrrkkk
  kkkgggggggggggwkgggkrkkk
  kkkggggkkkkkggwwgggkkrkk
  kkkggggkkkkkkgggggkkkkkk
  kkkggggkkkkkkkkkkkkkkkkk
  kkkgggggggggggggggkkkkkk
  kkkgggyygggyygggyggkkkkk
  kkkkggyygggyygggygggkkkk
  kkkkkgggggggggggggggkkkk
  kkkkkkkkkkkkkkkkggggkkkk
  kkkkkgkkkkkkkkkkggggkkkk
  kkkrrgrkkkkkkkkkggggkkkk
  kkrwrrrrkkkkggggggggkkkk
  kkrrrrrrkkggggggggggkkkk
  kkrrrrrrkggggggggggkkkkk
  kkkrrrrkkkkkggggggkkkkkk
  kkkkkkkkkkkkkkkkkkkkkkkk
  .kkkkkkkkkkkkkkkkkkkkkk.
  ..kkkkkkkkkkkkkkkkkkkk..
`).map(doubled);

/** The first is the clear one. */
const PAINTS = { ".": 0, k: 0x000000, w: 0xffffff, g: 0x00ff00, y: 0xffff00, r: 0xff0000 };
const PALETTE = Object.values(PAINTS).map(rgb565);

const iconPaints = () => Array.from(ICON.join(""), (letter) => Object.keys(PAINTS).indexOf(letter));

export const iconPicture = (): Picture => ({
  width: ICON.length,
  height: ICON.length,
  pixels: Uint16Array.from(iconPaints(), (paint) => PALETTE[paint]),
});

/** In Espruino's form: four bits a pixel, with a clear colour and a palette of its own. */
export function iconImage() {
  const [BITS, HAS_CLEAR, HAS_PALETTE] = [4, 128, 64];
  const palette = Array.from({ length: 2 ** BITS }, (_, paint) => PALETTE[paint] ?? 0);
  const paints = iconPaints();
  return toText(
    Uint8Array.from([
      ...[ICON.length, ICON.length, BITS | HAS_CLEAR | HAS_PALETTE, 0],
      ...palette.flatMap((colour) => [colour & 0xff, colour >> 8]),
      ...paints.flatMap((paint, at) => (at % 2 ? [] : [(paint << BITS) | paints[at + 1]])),
    ]),
  );
}

/** The App Loader's versions have two parts, so the game's 1.2.3 is its 1.0203. */
export function appVersionOf(bundle: string) {
  const [major, ...rest] = bundle.slice(SIGNATURE.length).split(/\D/, 3);
  return `${major}.${rest.map((part) => part.padStart(2, "0")).join("")}`;
}

/** As the App Loader writes it, so that it can list and remove an app that `flash` installed. */
export const appInfoOf = (bundle: string) =>
  JSON.stringify({
    id: APP_ID,
    name: APP_NAME,
    src: APP_CODE,
    icon: APP_ICON,
    version: appVersionOf(bundle),
    tags: APP_TAGS,
    files: [APP_INFO, APP_CODE, APP_ICON].join(),
    data: APP_SAVES.join(),
  });
