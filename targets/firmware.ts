import type { Buttons } from "../hal/buttons";
import { createBulk } from "../hal/espruino/bulk";
import { createBuzzer } from "../hal/espruino/buzzer";
import { createClock } from "../hal/espruino/clock";
import { createJournal } from "../hal/espruino/journal";
import type { MonoDisplay } from "../hal/mono-display";
import type { Power } from "../hal/power";
import { createGame } from "../src/game";

/** Starts the game on any Espruino board, given the things in which boards differ. */
export function boot(display: MonoDisplay, buttons: Buttons, power: Power) {
  const board = {
    display,
    buttons,
    power,
    bulk: createBulk(),
    clock: createClock(),
    // When compaction moves the program, an ESP32 loses track of the running code.
    store: createJournal(global.ESP32 ? load : undefined).store,
    sound: createBuzzer(WIRING.buzzer),
  };
  const game = createGame(board, EDITION, {
    mazes: () => MAZES,
    campaign: () => CAMPAIGN,
    arenas: () => ARENAS,
  });
  game.start();
  // Last, so that a flasher can take it as the sign of a finished boot.
  global.snake = game.handle;
}
