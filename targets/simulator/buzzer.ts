import { Unwired } from "../../hal/wiring";
import { BOARDS } from "../boards";
import { type Config, hasBuzzer } from "../formats/config";
import { PIN_KEYS, sparePin } from "../formats/pins";
import { takes } from "../formats/settings";

/** The config with a buzzer on a spare pin, if it has none and can take one. */
export function addBuzzer(config: Config): Config {
  const { board, wiring } = config;
  if (hasBuzzer(config) || !takes(BOARDS[board], "pins.buzzer")) return config;
  const taken = PIN_KEYS.map((key) => wiring[key]);
  const buzzer = sparePin(BOARDS[board], wiring, "buzzer", taken) ?? Unwired.Pin;
  return { ...config, wiring: { ...wiring, buzzer } };
}
