import { createPixlButtons } from "../../../hal/espruino/pixl-buttons";
import { createPixlLcd } from "../../../hal/espruino/pixl-lcd";
import { createPixlPower } from "../../../hal/espruino/pixl-power";
import { assembleBoard } from "./assemble";

export function createBoard() {
  return assembleBoard(createPixlLcd(WIRING.contrast), createPixlButtons(), createPixlPower());
}
