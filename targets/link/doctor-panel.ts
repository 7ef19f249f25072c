import { Unwired, type Wiring } from "../../hal/wiring";
import { BOARDS } from "../boards";
import type { Config } from "../formats/config";
import { sizesOf } from "../formats/panel";
import { takes } from "../formats/settings";
import type { Host } from "./host";

// How to read the pattern of targets/tools/doctor-colour.ts. A panel cannot be asked, so its owner must look.

type Choose = Host["toChoose"];

const opposite = (is: boolean) => (is ? "no" : "yes");

/** Each thing that may be seen, and the setting that mends it, in the order in which to mend them. */
export function readingsOf({ board, wiring }: Config, choose: Choose): string[] {
  const facts = BOARDS[board];
  const turn = (degrees: number) => choose("rotation", String((wiring.rotation + degrees) % 360));
  const readings: string[] = [];
  const add = (sign: string, fix: string) => readings.push(`${sign}: ${fix}.`);

  if (facts.lookalike)
    add(
      "Scrambled, backward or in wrong colours",
      `it is the other model; ${choose("board", facts.lookalike)}`,
    );
  if (takes(facts, "pins.sck"))
    add("Lit, but blank or all noise", "check SCK, MOSI, DC, CS and RES, and the chip's name");
  add("Black on white", choose("invert", opposite(wiring.invertColours)));
  add("RED is blue", choose("swapRedBlue", opposite(wiring.swapRedBlue)));
  add("Backward", choose("mirror", opposite(wiring.mirrored)));
  add("Upside down", turn(180));
  if (wiring.width === wiring.height) {
    add("The arrow points left", turn(90));
    add("The arrow points right", turn(270));
  }
  if (wiring.display === "st7735")
    add("Noise along an edge, or a gap in the frame", choose("shift", opposite(wiring.shifted)));
  const otherSizes = sizesOf(wiring.display).filter((size) => size !== `${wiring.width}x${wiring.height}`);
  if (takes(facts, "size") && otherSizes.length > 0)
    add("Cut off, or in part of the glass", otherSizes.map((size) => choose("size", size)).join(", or "));
  if (wiring.backlight === Unwired.Pin)
    add("Dark", "wire BL or LED to 3V3, or to a pin that you name as pins.backlight");
  else if (takes(facts, "pins.backlight"))
    add(
      "Dark, or no dimmer when it says DIM",
      `wire BL or LED to D${wiring.backlight}, or name its pin as pins.backlight`,
    );
  return readings;
}

/** What is wrong with a touch screen, from where it placed a touch of the top left corner and one of the top right. */
export function touchFaults(wiring: Wiring, places: readonly number[][], choose: Choose): string[] {
  const [first, second] = places.map(([x, y]) => ({
    isRight: x > wiring.width / 2,
    isLow: y > wiring.height / 2,
  }));
  const isSwapped = first.isLow !== second.isLow;
  if (isSwapped === (first.isRight !== second.isRight))
    return ["those two touches cannot be the boxes 1 and 2: run it again, or check the touch screen's wires"];
  // The driver swaps before it inverts, so where only one axis is inverted, a swap moves that to the other.
  const isCrossed = (wiring.invertX !== wiring.invertY) !== wiring.rotation % 180 > 0;
  const isWrong = {
    swapAxes: isSwapped,
    invertX: isSwapped ? first.isLow !== isCrossed : first.isRight,
    invertY: isSwapped ? first.isRight !== isCrossed : first.isLow,
  };
  const keys = (["swapAxes", "invertX", "invertY"] as const).filter((key) => isWrong[key]);
  const fixes = keys.map((key) => choose(key, opposite(wiring[key])));
  return fixes.length > 0
    ? [`the touch screen lies another way than the picture: ${fixes.join(", and ")}`]
    : [];
}
