/* global global, WIRING */
import { createTftController } from "../../hal/espruino/tft/controller";

global.tft = createTftController(WIRING);
