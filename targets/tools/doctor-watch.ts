// Runs in a Bangle.js 2's RAM for `doctor`.
import { createBangleButtons } from "../../hal/espruino/bangle/buttons";
import { createBangleLcd } from "../../hal/espruino/bangle/lcd";
import { startCheckup } from "./checkup";

// Until the clock is loaded again.
Bangle.setOptions({ lockTimeout: 0, backlightTimeout: 0 });
Bangle.setLocked(false);
startCheckup(createBangleLcd(), createBangleButtons(), ["TOUCH THE GLASS", "", "PRESS THE BUTTON"]);
