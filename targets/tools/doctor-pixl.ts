// Runs in a Pixl.js's RAM for `doctor`.
import { createPixlButtons } from "../../hal/espruino/pixl-buttons";
import { createPixlLcd } from "../../hal/espruino/pixl-lcd";
import { startCheckup } from "./checkup";

startCheckup(createPixlLcd(WIRING.contrast), createPixlButtons(), [
  "% THIS SIDE UP",
  "",
  "PRESS EACH BUTTON",
]);
