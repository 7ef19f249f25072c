import { type Art, Font, Sheet } from "../display";

/** The drawing half of the display contract, on one of Espruino's Graphics. */
export function createCanvas(graphics: Graphics) {
  const images: string[] = [];
  // Espruino searches three prototypes before it finds a built-in method. Binding does that once.
  const drawImage = graphics.drawImage.bind(graphics);
  const fillRect = graphics.fillRect.bind(graphics);
  const clearRect = graphics.clearRect.bind(graphics);

  return {
    load(art: Art) {
      const sheet = art.sprites;
      for (let at = 0, sprite = 0; at < sheet.length; sprite++) {
        const count = sheet.charCodeAt(at++);
        if (count >= Sheet.Repeat) images[sprite] = images[count - Sheet.Repeat];
        else if (count) {
          images[sprite] = sheet.substr(at, count);
          at += count;
        }
      }
      graphics.setFontCustom(art.font, Font.FirstCode, Font.Width, Font.Height);
    },
    fill(x: number, y: number, width: number, height: number, lit: boolean) {
      (lit ? fillRect : clearRect)(x, y, x + width - 1, y + height - 1);
    },
    text(text: string, x: number, y: number, lit: boolean) {
      // Sprites and fills are drawn in the current colour, so this leaves it lit.
      graphics.setColor(+lit).drawString(text, x, y).setColor(1);
    },
    sprite(sprite: number, cell: number) {
      "inline";
      // Column and row times 4, under the bar's two rows, in the fewest words for the interpreter to read.
      drawImage(images[sprite], (cell * 4) & 127, ((cell + 64) >> 3) & 60);
    },
  };
}
