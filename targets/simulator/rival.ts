import { Unwired } from "../../hal/wiring";
import { BOARDS } from "../boards";
import type { Config } from "../formats/config";

/** A second player's buttons change what the others do, so a replay that says yes or no to them gets its way. */
export function withRival(config: Config, rival: boolean | undefined): Config {
  const { wiring } = config;
  const board = BOARDS[config.board];
  if (rival === undefined || board.kind === "pixl" || rival === (wiring.rivalLeft !== Unwired.Pin))
    return config;
  const spare = board.pins.filter((pin) => !Object.values(wiring).includes(pin));
  const [rivalLeft, rivalRight] = rival ? spare : [Unwired.Pin, Unwired.Pin];
  return { ...config, wiring: { ...wiring, rivalLeft, rivalRight } };
}
