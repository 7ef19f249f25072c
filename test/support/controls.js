import { link } from "../../targets/compiler/compile";
import { nodeRealm } from "../../targets/node/realm";
import { Handheld } from "../../targets/simulator/handheld";
import { configOf } from "./handheld";

/** A handheld, switched on, that runs `program` and no game. */
export function running(program, settings = {}) {
  const handheld = new Handheld(configOf(settings), program, nodeRealm);
  const apply = (kind, button) => handheld.apply({ at: handheld.now, kind, ...(button && { button }) });
  const touch = (kind, x, y) => handheld.apply({ at: handheld.now, kind, x, y });
  return Object.assign(handheld.switchOn(), {
    wait: (ms) => handheld.runUntil(handheld.now + ms),
    press: (button) => (button === "finger" ? touch("tap", 9, 9) : apply("press", button)),
    hold: (button) => (button === "finger" ? touch("touch", 9, 9) : apply("hold", button)),
    release: (button) => (button === "finger" ? apply("lift") : apply("release", button)),
    touch: (x, y) => touch("touch", x, y),
    /** The holds and releases reported since the last boot. */
    later: () => [...handheld.board.globals.later],
    /** The buttons reported since the last boot. */
    presses: () => [...handheld.board.globals.presses],
  });
}

/** The real buttons and power built for `settings`, on a board that is wired as `wired` says. */
export async function controlsOn(settings = {}, wired = settings) {
  const WIRING = configOf(settings).wiring;
  return running(await link("test/hal/controls.firmware.js", { WIRING }), wired);
}
