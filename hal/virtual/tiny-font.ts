import { toText } from "./bytes";

// Stands in for Espruino's built-in 4 x 6 font: the same size, other letters, and capitals only.
// ASCII from the space to the underscore; each glyph is five rows, one octal digit of three pixels a row.
const GLYPHS = `
  00000 22202 55000 57575 36236 51245 25253 22000 12221 42224 05250 02720 00024 00700 00002 11244
  75557 26227 71747 71317 55711 74717 74757 71222 75757 75717 02020 02024 12421 07070 42124 61202
  75743 25755 65656 34443 65556 74647 74644 34553 55755 72227 11152 55655 44447 57755 65555 25552
  65644 25573 65655 34216 72222 55557 55552 55775 55255 55222 71247 32223 44211 62226 25000 00007`
  .trim()
  .split(/\s+/);

function columnsOf(code: number) {
  const glyph = GLYPHS[(code > 95 ? code - 32 : code) - 32];
  return [2, 1, 0, 3].flatMap((bit) => [...`${glyph}0`].map((row) => (Number(row) >> bit) & 1));
}

const bits = Array.from({ length: 96 }, (_, index) => columnsOf(index + 32)).flat();

export const TINY_FONT = {
  bitmap: toText(
    Array.from({ length: bits.length / 8 }, (_, at) => parseInt(bits.slice(at * 8, at * 8 + 8).join(""), 2)),
  ),
  firstCode: 32,
  widths: 4 as number | string,
  height: 6,
  scale: 1,
};
