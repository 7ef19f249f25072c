import type { Board } from "../../../hal/board";
import { createBangleButtons } from "../../../hal/espruino/bangle/buttons";
import { createBangleHost } from "../../../hal/espruino/bangle/host";
import { createBangleLcd } from "../../../hal/espruino/bangle/lcd";
import { createMotor } from "../../../hal/espruino/bangle/motor";
import { createBanglePower } from "../../../hal/espruino/bangle/power";
import { createAppStore } from "../../../hal/espruino/bangle/store";
import { createBulk } from "../../../hal/espruino/bulk";
import { createClock } from "../../../hal/espruino/clock";

export function createBoard(): Board {
  const buttons = createBangleButtons();
  return {
    display: createBangleLcd(),
    buttons,
    host: createBangleHost(buttons.finger),
    power: createBanglePower(),
    bulk: createBulk(),
    clock: createClock(),
    store: createAppStore(),
    sound: createMotor(),
  };
}
