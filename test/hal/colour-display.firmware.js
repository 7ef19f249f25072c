/* global global, WIRING */
import { createTft } from "../../hal/espruino/tft/tft";

global.display = createTft(WIRING);
