import { TFT_SIZES, type TftName } from "../../hal/espruino/tft/chips";
import type { Wiring } from "../../hal/wiring";
import type { BoardFacts } from "../boards";
import { ConfigError, type Entry, type SettingKey, takes } from "./settings";

export type PanelParts = Pick<Wiring, "display" | "width" | "height" | "depth" | "bus" | "rotation">;

const ONE_BIT_SIZE = "128x64";

/** A Bangle.js 2's. It is no choice of a config's. */
const WATCH_LCD: PanelParts = {
  display: "lpm013m126",
  width: 176,
  height: 176,
  depth: 3,
  bus: "spi",
  rotation: 0,
};

/** The sizes that a display comes in. The first is the default. */
export const sizesOf = (display: string) => TFT_SIZES[display as TftName] ?? [ONE_BIT_SIZE];

/** The settings of the display that depend on one another. `value` gives a key's, or its default. */
export function checkPanel(
  board: BoardFacts,
  entries: ReadonlyMap<string, Entry>,
  value: (key: SettingKey) => string,
): PanelParts {
  const fault = (key: SettingKey, reason: string) =>
    new ConfigError(entries.get(key) ?? { where: "config", key }, reason);
  const display = value("display");
  if (display === WATCH_LCD.display) return WATCH_LCD;
  const name = display.toUpperCase();
  const isColour = display in TFT_SIZES;

  const sizes = sizesOf(display);
  const size = entries.has("size") || "size" in board.defaults ? value("size") : sizes[0];
  if (!sizes.includes(size)) {
    const others = Object.keys(TFT_SIZES).filter((chip) => sizesOf(chip).includes(size));
    const reason = `an ${name} is ${sizes.join(" or ")}; for ${size}, set "display" to ${others.join(" or ")}`;
    throw fault(takes(board, "size") ? "size" : "display", reason);
  }
  const [width, height] = size.split("x").map(Number);

  const bus = isColour && !entries.has("bus") && takes(board, "bus") ? "spi" : value("bus");
  if (isColour && bus !== "spi") {
    if (entries.has("bus")) throw fault("bus", `an ${name} is wired by SPI; remove this`);
    throw fault("display", `a ${board.title} has an OLED soldered on, and an ${name} is a colour panel`);
  }

  const rotation = Number(value("rotation"));
  if (rotation % 180 && width !== height)
    throw fault("rotation", `the game needs a ${size} display to lie on its long side; use 0 or 180`);

  return { display, width, height, depth: isColour ? 16 : 1, bus: bus as Wiring["bus"], rotation };
}
