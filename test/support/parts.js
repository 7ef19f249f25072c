import { transform } from "esbuild";
import { link } from "../../targets/compiler/compile";
import { nodeRealm } from "../../targets/node/realm";
import { Handheld } from "../../targets/simulator/handheld";
import { configOf } from "./handheld";

/** A handheld whose program is the parts of `hal/espruino` and no game; `parts()` gives those of its last boot. */
export async function partsOn(wiring) {
  const config = configOf(wiring);
  const source = await link("test/hal/parts.firmware.js", { WIRING: config.wiring });
  // With its spaces and comments it would leave a Pixl.js no room for the store.
  const { code } = await transform(source, { minifyWhitespace: true });
  const handheld = new Handheld(config, code, nodeRealm).switchOn();
  return Object.assign(handheld, { parts: () => handheld.board.globals.parts });
}
