import { Font } from "../mono/font";
import { FONT } from "../mono/font.baked";
import { packBits, times } from "../picture";
import { Sign } from "../signs";
import { doubled, type Drawing, plot, sheetOf } from "./art/drawing";
import { CUP, LARGE_ICONS, SMALL_ICONS } from "./art/icons";
import { LARGE_LETTERS, LARGE_SIGNS } from "./art/letters";
import { BOLD_LETTERS, BOLD_SIGNS, WATCH_ICONS } from "./art/watch";

/** The signs that are sprites. Both fonts leave a gap for each. */
const ICON_SIGNS = [
  Sign.Heart,
  Sign.LowBattery,
  Sign.Star,
  Sign.Prize,
  Sign.TrailOne[0],
  Sign.TrailTwo[0],
  Sign.Bronze,
  Sign.Silver,
  Sign.Gold,
].join("");

/** By a sign's code: its frame among the icons, counted from 1, or 0 if it is a letter. */
export const ICON_FRAMES = String.fromCharCode(
  ...times(128, (code) => ICON_SIGNS.indexOf(String.fromCharCode(code)) + 1),
);

// The small font is the one-bit look's, in which a byte is a column. So a sign that is added there is here too.
const SIGNS = times(FONT.length / Font.Width, (index) => String.fromCharCode(Font.FirstCode + index));

const smallLetter = (sign: string) =>
  plot(Font.Width - 1, Font.Height, (x, y) =>
    FONT.charCodeAt(SIGNS.indexOf(sign) * Font.Width + x) & (128 >> y) ? "#" : ".",
  );

/** Column by column. Each letter is moved right by one, as the icons are. */
function fontOf(width: number, height: number, letterOf: (sign: string) => Drawing) {
  const columns = SIGNS.map((sign) => {
    const letter = ICON_SIGNS.includes(sign) ? [] : letterOf(sign);
    return times(width, (x) => times(height, (y) => letter[y]?.[x - 1] === "#"));
  });
  return packBits(([] as boolean[][]).concat(...columns));
}

/** A small letter at twice its size is two rows too high, so it loses one near its top and one near its foot. */
const enlarged = (sign: string) => doubled(smallLetter(sign)).filter((_, y) => y !== 3 && y !== 10);

/** A small letter is made bold by drawing it twice, a pixel apart. */
function boldLetter(sign: string) {
  const small = smallLetter(sign);
  const thickened = plot(6, 7, (x, y) => (small[y][x] === "#" || small[y][x - 1] === "#" ? "#" : "."));
  const rows = BOLD_LETTERS[BOLD_SIGNS.indexOf(sign)] ?? thickened;
  return times(2 * rows.length, (y) => rows[y >> 1]);
}

export const WATCH_FONT = fontOf(8, 14, boldLetter);
export const SMALL_FONT = fontOf(6, 8, smallLetter);
export const LARGE_FONT = fontOf(
  11,
  12,
  (sign) => LARGE_LETTERS[LARGE_SIGNS.indexOf(sign)] ?? enlarged(sign),
);

export const SMALL_ICON_SHEET = sheetOf(SMALL_ICONS);
export const WATCH_ICON_SHEET = sheetOf(WATCH_ICONS);
export const LARGE_ICON_SHEET = sheetOf(LARGE_ICONS);

export const TROPHY = sheetOf([doubled(CUP)]);
export const TROPHY_SIZE = 2 * CUP.length;
