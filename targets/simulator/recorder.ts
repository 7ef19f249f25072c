import { defaultConfig, hasBuzzer, valuesOf } from "../formats/config";
import { formatReplay, type ReplayEvent } from "../formats/replay";
import type { Handheld } from "./handheld";
import { ART, GAME_WIRING, PANEL_WIRING } from "./playback";
import { takesRival } from "./rival";

function setupOf(handheld: Handheld) {
  const { config } = handheld;
  const [wiring, usual] = [valuesOf(config), valuesOf(defaultConfig(config.board))];
  const keys = [...(config.wiring.depth === 1 ? [] : PANEL_WIRING), ...GAME_WIRING];
  return {
    art: ART,
    board: config.board,
    ...Object.fromEntries(keys.flatMap((key) => (wiring[key] === usual[key] ? [] : [[key, wiring[key]]]))),
    ...handheld.setup,
    modes: handheld.modes,
    mazes: config.mazes,
    buzzer: (config.board === "pixl" && hasBuzzer(config)) || undefined,
    rival: takesRival(config) ? handheld.has("rival-left") : undefined,
  };
}

/**
 * Notes what is done to a handheld that was just switched on with an empty save. Returns the way to get the replay,
 * which ends by expecting what is there now; or, if the firmware `hasThrown`, by running up to that moment.
 */
export function record(handheld: Handheld) {
  const events: ReplayEvent[] = [];
  handheld.onEvent = (event) => events.push(event);
  return (hasThrown?: boolean) => {
    // Replays count in whole milliseconds.
    const at = Math.ceil(handheld.now);
    if (hasThrown) return formatReplay(setupOf(handheld), [...events, { at, kind: "end" }]);
    handheld.runUntil(at);
    // As playback does before it checks.
    handheld.board.timers.runPutOff();
    const observed = handheld.snake ? ["screen", "score", "steps", "length", "picture"] : ["picture"];
    const ending = observed.map((what): ReplayEvent => ({
      at,
      kind: "expect",
      what,
      value: handheld.observe(what),
    }));
    return formatReplay(setupOf(handheld), [...events, ...ending]);
  };
}
