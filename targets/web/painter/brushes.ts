import { Tile } from "../../../src/engine/tiles";
import { Frame } from "../../../src/views/colour/frames";
import { isThing, TILE_KINDS } from "../../formats/tiles";
import { create, element, setText } from "../dom";
import type { Kind } from "../level-kinds";
import { drawSprite } from "../sprites";

const ICON_PIXELS = 40;

const BRUSHES = [
  ...TILE_KINDS.filter(({ tile }) => tile === Tile.Wall || tile === Tile.Prize),
  { tile: Tile.Snake, name: "Start", effect: "Drag the snake to move it, and tap its head to turn it." },
  { tile: Tile.Empty, name: "Erase", effect: "Where the edge has no wall, the snake wraps round." },
  ...TILE_KINDS.filter(({ tile }) => isThing(tile)),
];

const radios = () => [...element("brushes").querySelectorAll("input")];

export const chosenBrush = () => Number(radios().find(({ checked }) => checked)?.value);

function iconOf(tile: number) {
  const icon = create("canvas", { width: ICON_PIXELS, height: ICON_PIXELS });
  const context = icon.getContext("2d") as CanvasRenderingContext2D;
  context.scale(ICON_PIXELS, ICON_PIXELS);
  context.imageSmoothingEnabled = false;
  drawSprite(context, tile === Tile.Snake ? Frame.Head : tile);
  return icon;
}

function describeBrush() {
  const brush = BRUSHES.find(({ tile }) => tile === chosenBrush());
  setText("brush-hint", `${brush?.name}: ${brush?.effect}`);
}

export function createBrushes() {
  const labels = BRUSHES.map(({ tile, name }) =>
    create(
      "label",
      { title: name, className: isThing(tile) ? "thing" : "" },
      create("input", { type: "radio", name: "brush", value: String(tile), ariaLabel: name }),
      iconOf(tile),
      isThing(tile) ? "" : name,
    ),
  );
  element("brushes").append(...labels);
  element("brushes").addEventListener("change", describeBrush);
}

/** Only Adventure has its own tiles on offer. */
export function offerBrushes(kind: Kind) {
  const hasThings = kind === "adventure";
  element("brushes").classList.toggle("has-things", hasThings);
  const brush = chosenBrush();
  if (Number.isNaN(brush) || (isThing(brush) && !hasThings)) radios()[0].checked = true;
  describeBrush();
}
