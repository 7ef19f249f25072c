import { bundleFor, configOf } from "../support/handheld";
import { menuOf } from "../support/sessions";
import { highest } from "./results";
import { timeFilm } from "./time-film";

/** In ms: the slowest `move` and the slowest `press` in the longest menu, which a buzzer gives one more row. */
export async function timeBuzzerMenu(device) {
  const wiring = { "pins.buzzer": 5 };
  const config = configOf({ board: device.board, ...wiring });
  const fitted = { ...device, wiring, config, bundle: await bundleFor(config) };
  const presses = timeFilm(fitted, menuOf(fitted, "blockade-1p")).shots.filter(
    ({ kind }) => kind === "press",
  );
  const moves = presses.filter(({ name }) => name === "a move in the menu");
  return { move: highest(moves, "ms").ms, press: highest(presses, "ms").ms };
}
