import type { Board } from "../../../hal/board";
import type { Buttons } from "../../../hal/buttons";
import type { Clock } from "../../../hal/clock";
import { createBulk } from "../../../hal/espruino/bulk";
import { createBuzzer } from "../../../hal/espruino/buzzer";
import { createJournal } from "../../../hal/espruino/journal";
import type { Power } from "../../../hal/power";

/** Adds what every Espruino board has to the things in which boards differ. */
export const assembleBoard = (
  display: Board["display"],
  buttons: Buttons,
  power: Power,
  clock: Clock,
  radio?: Board["radio"],
): Board => ({
  display,
  buttons,
  power,
  radio,
  bulk: createBulk(),
  clock,
  store: createJournal(load),
  sound: createBuzzer(WIRING.buzzer),
});
