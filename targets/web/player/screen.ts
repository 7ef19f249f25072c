import { coloursOf, isColour, type Palette, type Picture, pictureOf } from "../../../hal/virtual/picture";
import type { Handheld } from "../../simulator/handheld";
import { isDim } from "../../simulator/keys";
import { contextOf, element } from "../dom";

/** A whole number of the device's pixels to each of the panel's is crisp, and worth up to this share of the room. */
const MOST_UNUSED = 0.18;

/** For each value that a pixel can have, its four bytes on a canvas. */
function tableFor(picture: Picture, palette: Palette) {
  const colourOf = coloursOf(picture, palette);
  const values = isColour(picture) ? 1 << 16 : 2;
  const bytes = new Uint8Array(4 * values).fill(255);
  for (let value = 0; value < values; value++) bytes.set(colourOf(value), 4 * value);
  return new Uint32Array(bytes.buffer);
}

/** The canvas that shows a handheld's panel. */
export class Screen {
  private readonly context = contextOf("screen");
  private table = new Uint32Array();
  private room = 0;
  /** Changes with anything that can change the picture. */
  private drawnAt = "";

  constructor(private handheld: Handheld) {
    this.show(handheld);
    new ResizeObserver(([{ contentRect }]) => {
      this.room = contentRect.width;
      // To resize it at once would notify this observer again.
      requestAnimationFrame(() => this.fit());
    }).observe(element("glass"));
  }

  show(handheld: Handheld) {
    const picture = pictureOf(handheld.board.panel);
    const { width, height } = picture;
    const { palette } = handheld.facts;
    const { style, dataset } = element("stage");
    this.handheld = handheld;
    this.table = tableFor(picture, palette);
    this.drawnAt = "";
    Object.assign(this.context.canvas, { width, height });
    dataset.width = String(width);
    style.setProperty("--aspect", String(width / height));
    style.setProperty("--glass", isColour(picture) ? "black" : `rgb(${palette[0].join()})`);
    this.fit();
  }

  draw() {
    const { board } = this.handheld;
    const { panel } = board;
    element("screen").classList.toggle("dim", isDim(this.handheld));
    element("glass").classList.toggle("backlit", board.backlit);
    const now = [board.display.busBytes, panel.brightness()].join();
    if (now === this.drawnAt) return;
    this.drawnAt = now;
    const dots = new Uint32Array(panel.pixels());
    for (let at = 0; at < dots.length; at++) dots[at] = this.table[dots[at]];
    this.context.putImageData(new ImageData(new Uint8ClampedArray(dots.buffer), panel.width), 0, 0);
  }

  private fit() {
    const { canvas } = this.context;
    const most = (this.room * devicePixelRatio) / canvas.width;
    const isCrisp = Math.floor(most) >= most * (1 - MOST_UNUSED);
    const scale = isCrisp ? Math.floor(most) : most;
    canvas.classList.toggle("smooth", !isCrisp);
    element("display").style.width = scale ? `${(scale * canvas.width) / devicePixelRatio}px` : "";
  }
}
