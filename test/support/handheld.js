import { link } from "../../targets/compiler/compile";
import { resolveConfig } from "../../targets/formats/config";
import { boardAlias, buildFirmware, firmwareConstants, GAME_ENTRY } from "../../targets/node/build/firmware";
import { nodeRealm } from "../../targets/node/realm";
import { Handheld } from "../../targets/simulator/handheld";
import { withRival } from "../../targets/simulator/rival";
import { THOROUGH } from "./needs";

export const configOf = (settings = {}) =>
  resolveConfig(
    Object.entries(settings).map(([key, value]) => ({ key, value: String(value), where: "test" })),
  );

const built = new Map();

export async function bundleFor(config, campaign) {
  const key = JSON.stringify([config, campaign]);
  if (!built.has(key)) built.set(key, await buildFirmware(config, campaign));
  return built.get(key);
}

/** A build takes seconds, so a quick run gives an ESP32 that is wired in another way the source itself. */
function programFor(config, campaign) {
  const isUsual = config.board === "pixl" || JSON.stringify(config) === JSON.stringify(configOf());
  if (THOROUGH || isUsual) return bundleFor(config, campaign);
  return link(GAME_ENTRY, firmwareConstants(config, campaign), boardAlias(config.board));
}

/** The built bundle on a virtual board, not yet switched on. `wiring` is config keys; `printed` gathers its console. */
export async function handheldFor(setup = {}, wiring = {}) {
  const config = withRival(configOf({ board: setup.board ?? "esp32", ...wiring }), setup.rival);
  const handheld = new Handheld(config, await programFor(config, setup.campaign), nodeRealm, setup);
  const printed = [];
  handheld.board.onPrint = (line) => printed.push(line);
  return Object.assign(handheld, {
    printed,
    wait: (ms) => handheld.runUntil(handheld.now + ms),
    press: (...buttons) =>
      buttons.forEach((button) => handheld.apply({ at: handheld.now, kind: "press", button })),
  });
}
